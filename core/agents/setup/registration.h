#pragma once

#include "core/agents/connection.h"

namespace cordon::agents {

/// One handler in an agent's list of hooks. Cursor has no groups, so there each handler is its own.
struct Handler {
    QString event;
    int group = 0;
    int index = 0;
    QString program; ///< The `cordon` that it calls; empty if the handler is someone else's.
};

/// The handlers of the two events that Cordon serves, in their order.
[[nodiscard]] QList<Handler> handlersIn(const nlohmann::json &settings, Agent agent);

/// The entry that registers `program` for an event.
[[nodiscard]] nlohmann::json hookEntry(Agent agent, const QString &event, const QString &program);

/// Registers `program` in the agent's hook file, in the place of any earlier Cordon. With an empty one it only removes.
Result<> editRegistration(FileChange &change, Agent agent, ConnectionScope scope, const QString &program);

/// The content of AgentFiles::allowRule.
[[nodiscard]] QByteArray allowRuleFor(Agent agent, const QString &program);

} // namespace cordon::agents
