#pragma once

#include "core/guard/steps.h"
#include "core/shell/arguments.h"

namespace cordon::guard {

/// The ways in which allow rules may see a call, through whatever is harmless around it. `assignments` are the
/// NAME=VALUE in front of it. Fills in the step's forms, caveat and suggestion.
/// If the call is only a harmless way to run shell text, as `bash -c` is, that text is returned too. `input` is the
/// text that the call is fed, if that is known.
std::optional<QString> describeForAllowRules(const shell::Arguments &assignments, const shell::Arguments &call,
                                             const std::optional<QString> &input, Step &step, shell::Budget &budget);

} // namespace cordon::guard
