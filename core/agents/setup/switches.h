#pragma once

#include "core/agents/connection.h"

namespace cordon::agents {

/// The settings, of the user, the administrator or the project in `workspace`, that keep a hook which is registered in
/// `scope` from working, and the files that could not be checked for one.
[[nodiscard]] QList<Message> obstaclesTo(const AgentSetup &setup, Agent agent, ConnectionScope scope,
                                         const QString &workspace);

} // namespace cordon::agents
