#include "app/cli/commands/approvals/watch.h"
#include "app/cli/output.h"
#include "core/approval/grants.h"
#include "core/base/json.h"

#include <QDateTime>

namespace cordon::cli {
namespace {

Message subjectOf(const Grant &grant)
{
    if (grant.kind == RequestKind::Host)
        return msg("Approval", "host");
    return grant.exact.isEmpty() ? msg("Approval", "command rule") : msg("Approval", "exact command");
}

int showGrants(const Invocation &invocation)
{
    const Result<QList<Grant>> grants = listGrants(invocation.host);
    if (!grants)
        return fail(grants.error());
    Json list = Json::array();
    QList<QStringList> rows{{msg("Approval", "ID").text(), msg("Approval", "Given").text(),
                             msg("Approval", "Lasts").text(), msg("Approval", "Kind").text(),
                             msg("Approval", "Allows").text()}};
    for (const Grant &grant : *grants) {
        list.push_back(toJson(grant));
        const Message lasts = grant.scope == AnswerScope::Always ? msg("Approval", "always")
                                                                 : msg("Approval", "session %1").arg(grant.session);
        const QDateTime given = QDateTime::fromString(grant.time, Qt::ISODateWithMs).toLocalTime();
        rows << QStringList{grant.id, given.toString(u"yyyy-MM-dd HH:mm"), lasts.text(), subjectOf(grant).text(),
                            grant.rule};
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
    else
        printLine(msg("Approval", "Revoked “%1” for session %2.").arg(grant->rule).arg(grant->session));
    return Success;
}

int runApprovals(const Invocation &invocation)
{
    const QString action = invocation.word(0);
    const qsizetype words = invocation.positional.size();
    if (action == "watch" && words == 1 && !invocation.wantsJson())
        return watchApprovals(invocation.host);
    if (action == "grants" && words == 1)
        return showGrants(invocation);
    if (action == "revoke" && words == 2)
        return revoke(invocation);
    return usageError("approvals",
                      msg("Approval", "Choose one of “watch”, “grants [--json]” and “revoke ID [--json]”."));
}

Command approvalsCommand()
{
    return {"approvals",
            msg("Approval", "Answer waiting commands in this terminal; list and revoke grants."),
            {"watch", "grants [--json]", "revoke ID [--json]"},
            {jsonOption()},
            runApprovals};
}

CORDON_COMMAND(approvalsCommand)

} // namespace
} // namespace cordon::cli
