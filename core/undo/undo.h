#pragma once

#include "core/changes/restore/reversal.h"

namespace cordon {

struct UndoRequest {
    ChangeSelection selection; ///< A redo uses only its workspace.
    QByteArrayList paths;      ///< Absolute, with no link before the last name. If there are any, only these.
    bool isDryRun = false;
    bool isForced = false;
};

/// `cordon undo`: undoChanges() under the user's limits. It first stops those of the runs that are still going.
[[nodiscard]] UndoOutcome undoRuns(const Host &host, const UndoRequest &request);
/// `cordon redo`.
[[nodiscard]] UndoOutcome redoRuns(const Host &host, const UndoRequest &request);

/// What no undo reaches. Show it wherever undo is offered.
[[nodiscard]] Message limitsOfUndo();

} // namespace cordon
