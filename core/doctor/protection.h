#pragma once

#include "core/agents/agent_status.h"
#include "core/doctor/doctor.h"

namespace cordon {

struct Context;
struct Settings;

/// The answer to "am I protected?".
struct ProtectionVerdict {
    enum class Level {
        Protected,
        NoAgent,  ///< Nothing is wrong, but no agent's commands go through Cordon yet.
        Weakened, ///< Something is opened or degraded.
        AtRisk,   ///< Commands are refused, or can escape Cordon.
    };

    Level level = Level::AtRisk;
    Message title;
    Message explanation;
};

/// Something that a person has opened.
struct ProtectionException {
    Message effect;
    QString key; ///< With `value`, the entry of the settings that opens it.
    QString value;
    bool isInUserFile = false;
    QString grant; ///< Or the id of the grant that does.

    [[nodiscard]] bool canBeClosed() const { return isInUserFile || !grant.isEmpty(); }
};

/// Takes the entry out of the user's settings, or revokes the grant.
Result<> closeException(const Host &host, const ProtectionException &exception);

/// The doctor's findings and the state of the agents.
struct Protection {
    Diagnosis diagnosis;
    QList<AgentStatus> agents; ///< One for each of allAgents().
    QList<ProtectionException> exceptions;

    /// Tries the sandbox as diagnose() does, so a window calls it from another thread. `context` is unset if the
    /// settings do not load.
    [[nodiscard]] static Protection examine(const Host &host, const Backend &backend, const QString &workspace,
                                            const std::optional<Context> &context);
    /// `settings` is null if they do not load.
    [[nodiscard]] ProtectionVerdict verdict(const Settings *settings) const;
};

} // namespace cordon
