#include "app/cli/commands/approvals/watch.h"
#include "app/cli/output.h"
#include "core/approval/grants.h"
#include "core/approval/listing.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QDateTime>

namespace cordon::cli {
namespace {

Message durationOf(const Grant &grant, const QString &home)
{
    if (grant.scope == AnswerScope::Session)
        return msg("Approval", "session %1").arg(grant.session);
    return grant.scope == AnswerScope::Project ? msg("Approval", "project %1").arg(withTilde(grant.project, home))
                                               : msg("Approval", "always");
}

QString nounOf(const Grant &grant)
{
    return grant.exact.isEmpty() ? traitsOf(grant.kind).noun->text() : msg("Approval", "exact command").text();
}

void printWaiting(const QList<WaitingRequest> &questions, const QString &home)
{
    QList<QStringList> rows{{msg("Approval", "ID").text(), msg("Approval", "Kind").text(),
                             msg("Approval", "Seconds left").text(), msg("Approval", "Agent").text(),
                             msg("Approval", "Workspace").text(), msg("Approval", "About").text()}};
    for (const WaitingRequest &waiting : questions) {
        const ApprovalRequest &question = waiting.request;
        const QString about = question.about();
        rows << QStringList{QString::number(waiting.id),
                            nameOf(question.kind),
                            QString::number(waiting.secondsLeft()),
                            question.agent,
                            withTilde(question.workspace, home),
                            about.size() > 200 ? about.left(200) + u'…' : about};
    }
    printTable(rows);
}

int showWaiting(const Invocation &invocation)
{
    const Result<QueueListing> listing = listWaitingQuestions(invocation.host);
    if (!listing)
        return fail(listing.error());
    if (invocation.wantsJson()) {
        Json requests = Json::array();
        for (const WaitingRequest &waiting : listing->waiting)
            requests.push_back(toJson(waiting));
        printJson(
            {{"approver", listing->approver.isEmpty() ? Json() : Json(listing->approver)}, {"requests", requests}});
    } else if (listing->approver.isEmpty()) {
        printLine(msg("Approval", "No approver is listening, so nothing is queued."));
    } else if (listing->waiting.isEmpty()) {
        printLine(msg("Approval", "Nothing is waiting."));
    } else {
        printWaiting(listing->waiting, invocation.host.home);
    }
    return Success;
}

int showGrants(const Invocation &invocation)
{
    const Result<QList<Grant>> grants = listGrants(invocation.host);
    if (!grants)
        return fail(grants.error());
    Json list = Json::array();
    QList<QStringList> rows{{msg("Approval", "ID").text(), msg("Approval", "Given").text(),
                             msg("Approval", "Lasts").text(), msg("Approval", "Kind").text(),
                             msg("Approval", "Rule").text()}};
    for (const Grant &grant : *grants) {
        list.push_back(toJson(grant));
        const QDateTime given = QDateTime::fromString(grant.time, Qt::ISODateWithMs).toLocalTime();
        rows << QStringList{
            grant.id, given.toString(u"yyyy-MM-dd HH:mm"), durationOf(grant, invocation.host.home).text(),
            grant.denies ? msg("Approval", "denied: %1").arg(nounOf(grant)).text() : nounOf(grant), grant.rule};
    }
    if (invocation.wantsJson())
        printJson({{"grants", list}});
    else if (grants->isEmpty())
        printLine(msg("Approval", "Nothing is granted."));
    else
        printTable(rows);
    return Success;
}

int revoke(const Invocation &invocation)
{
    const Result<Grant> grant = revokeGrant(invocation.host, invocation.word(1));
    if (!grant)
        return fail(grant.error());
    if (invocation.wantsJson())
        printJson({{"revoked", toJson(*grant)}});
    else if (grant->scope == AnswerScope::Always)
        printLine(msg("Approval", "Removed “%1” from %2.").arg(grant->rule).arg(grant->file));
    else if (grant->scope == AnswerScope::Project)
        printLine(msg("Approval", "Revoked “%1” for the project %2.").arg(grant->rule).arg(grant->project));
    else
        printLine(msg("Approval", "Revoked “%1” for session %2.").arg(grant->rule).arg(grant->session));
    return Success;
}

int runApprovals(const Invocation &invocation)
{
    const QString action = invocation.word(0);
    const qsizetype words = invocation.positional.size();
    if (action == "watch" && words == 1)
        return invocation.wantsJson() ? watchApprovalsAsJson(invocation.host) : watchApprovals(invocation.host);
    if (action == "list" && words == 1)
        return showWaiting(invocation);
    if (action == "grants" && words == 1)
        return showGrants(invocation);
    if (action == "revoke" && words == 2)
        return revoke(invocation);
    return usageError("approvals", msg("Approval", "Choose one of “watch”, “list”, “grants” and “revoke ID”."));
}

Command approvalsCommand()
{
    return {"approvals",
            msg("Approval", "Answer or list the waiting questions; list and revoke grants."),
            {"watch [--json]", "list [--json]", "grants [--json]", "revoke ID [--json]"},
            {jsonOption()},
            runApprovals};
}

CORDON_COMMAND(approvalsCommand)

} // namespace
} // namespace cordon::cli
