#pragma once

#include "core/agents/setup/hook_list.h"

namespace cordon::agents {

/// Registers `program` in requirements.toml, the only file from which Codex takes an administrator's hooks. An empty
/// one only removes.
[[nodiscard]] Result<ConnectionStep> codexRequirementsStep(const HookListProfile &agent, const QString &file,
                                                           const QString &program, HookEvents events);

} // namespace cordon::agents
