#pragma once

#include "core/base/host.h"

#include <array>
#include <optional>

namespace cordon {

enum class Agent { Claude, Codex, Gemini, Cursor };

inline constexpr std::array allAgents{Agent::Claude, Agent::Codex, Agent::Gemini, Agent::Cursor};

/// "claude", "codex", "gemini" or "cursor".
[[nodiscard]] QString nameOf(Agent agent);
/// The product's name, such as "Claude Code".
[[nodiscard]] QString titleOf(Agent agent);
[[nodiscard]] std::optional<Agent> agentNamed(QStringView name);

/// The agent's folder in HOME, or where its variable has moved it.
[[nodiscard]] QString agentFolder(const Host &host, Agent agent);

/// The `cordon` beside the running program. Needs a QCoreApplication.
[[nodiscard]] QString cordonProgram();

} // namespace cordon
