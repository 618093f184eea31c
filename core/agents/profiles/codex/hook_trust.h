#pragma once

#include "core/agents/setup/hook_list.h"

namespace cordon::agents {

/// Codex silently skips a user's hook unless config.toml holds its hash, under a key made of the hook's position.
/// Brings that file in line with a change of hooks.json: Cordon's handlers are trusted, or forgotten if `program` is
/// empty, and the handlers of others keep their trust when they move.
[[nodiscard]] Result<ConnectionStep> codexTrustStep(const HookListProfile &agent, const QString &configFile,
                                                    const FileChange &hooks, const QString &program);

} // namespace cordon::agents
