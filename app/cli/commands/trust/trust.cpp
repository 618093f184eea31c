#include "core/trust/trust.h"

#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/diff.h"
#include "core/session/workspace.h"
#include "core/workspace/context.h"

#include <QDir>

namespace cordon::cli {
namespace {

Message stateSentence(TrustState state)
{
    switch (state) {
    case TrustState::None:
        return msg("Trust", "%1 has no protected content.");
    case TrustState::Untrusted:
        return msg("Trust", "%1 is not trusted.");
    case TrustState::Trusted:
        return msg("Trust", "%1 is trusted.");
    case TrustState::Changed:
        break;
    }
    return msg("Trust", "%1 changed after you approved it, so it is no longer trusted.");
}

Json reportJson(const QString &workspace, const TrustReport &report)
{
    Json json{{"workspace", workspace},
              {"state", trustStateName(report.state)},
              {"fingerprint", report.fingerprint},
              {"approvable", report.canBeApproved()}};
    if (!report.approvedAt.isEmpty())
        json["approval"] = {{"time", report.approvedAt}, {"workspace", report.approvedIn}};
    return json;
}

void printItemWarnings(const TrustItem &item)
{
    if (const Message note = item.formNote(); !note.isEmpty())
        printLine(Error{note, item.name()}.message());
    if (item.switchesHooksOff())
        printLine(
            msg("Trust", "%1 switches an agent's hooks off, so its commands may bypass Cordon.").arg(item.name()));
}

void printNextStep(const TrustReport &report)
{
    printLine(QString());
    printLine(msg("Trust", "Fingerprint: %1").arg(report.fingerprint));
    if (report.state == TrustState::Trusted)
        return;
    printLine(msg("Trust", "Cordon withholds its own project settings until you approve. It cannot stop an agent or an "
                           "editor from loading the rest."));
    if (report.canBeApproved())
        printLine(
            msg("Trust", "To approve exactly this content: %1").arg("cordon trust approve " + report.fingerprint));
}

int showTrust(const Invocation &invocation, const QString &workspace)
{
    const TrustReport report = inspectTrust(invocation.host, workspace);
    if (invocation.wantsJson()) {
        Json json = reportJson(workspace, report);
        json["items"] = Json::array();
        for (const TrustItem &item : report.items)
            json["items"].push_back(item.toJson());
        printJson(json);
        return Success;
    }
    printLine(stateSentence(report.state).arg(workspace));
    if (report.state == TrustState::None)
        return Success;
    printLine(QString());
    QList<QStringList> rows;
    for (const TrustItem &item : report.items)
        rows << QStringList{"  " + item.roleTitle().text(), item.name()};
    printTable(rows);
    std::ranges::for_each(report.items, printItemWarnings);
    if (report.state != TrustState::Trusted)
        printLine(msg("Trust", "To read the content: %1").arg(QString("cordon trust diff")));
    printNextStep(report);
    return Success;
}

int diffTrust(const Invocation &invocation, const QString &workspace)
{
    const TrustReport report = inspectTrust(invocation.host, workspace);
    if (!report.snapshotProblem.isEmpty())
        printNotice(report.snapshotProblem);
    if (invocation.wantsJson()) {
        Json json = reportJson(workspace, report);
        json["changes"] = Json::array();
        for (const TrustChange &change : report.changes) {
            Json item = change.item().toJson();
            item.update({{"change", change.kind()}, {"diff", change.diff().unified()}});
            json["changes"].push_back(std::move(item));
        }
        printJson(json);
        return Success;
    }
    printLine(stateSentence(report.state).arg(workspace));
    for (const TrustChange &change : report.changes) {
        printLine(QString());
        printLine(change.summary());
        if (change.after)
            printItemWarnings(*change.after);
        if (const QStringList lines = change.diff().unified(); !lines.isEmpty())
            printLine(visible(lines.join(u'\n'), Layout::KeepLines));
    }
    if (report.state != TrustState::None)
        printNextStep(report);
    return Success;
}

int reportTrustOutcome(const Invocation &invocation, const QString &workspace, const Result<> &outcome)
{
    if (!outcome)
        return fail(outcome.error());
    const TrustReport report = inspectTrust(invocation.host, workspace);
    if (invocation.wantsJson())
        printJson(reportJson(workspace, report));
    else
        printLine(stateSentence(report.state).arg(workspace));
    return Success;
}

int runTrust(const Invocation &invocation)
{
    const QString action = invocation.positional.isEmpty() ? "show" : invocation.word(0);
    const bool isKnown = QStringList{"show", "diff", "approve", "revoke"}.contains(action);
    if (!isKnown || std::max<qsizetype>(invocation.positional.size(), 1) != (action == u"approve" ? 2 : 1))
        return usageError("trust", msg("Trust", "Expected “show”, “diff”, “approve FINGERPRINT” or “revoke”."));
    const Result<QString> workspace =
        findWorkspace(invocation.host, QDir::currentPath(), invocation.value("workspace"));
    if (!workspace)
        return fail(workspace.error());
    if (const Result<> outside = checkStateIsOutside(invocation.host, *workspace); !outside)
        return fail(outside.error());
    if (action == u"show")
        return showTrust(invocation, *workspace);
    if (action == u"diff")
        return diffTrust(invocation, *workspace);
    return reportTrustOutcome(invocation, *workspace,
                              action == u"approve" ? approveTrust(invocation.host, *workspace, invocation.word(1))
                                                   : revokeTrust(invocation.host, *workspace));
}

Command trustCommand()
{
    return {"trust",
            msg("Trust", "Review and approve what a workspace would make agents run or obey."),
            {"show", "diff", "approve FINGERPRINT", "revoke"},
            {workspaceOption(), jsonOption()},
            runTrust};
}

CORDON_COMMAND(trustCommand)

} // namespace
} // namespace cordon::cli
