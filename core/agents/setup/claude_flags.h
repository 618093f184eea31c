#pragma once

#include "core/base/result.h"
#include "core/settings/settings.h"

namespace cordon::agents {

/// The deny and ask rules for commands in Claude Code's `--disallowedTools` and `--settings`. Fails if the settings
/// cannot be read.
[[nodiscard]] Result<GuardSettings> rulesInClaudeFlags(const QStringList &arguments, const QString &folder);

} // namespace cordon::agents
