#pragma once

#include "core/agents/hook/hook_scope.h"

namespace cordon::agents {

/// The reply to a call of a tool that names its files in its input.
[[nodiscard]] Result<nlohmann::json> answerFileTool(const HookScope &scope, const AgentTool &tool);
/// The same for paths that are known already, as the model wrote them.
[[nodiscard]] Result<nlohmann::json> answerForPaths(const HookScope &scope, const AgentTool &tool,
                                                    const QStringList &paths);
/// After a call of a tool: notes how an edit has left its files.
Result<> noteToolDone(const HookScope &scope);

} // namespace cordon::agents
