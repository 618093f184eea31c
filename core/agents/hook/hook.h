#pragma once

#include "core/agents/profile.h"

namespace cordon {

class Backend;

struct HookCall {
    const AgentProfile &agent;
    QByteArray payload;
    QString processFolder; ///< Where the agent started the hook.
    QString program = siblingProgram("cordon");
    QList<QStringList> callerCommandLines; ///< The arguments of the agent, and of any shell that it ran the hook in.
};

/// An edit's payload holds the whole new file.
inline constexpr qint64 maxHookPayloadBytes = 64LL * 1024 * 1024;

/// What to print for the agent, which may be nothing. It never waits for a person, and answers "ask" only for a rule
/// on the agent's own command line. After an error the call must be blocked, with exit status 2 and a message.
[[nodiscard]] Result<QByteArray> answerHook(const Host &host, const Backend &backend, const HookCall &call);

} // namespace cordon
