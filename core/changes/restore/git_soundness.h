#pragma once

#include "core/changes/restore/restore_plan.h"

namespace cordon {

/// A branch, a reflog or an index that a plan puts back may name an object that git has pruned since. Then the plan
/// gets a conflict, and loses its steps in that repository, so that not even force leaves the repository broken.
void keepRepositoriesSound(RestorePlan &plan);

} // namespace cordon
