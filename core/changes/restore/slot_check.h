#pragma once

#include "core/changes/restore/change_tree.h"
#include "core/changes/restore/restore_plan.h"

namespace cordon {

struct SlotRules {
    /// A path must be as the tree expects, even if it already is what it should become.
    bool isStrict = false;
    /// Off while the runs that are taken back are still going, and hold their own files open.
    bool mindsOpenFiles = true;
};

/// Decides for each selected slot of a surveyed tree whether it needs a step, and gives the conflicts.
[[nodiscard]] QList<UndoConflict> checkSlots(ChangeTree &tree, const SlotRules &rules);

[[nodiscard]] Message changedMeanwhile();

} // namespace cordon
