#pragma once

#include "app/cli/command.h"

namespace cordon::cli {

/// Lists the groups of starter rules, or the rules of the one that is named.
int showStarterRules(const Invocation &invocation);
int updateStarterRules(const Invocation &invocation);

} // namespace cordon::cli
