#pragma once

#include "core/agents/agent.h"
#include "core/sandbox/file_policy.h"

namespace cordon::agents {

/// What an agent's file tools may do with a real path in the agent's own folder, which commands cannot reach at all.
/// They keep the plans, the memory and the stored tool results of this project, and the user's instructions. Its
/// settings, its credentials and other projects' conversations stay closed.
[[nodiscard]] Access accessToOwnData(const Host &host, Agent agent, const QString &workspace, const QString &transcript,
                                     const QString &real);

} // namespace cordon::agents
