#pragma once

#include "core/agents/agent_status.h"
#include "core/doctor/doctor.h"

namespace cordon {

struct Settings;

/// The answer to "am I protected?".
struct ProtectionVerdict {
    enum class Level {
        Protected,
        NoAgent,  ///< Nothing is wrong, but no agent's commands go through Cordon yet.
        NoUndo,   ///< Commands are sandboxed without the write gate.
        Reviewed, ///< Commands run without a sandbox after review, or the settings have opened a danger.
        AtRisk,   ///< Commands are refused, or can escape Cordon.
    };

    Level level = Level::AtRisk;
    Message title;
    Message explanation;
};

/// The doctor's findings and the state of the agents.
struct Protection {
    Diagnosis diagnosis;
    QList<AgentStatus> agents; ///< One for each of allAgents().

    /// Tries the sandbox as diagnose() does, so a window calls it from another thread.
    [[nodiscard]] static Protection examine(const Host &host, const Backend &backend, const QString &workspace);

    /// `settings` is null if they do not load.
    [[nodiscard]] ProtectionVerdict verdict(const Settings *settings) const;
};

} // namespace cordon
