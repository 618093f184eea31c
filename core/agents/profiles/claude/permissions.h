#pragma once

#include "core/agents/profile.h"

namespace cordon::agents {

[[nodiscard]] Result<QStringList> claudeManagedFiles(const AgentFolders &folders);

// The rules of the user and the project are among Cordon's own layers of settings already.

void collectClaudeManagedRules(RuleCollector &collector, const AgentFolders &folders);
/// Those of `--disallowedTools` and `--settings`.
void collectClaudeFlagRules(RuleCollector &collector, const HookRequest &request);

/// Two modes hold back every command that does more than look around, unless a rule allows it: `plan` asks about it,
/// and `dontAsk` denies it.
[[nodiscard]] Result<std::optional<Objection>> objectionOfClaudeMode(const OwnCase &call);

} // namespace cordon::agents
