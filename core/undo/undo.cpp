#include "core/undo/undo.h"

#include "core/background/run_list.h"
#include "core/workspace/undo_limits.h"

namespace cordon {
namespace {

UndoOptions optionsFor(const Host &host, const UndoRequest &request)
{
    return {request.isDryRun, request.isForced, [&host](const QString &run) { return stopRun(host, run); }};
}

} // namespace

UndoOutcome undoRuns(const Host &host, const UndoRequest &request)
{
    return undoChanges(host, undoLimitsOf(host), request.selection, request.paths, optionsFor(host, request));
}

UndoOutcome redoRuns(const Host &host, const UndoRequest &request)
{
    return redoChanges(host, undoLimitsOf(host), request.selection.workspace, optionsFor(host, request));
}

Message limitsOfUndo()
{
    return msg("Changes", "Commands on the host, and effects through the network, cannot be undone.");
}

} // namespace cordon
