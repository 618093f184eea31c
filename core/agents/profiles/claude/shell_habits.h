#pragma once

#include "core/agents/profile.h"

namespace cordon::agents {

/// Claude Code brings its own ripgrep, has the model search its saved output with the shell, and knows the programs
/// whose exit status 1 is an answer. `folder` is its user folder.
[[nodiscard]] ShellHabits claudeShellHabits(const Host &host, const QString &folder, const QString &session,
                                            const QString &command);

} // namespace cordon::agents
