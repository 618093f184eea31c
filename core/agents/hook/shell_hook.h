#pragma once

#include "core/agents/hook/hook_scope.h"

namespace cordon::agents {

/// The reply that puts a run of Cordon in the command's place. What must be asked before the command starts is asked
/// here where the agent can show that, or else at the agent's own prompt if nobody else is there.
[[nodiscard]] Result<nlohmann::json> answerShellCall(const HookScope &scope, const AgentTool &tool,
                                                     const QString &command);

/// The reply to an event that cannot rewrite a command, and so only confirms that an earlier one has done so.
[[nodiscard]] Result<nlohmann::json> answerShellCheck(const HookScope &scope, const QString &command);

} // namespace cordon::agents
