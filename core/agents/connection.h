#pragma once

#include "core/agents/agent.h"
#include "core/formats/diff.h"

namespace cordon {

/// Where agents and Cordon are installed.
struct AgentSetup {
    Host host;
    QString program = cordonProgram(); ///< What the hooks call; absolute.
    QString systemRoot = "/";          ///< The folder that holds `etc`, with the agents' managed settings.
};

enum class ConnectionScope {
    User,
    Managed, ///< For every user, where a project cannot switch the hook off. Writing there needs root.
};

/// One file to create, change or remove.
struct FileChange {
    QString file;
    std::optional<QByteArray> before; ///< Unset if the file does not exist.
    std::optional<QByteArray> after;  ///< Unset to remove it.
    Message purpose;

    [[nodiscard]] TextDiff diff(int context = 3) const;
};

/// All that connecting or disconnecting would do. With no changes, it has been done already.
struct ConnectionPlan {
    Agent agent = Agent::Claude;
    ConnectionScope scope = ConnectionScope::User;
    QList<FileChange> changes;
    /// What a person should know first, such as the agent's own rules that will no longer apply.
    QList<Message> notes;

    [[nodiscard]] nlohmann::json toJson() const;
};

/// These change none of the agent's files, and fail if one of them does not parse.
[[nodiscard]] Result<ConnectionPlan> planConnect(const AgentSetup &setup, Agent agent,
                                                 ConnectionScope scope = ConnectionScope::User);
[[nodiscard]] Result<ConnectionPlan> planDisconnect(const AgentSetup &setup, Agent agent,
                                                    ConnectionScope scope = ConnectionScope::User);

/// Makes exactly the changes that were shown, or none: it fails if a file has changed since, and takes back what it
/// has written if a later file cannot be.
Result<> applyPlan(const Host &host, const ConnectionPlan &plan);

} // namespace cordon
