#pragma once

#include "core/agents/profile.h"

namespace cordon {

struct AgentStatus {
    const AgentProfile *agent = nullptr;
    bool installed = false; ///< Its program is on PATH, or its folder exists.
    bool connected = false; ///< Cordon's hook is in its user or managed settings.
    bool managed = false;
    /// Why its commands would not go through Cordon although it is connected, or why that cannot be told. Each names
    /// the file and the remedy.
    QList<Message> problems;
    /// Why its commands may not go through Cordon, although nothing in its settings prevents it.
    QList<Message> doubts;
    /// What does not stop the hook, but should be known.
    QList<Message> warnings;

    [[nodiscard]] bool isActive() const { return connected && problems.isEmpty(); }
    /// Only such an agent may be called protected.
    [[nodiscard]] bool isConfirmed() const { return isActive() && doubts.isEmpty(); }
    /// "absent", "disconnected", "inactive" or "active".
    [[nodiscard]] QString stateName() const;
    /// The state in a few words.
    [[nodiscard]] Message summary() const;
    [[nodiscard]] nlohmann::json toJson() const;
};

/// Reads the agent's files, and the project's if `workspace` is not empty. No agent is started.
[[nodiscard]] AgentStatus agentStatus(const AgentSetup &setup, const AgentProfile &agent,
                                      const QString &workspace = {});

} // namespace cordon
