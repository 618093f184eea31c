#pragma once

#include "core/agents/profile.h"

#include <chrono>
#include <functional>

namespace cordon {

class Backend;

struct HookCall {
    const AgentProfile &agent;
    QByteArray payload;
    HookCaller caller;
    QString program = siblingProgram("cordon");
    /// Called while a question waits, with what to print for the agent at once. That may be nothing.
    std::function<void(const QByteArray &)> waiting = [](const QByteArray &) {};
};

/// How long one call waits for a person. An agent lets the call through once its hook has taken ten minutes.
inline constexpr std::chrono::minutes maxHookWait{8};

/// An edit's payload holds the whole new file.
inline constexpr qint64 maxHookPayloadBytes = 64LL * 1024 * 1024;

/// What to print for the agent, which may be nothing. After an error the call must be blocked, with exit status 2 and a
/// message.
[[nodiscard]] Result<QByteArray> answerHook(const Host &host, const Backend &backend, const HookCall &call);

} // namespace cordon
