#pragma once

#include "core/agents/setup/own_rules.h"

namespace cordon::agents {

/// Adds the `prefix_rule` calls of a Starlark file that forbid a command or ask about it.
void collectPrefixRules(RuleCollector &collector, const QString &file);

/// Adds the rules that allow, except the one that connecting has written.
void collectAllowingPrefixRules(RuleCollector &collector, const QString &file);

} // namespace cordon::agents
