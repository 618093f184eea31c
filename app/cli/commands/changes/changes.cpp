#include "app/cli/commands/changes/change_output.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/run/request.h"
#include "core/undo/agent_diffs.h"
#include "core/undo/undo.h"
#include "platform/platform.h"

namespace cordon::cli {
namespace {

void printHowToUndo(const ChangeSelection &selection, const ChangeReport &report)
{
    const ChangeRecord &first = report.records.first();
    if (first.isUndone || first.isReversal() || (report.changes.isEmpty() && report.git.isEmpty()))
        return;
    const QString runs = !selection.session.isEmpty() ? "--session " + shellQuote(selection.session)
                         : !selection.since.isEmpty() ? "--since " + first.id()
                                                      : first.id();
    printLine(msg("Rehearsal", "To take them back: %1").arg("cordon undo " + runs));
    printLine(limitsOfUndo());
}

int runChanges(const Invocation &invocation)
{
    const Result<ChangeSelection> selection = selectionFor(invocation);
    if (!selection)
        return usageError("changes", selection.error().message());
    const Result<ChangeReport> report = reportChanges(invocation.host, *selection);
    if (!report)
        return fail(report.error());
    Result<DiffEditor> diffs = invocation.wantsJson() || invocation.has("diff")
                                   ? DiffEditor([](const PathChange &, ChangeDiff &) {})
                                   : DiffEditor();
    if (*diffs && isModel(invocation.value("agent")))
        diffs = diffsForAgent(invocation.host, platformBackend(), *report);
    if (!diffs)
        return fail(diffs.error());
    if (invocation.wantsJson()) {
        printJson(report->toJson(*diffs));
        return Success;
    }
    printRecords(report->records);
    printChangeReport(*report, *diffs);
    if (report->isEmpty()) {
        printLine(msg("Changes", "There are no changes to show."));
        return Success;
    }
    printLine(countsOf(report->changes));
    printHowToUndo(*selection, *report);
    return Success;
}

Command describeChanges()
{
    return {"changes",
            msg("Changes", "Show which files a run or a session changed."),
            {"[RUN | --session ID | --since RUN] [--diff] [--agent NAME] [--json]"},
            selectionOptions() << Option{{"diff"}, msg("Changes", "Show the changed lines too."), {}}
                               << Option{{"agent"},
                                         msg("Changes", "The agent that will read it. Secrets are then masked."),
                                         "NAME"}
                               << jsonOption(),
            runChanges};
}

CORDON_COMMAND(describeChanges)

} // namespace
} // namespace cordon::cli
