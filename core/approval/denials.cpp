#include "core/approval/denials.h"

#include "core/approval/grant_file.h"
#include "core/audit/redact.h"
#include "core/session/session.h"

namespace cordon {
namespace {

// The one thing that a question of a kind other than a command's is about.
QString subjectToDeny(const ApprovalRequest &question)
{
    if (!question.proposedRules.isEmpty())
        return question.proposedRules.first();
    return question.act.isEmpty() ? question.about() : question.act.english();
}

} // namespace

QList<Grant> denialsFor(const ApprovalRequest &question, const QStringList &rules)
{
    const KindTraits &traits = question.traits();
    if (!traits.decidesStart)
        return {{.kind = question.kind, .rule = subjectToDeny(question)}};
    QList<Grant> denials;
    for (const QString &rule : traits.lists ? rules : QStringList())
        denials << Grant{.kind = question.kind, .rule = rule.trimmed()};
    if (denials.isEmpty()) {
        denials << Grant{.kind = question.kind,
                         .rule = redacted(question.command).left(4096),
                         .exact = exactCommandHash(question.command, question.assignments, question.folder)};
    }
    return denials;
}

bool denialCovers(const Grant &denial, const ApprovalRequest &question, const QString &home)
{
    const KindTraits &traits = question.traits();
    if (denial.kind != question.kind)
        return false;
    if (!denial.exact.isEmpty())
        return denial.exact == exactCommandHash(question.command, question.assignments, question.folder);
    if (!traits.decidesStart)
        return denial.rule == subjectToDeny(question);
    return traits.lists && traits.lists->rulesRefuse({denial.rule}, question, home);
}

std::optional<ApprovalAnswer> keptRefusal(const Host &host, const ApprovalRequest &question)
{
    QList<Grant> kept = GrantFile::ofProjects(host).read().valueOr({});
    kept.removeIf([&](const Grant &grant) { return grant.project != question.project; });
    if (const Result<Session> session = Session::open(host, question.session, question.workspace))
        kept << GrantFile::ofSession(*session).read().valueOr({});
    for (const Grant &grant : std::as_const(kept)) {
        if (grant.denies && denialCovers(grant, question, host.home))
            return ApprovalAnswer{.rules = {grant.rule}, .decidedBy = DecidedBy::Grant, .deniedFor = grant.scope};
    }
    return std::nullopt;
}

} // namespace cordon
