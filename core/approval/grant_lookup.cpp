#include "core/approval/grant_lookup.h"

#include "core/approval/grant_file.h"
#include "core/approval/project.h"
#include "core/approval/rules.h"
#include "core/base/logging.h"
#include "core/guard/review.h"
#include "core/session/session.h"
#include "core/settings/host_rules.h"

#include <QHash>

namespace cordon {
namespace {

QList<Grant> grantsOfKind(const GrantFile &file, QuestionKind kind)
{
    Result<QList<Grant>> grants = file.read();
    if (!grants) {
        qCDebug(logApproval) << "ignoring the grants in" << grants.error().file << "because they cannot be read";
        return {};
    }
    grants->removeIf([&](const Grant &grant) { return grant.kind != kind || grant.denies; });
    return *grants;
}

QList<Grant> projectGrants(const Host &host, const QString &workspace, QuestionKind kind)
{
    QList<Grant> grants = grantsOfKind(GrantFile::ofProjects(host), kind);
    if (!grants.isEmpty())
        grants.removeIf([project = projectOf(workspace, host.home)](const Grant &g) { return g.project != project; });
    return grants;
}

QList<Grant> sessionAndProjectGrants(const Host &host, const Session &session, QuestionKind kind)
{
    return grantsOfKind(GrantFile::ofSession(session), kind) + projectGrants(host, session.workspace(), kind);
}

bool awaitsGrant(const Verdict &verdict)
{
    return verdict.decision == Decision::Ask && isGrantable(verdict);
}

// One of the grants that together allow the whole command.
std::optional<Grant> commandGrantAmong(const QList<Grant> &grants, const Settings &settings,
                                       const ReviewRequest &command, Verdict *granted = nullptr)
{
    const QString hash = exactCommandHash(command.command, command.assignments, command.folder);
    Settings widened = settings;
    QHash<QString, Grant> byRule;
    for (const Grant &grant : grants) {
        if (grant.sandboxed && !command.sandboxed)
            continue;
        if (grant.exact == hash)
            return grant;
        if (grant.exact.isEmpty()) {
            widened.guard.allowedCommands << Entry{grant.rule, {Layer::User, grant.file}};
            byRule.insert(grant.rule, grant);
        }
    }
    if (byRule.isEmpty())
        return std::nullopt;
    const Verdict verdict = review(widened, command);
    for (const SegmentVerdict &segment : verdict.segments) {
        if (verdict.decision != Decision::Allow || !segment.rule || !byRule.contains(segment.rule->text))
            continue;
        if (granted)
            *granted = verdict;
        return byRule.value(segment.rule->text);
    }
    return std::nullopt;
}

} // namespace

std::optional<Grant> findCommandGrant(const Host &host, const Session &session, const Settings &settings,
                                      const ReviewRequest &review, const Verdict &verdict)
{
    if (!awaitsGrant(verdict))
        return std::nullopt;
    return commandGrantAmong(sessionAndProjectGrants(host, session, QuestionKind::Command), settings, review);
}

Verdict withProjectGrants(const Host &host, const QString &workspace, const Settings &settings,
                          const ReviewRequest &review, const Verdict &verdict)
{
    if (!awaitsGrant(verdict))
        return verdict;
    Verdict granted = verdict;
    const std::optional<Grant> grant =
        commandGrantAmong(projectGrants(host, workspace, QuestionKind::Command), settings, review, &granted);
    if (!grant)
        return verdict;
    const auto markGranted = [&](auto &part) {
        if (part.decision == Decision::Ask) // Only a grant for exactly this command leaves any such part.
            part.rule = Entry{grant->rule, {Layer::User, grant->file}};
        if (!part.rule || part.rule->origin.file != grant->file)
            return;
        part.decision = Decision::Allow;
        part.basis = Basis::Rule;
        part.reason = msg("Approval", "“%1” was approved for this project.").arg(part.rule->text);
    };
    markGranted(granted);
    for (SegmentVerdict &segment : granted.segments)
        markGranted(segment);
    granted.consultJudge = false;
    return granted;
}

std::optional<Grant> findHostGrant(const Host &host, const Session &session, const Settings &settings,
                                   const QString &hostName, int port)
{
    const std::optional<Destination> destination = Destination::of(hostName, port);
    if (!destination || !HostRules(settings.sandbox.network).decide(*destination).asks())
        return std::nullopt;
    for (const Grant &grant : sessionAndProjectGrants(host, session, QuestionKind::Host) +
                                  grantsOfKind(GrantFile::ofAlways(host), QuestionKind::Host)) {
        if (hostRuleMatches(grant.rule, hostName, port))
            return grant;
    }
    return std::nullopt;
}

QList<Grant> credentialGrants(const Host &host, const Session &session)
{
    return sessionAndProjectGrants(host, session, QuestionKind::Credential) +
           grantsOfKind(GrantFile::ofAlways(host), QuestionKind::Credential);
}

QStringList grantedFolders(const Host &host, const Session &session)
{
    QStringList folders;
    for (const Grant &grant : sessionAndProjectGrants(host, session, QuestionKind::Read))
        folders << grant.rule;
    return folders;
}

std::optional<Grant> findExactGrant(const Host &host, const Session &session, const ApprovalRequest &question)
{
    for (const Grant &grant : sessionAndProjectGrants(host, session, question.kind)) {
        if (question.offers(grant.scope) && traitsOf(grant.kind).rulesAllow({grant.rule}, question, host.home))
            return grant;
    }
    return std::nullopt;
}

} // namespace cordon
