#pragma once

#include "core/run/run_plan.h"

namespace cordon {

/// Holds the files that a reviewed command names against the `Read(…)` and `Edit(…)` rules. A denied one is hidden or
/// read-only for this run. An ask rule, or a denial that no sandbox will enforce, leaves the command to a person.
void applyFileRules(RunPlan &plan);

} // namespace cordon
