#include "core/approval/grants.h"

#include "core/approval/coverage.h"
#include "core/approval/grant_file.h"
#include "core/audit/log.h"
#include "core/audit/redact.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/editing/editor.h"
#include "core/guard/review.h"
#include "core/session/session.h"
#include "core/settings/host_rules.h"

#include <QDateTime>

namespace cordon {
namespace {

QString exactHash(const QString &command, const QStringList &assignments, const QString &folder)
{
    return sha256(dumpJson(Json::array({command, assignments, folder})));
}

QList<Grant> usableGrants(const GrantFile &file, RequestKind kind)
{
    QList<Grant> grants = file.read().valueOr({});
    grants.removeIf([&](const Grant &grant) { return grant.kind != kind; });
    return grants;
}

QList<Grant> grantsFor(const ApprovalRequest &request, const ApprovalAnswer &answer)
{
    const bool isAlways = answer.scope == AnswerScope::Always;
    const bool isExact = answer.rules.isEmpty();
    QList<Grant> grants;
    for (const QString &rule : isExact ? QStringList{redacted(request.command).left(4096)} : answer.rules) {
        grants << Grant{.id = newRunId().left(8),
                        .kind = request.kind,
                        .scope = answer.scope,
                        .rule = rule.trimmed(),
                        .exact = isExact ? exactHash(request.command, request.assignments, request.folder) : QString(),
                        .sandboxed = request.sandboxed,
                        .session = request.session,
                        .workspace = request.workspace,
                        .file = isAlways ? request.rulesFile : QString(),
                        .time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)};
    }
    return grants;
}

void addUnlessPresent(QList<Grant> &grants, const QList<Grant> &added)
{
    const auto essence = [](const Grant &grant) {
        return std::tie(grant.kind, grant.rule, grant.exact, grant.sandboxed);
    };
    for (const Grant &grant : added) {
        if (std::ranges::none_of(grants, [&](const Grant &other) { return essence(other) == essence(grant); }))
            grants << grant;
    }
}

Result<> recordGrant(const Host &host, const char *action, const Grant &grant)
{
    Json fields{{"action", action},
                {"grant", grant.id},
                {"kind", nameOf(grant.kind)},
                {"scope", nameOf(grant.scope)},
                {"rule", grant.rule}};
    return AuditLog(host, grant.session, grant.workspace).append("settings", fields);
}

// A rule that the user had written themselves stays theirs, and is not revoked as a grant.
Result<QList<Grant>> addToSettings(const Host &host, const ApprovalRequest &request, QList<Grant> grants)
{
    const Result<> created = createUserSettings(host);
    const Result<QStringList> present = created ? rulesInSettings(request.rulesFile, request.kind) : created.error();
    if (!present)
        return present.error();
    grants.removeIf([&](const Grant &grant) { return present->contains(grant.rule); });
    QStringList rules;
    for (const Grant &grant : std::as_const(grants))
        rules << grant.rule;
    const SettingsEdit edit = SettingsEdit::add(settingKeyFor(request.kind), rules);
    if (const Result<> edited = rules.isEmpty() ? Result<>() : editSettings(host, request.rulesFile, {edit}); !edited)
        return edited.error();
    return grants;
}

QList<GrantFile> allGrantFiles(const Host &host)
{
    QList<GrantFile> files;
    for (const Session &session : Session::active(host))
        files << GrantFile::ofSession(session);
    return files << GrantFile::ofAlways(host);
}

Result<> endGrant(const Host &host, const GrantFile &file, const Grant &grant)
{
    if (grant.scope == AnswerScope::Always) {
        const SettingsEdit edit = SettingsEdit::remove(settingKeyFor(grant.kind), grant.rule);
        if (Result<> edited = editSettings(host, grant.file, {edit}); !edited)
            return edited;
    }
    const Result<> updated = file.update(
        [&](QList<Grant> &grants) { grants.removeIf([&](const Grant &other) { return other.id == grant.id; }); });
    return updated ? recordGrant(host, "revoke", grant) : updated;
}

} // namespace

std::optional<Grant> findCommandGrant(const Session &session, const Settings &settings, const ReviewRequest &review,
                                      const Verdict &verdict)
{
    if (verdict.decision != Decision::Ask || !isGrantable(verdict))
        return std::nullopt;
    const QString hash = exactHash(review.command, review.assignments, review.folder);
    Settings widened = settings;
    QHash<QString, Grant> byRule;
    for (const Grant &grant : usableGrants(GrantFile::ofSession(session), RequestKind::Command)) {
        if (grant.sandboxed && !review.sandboxed)
            continue;
        if (grant.exact == hash)
            return grant;
        if (grant.exact.isEmpty()) {
            widened.guard.allowedCommands << Entry{grant.rule, {Layer::User, session.grantsFile()}};
            byRule.insert(grant.rule, grant);
        }
    }
    if (byRule.isEmpty())
        return std::nullopt;
    const Verdict granted = cordon::review(widened, review);
    for (const SegmentVerdict &segment : granted.segments) {
        if (granted.decision == Decision::Allow && segment.rule && byRule.contains(segment.rule->text))
            return byRule.value(segment.rule->text);
    }
    return std::nullopt;
}

std::optional<Grant> findHostGrant(const Host &host, const Session &session, const Settings &settings,
                                   const QString &hostName, int port)
{
    const std::optional<Destination> destination = Destination::of(hostName, port);
    if (!destination || !HostRules(settings.sandbox.network).decide(*destination).asks())
        return std::nullopt;
    for (const GrantFile &file : {GrantFile::ofSession(session), GrantFile::ofAlways(host)}) {
        for (const Grant &grant : usableGrants(file, RequestKind::Host)) {
            if (hostRuleAllows(grant.rule, hostName, port))
                return grant;
        }
    }
    return std::nullopt;
}

Result<> applyAnswer(const Host &host, const Session &session, const ApprovalRequest &request,
                     const ApprovalAnswer &answer)
{
    const bool isAlways = answer.scope == AnswerScope::Always;
    if (!isAlways && answer.scope != AnswerScope::Session)
        return {};
    if (Result<> checked = checkAnswer(request, answer); !checked)
        return checked;
    if (Result<> noted = session.noteActivity(); !noted)
        return noted;
    const GrantFile file = isAlways ? GrantFile::ofAlways(host) : GrantFile::ofSession(session);
    if (const Result<QList<Grant>> readable = file.read(); !readable) // Else a rule could not be revoked.
        return readable.error();

    Result<QList<Grant>> added = grantsFor(request, answer);
    if (isAlways)
        added = addToSettings(host, request, *added);
    if (!added)
        return added.error();
    for (const Grant &grant : std::as_const(*added)) {
        if (Result<> recorded = recordGrant(host, "grant", grant); !recorded)
            return recorded;
    }
    return file.update([&](QList<Grant> &grants) { addUnlessPresent(grants, *added); });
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

Json toJson(const Grant &grant)
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? Json() : Json(text); };
    return {{"id", grant.id},           {"kind", nameOf(grant.kind)},   {"scope", nameOf(grant.scope)},
            {"rule", grant.rule},       {"exact", orNull(grant.exact)}, {"sandboxed", grant.sandboxed},
            {"session", grant.session}, {"workspace", grant.workspace}, {"file", orNull(grant.file)},
            {"time", grant.time}};
}

} // namespace cordon
