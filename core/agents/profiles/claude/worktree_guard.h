#pragma once

#include "core/agents/profile.h"

namespace cordon::agents {

/// Claude Code lets a session that is isolated in a worktree run git only there, and not in the shared checkout or in
/// another worktree.
[[nodiscard]] std::optional<Objection> objectionOfWorktree(const OwnCase &call);

} // namespace cordon::agents
