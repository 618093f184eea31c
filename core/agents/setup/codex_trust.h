#pragma once

#include "core/agents/connection.h"

namespace cordon::agents {

/// Codex silently skips a user's hook unless config.toml holds its hash, under a key made of the hook's position.
/// Brings `config` in line with a change of hooks.json: Cordon's handlers are trusted, or forgotten if `program` is
/// empty, and the handlers of others keep their trust when they move.
Result<> editCodexTrust(FileChange &config, const FileChange &hooks, const QString &program);

} // namespace cordon::agents
