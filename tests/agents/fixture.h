#pragma once

#include "core/agents/profiles/profiles.h"
#include "tests/support/world.h"

namespace cordon::test {

/// A repository, settings that review nothing but `rm`, and a canary in ~/.ssh.
class AgentWorld : public World {
public:
    static constexpr const char *canary = "canary-8c1f";

    AgentWorld();

    /// A tool call as the agent documents it.
    [[nodiscard]] nlohmann::json payload(const AgentProfile &agent, const QString &tool,
                                         const nlohmann::json &input) const;
    [[nodiscard]] nlohmann::json shellPayload(const AgentProfile &agent, const QString &command) const;
    [[nodiscard]] Finished hook(const AgentProfile &agent, const nlohmann::json &payload) const;
    /// The hook's reply to a stand-in for the agent, which has these arguments and starts it through a shell.
    [[nodiscard]] nlohmann::json replyUnder(const AgentProfile &agent, const QStringList &flags,
                                            const nlohmann::json &payload) const;
    /// Runs the command that a reply holds.
    Finished carryOut(const nlohmann::json &reply) const;
    /// What the hook puts in the command's place; empty if it does not.
    [[nodiscard]] QString wrapped(const AgentProfile &agent, const QString &command) const;
    /// The reason for which the hook denies the call; empty if it has no objection.
    [[nodiscard]] QString denial(const AgentProfile &agent, const nlohmann::json &payload) const;
};

/// "deny", "ask", "wrap" or "none", for any agent's reply.
[[nodiscard]] QString decisionIn(const nlohmann::json &reply);
/// The tool's new input in any agent's reply.
[[nodiscard]] nlohmann::json rewrittenInput(const nlohmann::json &reply);

} // namespace cordon::test
