#pragma once

#include "core/rehearsal/store.h"

namespace cordon {

/// The changes that are shown, each with the places where its two contents can be read. The old one is in the workspace
/// until the rehearsal is applied.
[[nodiscard]] QList<PathChange> shownChanges(const Rehearsal &rehearsal, const RehearsedChanges &changes);

/// Compares the two sides of change `number`.
[[nodiscard]] ChangeDiff diffOfChange(const Rehearsal &rehearsal, const RehearsedChanges &changes, qsizetype number,
                                      int context = 3);

} // namespace cordon
