#include "core/undo/undo.h"

#include "app/cli/commands/changes/change_output.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/changes/restore/forget.h"

#include <algorithm>
#include <filesystem>

namespace cordon::cli {
namespace {

// The store knows real paths. The last name is left alone, since a link has changes of its own.
QByteArray storedPathOf(const QByteArray &written)
{
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path path = fs::absolute(written.toStdString(), error);
    const bool endsInName = path.has_filename() && path.filename() != "." && path.filename() != "..";
    const fs::path folder = fs::weakly_canonical(endsInName ? path.parent_path() : path, error);
    QByteArray real = (error ? path : endsInName ? folder / path.filename() : folder).lexically_normal().c_str();
    real.chop(real.size() > 1 && real.endsWith('/') ? 1 : 0);
    return real;
}

Message withEffectOfForce(const UndoConflict &conflict, bool wasForced)
{
    const bool isLeft = wasForced && conflict.ifForced == UndoConflict::IfForced::LeftAlone;
    return isLeft ? msg("Changes", "%1 It is left as it is.").arg(conflict.reason) : conflict.reason;
}

int reportOutcome(const Invocation &invocation, const UndoOutcome &outcome, const Message &success)
{
    std::ranges::for_each(outcome.notices, printNotice);
    QList<Error> obstacles;
    for (const UndoConflict &conflict : outcome.conflicts)
        obstacles << Error{withEffectOfForce(conflict, !outcome.error),
                           nameFrom(outcome.report.workspace, conflict.path)};
    const bool isDryRun = invocation.has("dry-run");
    if (invocation.wantsJson()) {
        Json json = outcome.toJson();
        json["dryRun"] = isDryRun;
        printJson(json);
    } else if (!outcome.error || isDryRun) {
        printRecords(outcome.report.records);
        printChangeReport(outcome.report, {});
    }
    printObstacles(obstacles);
    if (outcome.error)
        return fail(*outcome.error);
    if (!invocation.wantsJson()) {
        printLine(isDryRun ? msg("Changes", "This is what would change. Nothing has.") : success);
        printLine(limitsOfUndo());
    }
    return Success;
}

Result<UndoRequest> undoRequestFor(const Invocation &invocation)
{
    const Result<ChangeSelection> selection = selectionFor(invocation);
    if (!selection)
        return selection.error();
    UndoRequest request{*selection, {}, invocation.has("dry-run"), invocation.has("force")};
    for (const QByteArray &path : invocation.options.value("path")) {
        if (path.isEmpty())
            return Error{msg("Changes", "A path cannot be empty.")};
        request.paths << storedPathOf(path);
    }
    return request;
}

int runForget(const Invocation &invocation)
{
    if (invocation.positional.size() != 2 || invocation.positional[1].isEmpty() ||
        invocation.options.size() > (invocation.wantsJson() ? 1 : 0))
        return usageError("undo", msg("Changes", "Expected “forget PATH”, with no option but --json."));
    const QByteArray path = storedPathOf(invocation.positional[1]);
    const Result<qint64> count = forgetCopies(invocation.host, path);
    if (!count)
        return fail(count.error());
    if (invocation.wantsJson())
        printJson({{"path", nameAsText(path)}, {"removed", *count}});
    else
        printLine(plural("Changes", "Removed %n saved copy(s).").count(*count));
    return Success;
}

int runUndo(const Invocation &invocation)
{
    if (invocation.word(0) == u"forget")
        return runForget(invocation);
    const Result<UndoRequest> request = undoRequestFor(invocation);
    if (!request)
        return usageError("undo", request.error().message());
    return reportOutcome(invocation, undoRuns(invocation.host, *request),
                         msg("Changes", "Undone. “cordon redo” takes this back."));
}

int runRedo(const Invocation &invocation)
{
    if (!invocation.positional.isEmpty())
        return usageError("redo", msg("Running", "This command takes no arguments."));
    const Result<UndoRequest> request = undoRequestFor(invocation);
    if (!request)
        return usageError("redo", request.error().message());
    return reportOutcome(invocation, redoRuns(invocation.host, *request), msg("Changes", "The undo is taken back."));
}

QList<Option> stepOptions()
{
    return {{{"dry-run"}, msg("Changes", "Show what would change, and change nothing."), {}},
            {{"force"}, msg("Changes", "Go on where somebody else has written since. Their version is saved."), {}},
            jsonOption()};
}

Command describeUndo()
{
    const Option path{{"path"}, msg("Changes", "Put back only this file or folder. It may be repeated."), "PATH"};
    return {"undo",
            msg("Changes", "Put back the files that a run or a session changed."),
            {"[RUN | --session ID | --since RUN] [--path PATH] [--dry-run] [--force] [--json]", "forget PATH [--json]"},
            selectionOptions() << path << stepOptions(),
            runUndo};
}

Command describeRedo()
{
    return {"redo",
            msg("Changes", "Take back the latest undo."),
            {"[--dry-run] [--force] [--json]"},
            stepOptions() << workspaceOption(),
            runRedo};
}

CORDON_COMMAND(describeUndo)
CORDON_COMMAND(describeRedo)

} // namespace
} // namespace cordon::cli
