#pragma once

#include "core/agents/hook/path_gate.h"

namespace cordon::agents {

/// Why a file tool may not run, as far as the project's secrets go: it would show one, or write a mask. A hook cannot
/// change what such a tool returns, so the agent is sent to the shell, whose output is masked.
[[nodiscard]] Result<std::optional<Violation>> checkSecrets(const PathGate &gate, ToolKind kind,
                                                            const QStringList &paths, const nlohmann::json &input);

} // namespace cordon::agents
