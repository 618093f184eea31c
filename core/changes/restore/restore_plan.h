#pragma once

#include "core/changes/file_content.h"

#include <QList>

namespace cordon {

/// Why a path cannot simply be put back.
struct UndoConflict {
    enum class IfForced {
        Replaced,  ///< What is there now is saved, and replaced.
        LeftAlone, ///< The rest is done without it.
        Unsaved,   ///< What is there now is replaced, and cannot be brought back.
        Refused,   ///< Force does not help.
    };

    QByteArray path;
    Message reason;
    IfForced ifForced = IfForced::Replaced;
};

/// One change to the real files.
struct RestoreStep {
    enum class Kind { Remove, Move, MakeFolder, Write, SetMode };
    /// When what the step replaces may go without a copy.
    enum class Unsaved { Never, IfForced, Always };

    Kind kind = Kind::Remove;
    QByteArray path;
    FileState found; ///< What the path held when the step was planned.
    FileVersion goal;
    QByteArray target; ///< Of a Move.
    Unsaved unsaved = Unsaved::Never;
    QByteArray gitFolder; ///< The one that the path lies in, if any.
};

/// The steps are those of a forced undo. Without force they may be taken only if there is no conflict.
struct RestorePlan {
    QList<RestoreStep> steps;
    QList<UndoConflict> conflicts;
};

} // namespace cordon
