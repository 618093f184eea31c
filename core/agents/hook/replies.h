#pragma once

#include "core/agents/agent.h"

namespace cordon::agents {

/// Words an answer in an agent's format. Agents drop an answer with a key that they do not know.
struct Replies {
    Agent caller = Agent::Claude;

    /// Leaves the call to the agent's own permissions.
    [[nodiscard]] nlohmann::json noObjection() const;
    [[nodiscard]] nlohmann::json deny(const QString &reason) const;
    /// `input` replaces the whole of the tool's input. With `skipsPrompt`, the agent asks no question of its own.
    [[nodiscard]] nlohmann::json rewrite(const nlohmann::json &input, bool skipsPrompt) const;
    /// At the start of a session: text for the model, and a warning, if not empty, for the person.
    [[nodiscard]] nlohmann::json brief(const QString &context, const QString &warning) const;
};

} // namespace cordon::agents
