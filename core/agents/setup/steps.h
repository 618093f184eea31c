#pragma once

#include "core/agents/connection.h"

namespace cordon::agents {

/// The changes to the agent's own files that connect it to `program`, or disconnect it if that is empty.
[[nodiscard]] Result<QList<FileChange>> changesFor(const AgentSetup &setup, Agent agent, ConnectionScope scope,
                                                   const QString &program);

} // namespace cordon::agents
