#pragma once

#include "core/rehearsal/change_diffs.h"
#include "core/rehearsal/store.h"

namespace cordon::cli {

/// The diffs, and then the list of changes.
void printChanges(const Rehearsal &rehearsal, const RehearsedChanges &changes, const DiffEditor &diffs);
/// The counts, and what can be done with the rehearsal now.
void printNextSteps(const Rehearsal &rehearsal, const RehearsedChanges &changes);
/// The rehearsal with `changes` and `applicable`.
[[nodiscard]] nlohmann::json rehearsalJson(const Rehearsal &rehearsal, const RehearsedChanges &changes,
                                           const DiffEditor &diffs);

} // namespace cordon::cli
