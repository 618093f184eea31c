#pragma once

#include "core/guard/steps.h"
#include "core/shell/arguments.h"

namespace cordon::guard {

/// Finds what kind of command a sandboxed call is, and fills in the step's `openKey`, `kind` and `kindOption`.
void describeKind(const shell::Arguments &call, Step &step, shell::Budget &budget);

} // namespace cordon::guard
