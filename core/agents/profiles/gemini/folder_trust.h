#pragma once

#include "core/agents/setup/hook_obstacles.h"

namespace cordon::agents {

/// Gemini CLI loads no hook, not even a managed one, in a folder that it does not trust. This decides as its release
/// 0.72 does, apart from the trust that a connected editor passes on.
[[nodiscard]] FolderTrust geminiFolderTrust(const Host &host, const AgentFolders &folders, const QString &workspace);

} // namespace cordon::agents
