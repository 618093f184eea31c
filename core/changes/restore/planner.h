#pragma once

#include "core/base/host.h"
#include "core/changes/restore/slot_check.h"

namespace cordon {

struct PlanRequest {
    QStringList roots;
    QByteArrayList paths; ///< If there are any, only what lies within them is put back.
    QByteArray draftName; ///< A file has this name until it is whole. What waits to be moved back adds a number to it.
    SlotRules rules;
};

/// The steps that take the real files from the state in which the tree's changes left them to the one before. First
/// they clear names, from the deepest, and then they fill them, from the top.
[[nodiscard]] RestorePlan planRestoring(const Host &host, ChangeTree &tree, const PlanRequest &request);

} // namespace cordon
