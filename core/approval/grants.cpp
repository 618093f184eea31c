#include "core/approval/grants.h"

#include "core/approval/answers.h"
#include "core/approval/denials.h"
#include "core/approval/grant_file.h"
#include "core/audit/log.h"
#include "core/audit/redact.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/editing/editor.h"
#include "core/editing/starter.h"
#include "core/session/session.h"

#include <QDateTime>
#include <QMap>
#include <algorithm>

namespace cordon {
namespace {

// Only a rule that a person could have typed is trimmed, because a blank at the end of a path is part of it.
QStringList rulesOf(const ApprovalRequest &request, const ApprovalAnswer &answer)
{
    QStringList rules;
    for (const QString &rule : answer.rules)
        rules << (request.traits().lists ? rule.trimmed() : rule);
    return rules;
}

QString kindNameOf(const Grant &grant)
{
    return grant.denies ? denialPrefix + nameOf(grant.kind) : nameOf(grant.kind);
}

// `blank` has the fields that depend on where the grants are kept.
QList<Grant> grantsFor(const ApprovalRequest &request, const ApprovalAnswer &answer, Grant blank)
{
    const bool isExact = answer.rules.isEmpty();
    blank.kind = request.kind;
    blank.denies = !answer.allows();
    blank.scope = blank.denies ? answer.deniedFor : answer.scope;
    blank.exact = isExact ? exactCommandHash(request.command, request.assignments, request.folder) : QString();
    blank.sandboxed = request.sandboxed;
    blank.session = request.session;
    blank.workspace = request.workspace;
    blank.time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    QList<Grant> grants;
    if (blank.denies) {
        for (const Grant &denial : denialsFor(request, answer.rules)) {
            blank.id = newRunId().left(8);
            std::tie(blank.rule, blank.exact) = std::tie(denial.rule, denial.exact);
            grants << blank;
        }
        return grants;
    }
    for (const QString &rule : isExact ? QStringList{redacted(request.command).left(4096)} : rulesOf(request, answer)) {
        blank.id = newRunId().left(8);
        blank.rule = rule;
        grants << blank;
    }
    return grants;
}

void addUnlessPresent(QList<Grant> &grants, const QList<Grant> &added)
{
    const auto essence = [](const Grant &grant) {
        return std::tie(grant.kind, grant.rule, grant.exact, grant.sandboxed, grant.project, grant.denies);
    };
    for (const Grant &grant : added) {
        if (std::ranges::none_of(grants, [&](const Grant &other) { return essence(other) == essence(grant); }))
            grants << grant;
    }
}

Result<> recordGrant(const Host &host, GrantAction action, const Grant &grant)
{
    const SettingsRecord::GrantChanged change{action, grant.id, kindNameOf(grant), nameOf(grant.scope), grant.rule};
    return AuditLog(host, grant.session, grant.workspace).append(SettingsRecord{change});
}

// A rule that the user had written themselves stays theirs, and is not revoked as a grant.
// The question has named what its own rules open, and checkEditedRules() has refused any other danger.
Result<QList<Grant>> addToSettings(const Host &host, const ApprovalRequest &request, const QList<Grant> &grants)
{
    if (const Result<> created = createUserSettings(host); !created)
        return created.error();
    QList<Grant> added;
    QMap<QString, QStringList> items;
    for (const Grant &grant : grants) {
        const SettingsItem item = request.traits().lists->allowingItem(grant.rule);
        const Result<QStringList> present = rulesInSettings(request.rulesFile, item.key);
        if (!present)
            return present.error();
        if (!present->contains(item.text)) {
            added << grant;
            items[item.key] << item.text;
        }
    }
    QList<SettingsEdit> edits;
    for (const auto &[key, texts] : items.asKeyValueRange())
        edits << SettingsEdit::add(key, texts);
    if (const Result<> edited =
            edits.isEmpty() ? Result<>() : editSettings(host, request.rulesFile, edits, Danger::Accept);
        !edited)
        return edited.error();
    return added;
}

Result<> keepGrants(const Host &host, const GrantFile &file, const ApprovalRequest &request,
                    const ApprovalAnswer &answer, const Grant &blank)
{
    // A rule is not added to the settings if its grant could not be listed and revoked afterwards.
    if (const Result<QList<Grant>> readable = file.read(); !readable)
        return readable.error();
    Result<QList<Grant>> added = grantsFor(request, answer, blank);
    if (isKeptInSettings(answer.scope))
        added = addToSettings(host, request, *added);
    if (!added)
        return added.error();
    for (const Grant &grant : std::as_const(*added)) {
        if (Result<> recorded = recordGrant(host, GrantAction::Grant, grant); !recorded)
            return recorded;
    }
    return file.update([&](QList<Grant> &grants) { addUnlessPresent(grants, *added); });
}

QList<GrantFile> allGrantFiles(const Host &host)
{
    QList<GrantFile> files;
    for (const Session &session : Session::active(host))
        files << GrantFile::ofSession(session);
    return files << GrantFile::ofProjects(host) << GrantFile::ofAlways(host);
}

Result<> endGrant(const Host &host, const GrantFile &file, const Grant &grant)
{
    if (grant.scope == AnswerScope::Always) {
        const SettingsItem item = traitsOf(grant.kind).lists->allowingItem(grant.rule);
        const SettingsEdit edit = SettingsEdit::remove(item.key, item.text);
        if (Result<> edited = editSettings(host, grant.file, {edit}); !edited)
            return edited;
    }
    const Result<> updated = file.update(
        [&](QList<Grant> &grants) { grants.removeIf([&](const Grant &other) { return other.id == grant.id; }); });
    return updated ? recordGrant(host, GrantAction::Revoke, grant) : updated;
}

} // namespace

QString projectGrantsFile(const Host &host)
{
    return host.dataFolder + "/project-grants.json";
}

QString exactCommandHash(const QString &command, const QStringList &assignments, const QString &folder)
{
    return sha256(dumpJson(Json::array({command, assignments, folder})));
}

Result<> applyAnswer(const Host &host, const Session &session, const ApprovalRequest &request,
                     const ApprovalAnswer &answer)
{
    const AnswerScope lasts = answer.scope == AnswerScope::Deny ? answer.deniedFor : answer.scope;
    if (!isKept(lasts) || answer.decidedBy == DecidedBy::Grant)
        return {};
    if (Result<> checked = checkAnswer(request, answer); !checked)
        return checked;
    if (Result<> checked = checkEditedRules(host, request, answer); !checked)
        return checked;
    if (Result<> noted = session.noteActivity(); !noted)
        return noted;
    switch (lasts) {
    case AnswerScope::Once:
    case AnswerScope::Deny:
        break;
    case AnswerScope::Session:
        return keepGrants(host, GrantFile::ofSession(session), request, answer, {});
    case AnswerScope::Project:
        return keepGrants(host, GrantFile::ofProjects(host), request, answer,
                          {.project = request.project, .file = projectGrantsFile(host)});
    case AnswerScope::Always:
        return keepGrants(host, GrantFile::ofAlways(host), request, answer, {.file = request.rulesFile});
    case AnswerScope::Never:
        return editSettings(host, request.rulesFile,
                            {SettingsEdit::add(request.traits().lists->denyKey, rulesOf(request, answer))});
    }
    return {};
}

Result<QList<Grant>> listGrants(const Host &host)
{
    QList<Grant> all;
    for (const GrantFile &file : allGrantFiles(host)) {
        const Result<QList<Grant>> grants = file.read();
        if (!grants)
            return grants.error();
        all << *grants;
    }
    std::ranges::stable_sort(all, {}, &Grant::time);
    return all;
}

Result<Grant> revokeGrant(const Host &host, const QString &id)
{
    Error failure{msg("Approval", "There is no grant “%1”. See “cordon approvals grants”.").arg(id)};
    for (const GrantFile &file : allGrantFiles(host)) {
        const Result<QList<Grant>> grants = file.read();
        if (!grants) { // One damaged file must not keep the other grants in force.
            failure = grants.error();
        } else if (const auto found = std::ranges::find(*grants, id, &Grant::id); found != grants->end()) {
            const Result<> ended = endGrant(host, file, *found);
            return ended ? Result<Grant>(*found) : ended.error();
        }
    }
    return failure;
}

Message reasonOf(const Grant &grant)
{
    if (grant.scope == AnswerScope::Session)
        return msg("Run", "It was approved for this session.");
    return grant.scope == AnswerScope::Project ? msg("Run", "It was approved for this project.")
                                               : msg("Run", "A person approved it.");
}

Json toJson(const Grant &grant)
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? Json() : Json(text); };
    return {{"id", grant.id},           {"kind", kindNameOf(grant)},       {"scope", nameOf(grant.scope)},
            {"rule", grant.rule},       {"exact", orNull(grant.exact)},    {"sandboxed", grant.sandboxed},
            {"session", grant.session}, {"workspace", grant.workspace},    {"file", orNull(grant.file)},
            {"time", grant.time},       {"project", orNull(grant.project)}};
}

} // namespace cordon
