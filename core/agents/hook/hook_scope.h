#pragma once

#include "core/agents/hook/hook.h"
#include "core/sandbox/violation.h"
#include "core/session/session.h"

#include <QDeadlineTimer>

namespace cordon::agents {

/// One call of the hook, as its parts share it.
struct HookScope {
    const Host &host;
    const Backend &backend;
    const HookCall &call;
    const AgentProfile &agent; ///< The one that sent the request, which may have run another agent's hook.
    HookRequest request;
    QDeadlineTimer deadline{maxHookWait}; ///< For all the questions of this call together.

    [[nodiscard]] const nlohmann::json &input() const { return *request.input; }
    [[nodiscard]] Result<Session> openSession() const;
    /// How the agent was started, as far as that bears on the session's runs.
    [[nodiscard]] SessionTerms terms() const;
    /// Records the refusal, and gives the reply that denies the call.
    [[nodiscard]] nlohmann::json refuse(const Session &session, const Violation &refusal) const;
    /// Says that a question waits for a person.
    void showWaiting(const Message &notice) const;
    [[nodiscard]] int secondsLeft() const;
};

[[nodiscard]] Error missingField(const QString &name);

} // namespace cordon::agents
