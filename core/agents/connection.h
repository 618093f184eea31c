#pragma once

#include "core/base/host.h"
#include "core/formats/diff.h"

#include <optional>

namespace cordon {

class AgentProfile;

/// Where agents and Cordon are installed.
struct AgentSetup {
    Host host;
    QString program = siblingProgram("cordon"); ///< What the hooks call; absolute.
    QString systemRoot = "/";                   ///< The folder that holds `etc`, with the agents' managed settings.
};

enum class ConnectionScope {
    User,
    Managed, ///< For every user, where a project cannot switch the hook off. Writing there needs root.
};

/// The folders that hold one agent's settings, as absolute paths.
struct AgentFolders {
    QString user;
    QString managed;
    QString project; ///< Empty without a workspace.

    [[nodiscard]] static AgentFolders of(const AgentSetup &setup, const AgentProfile &agent,
                                         const QString &workspace = {});
    [[nodiscard]] QString in(ConnectionScope scope) const;
    /// Without an empty one.
    [[nodiscard]] QStringList all() const;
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
    const AgentProfile *agent = nullptr;
    ConnectionScope scope = ConnectionScope::User;
    QList<FileChange> changes;
    /// What a person should know first, such as the agent's own rules that will no longer apply.
    QList<Message> notes;

    [[nodiscard]] nlohmann::json toJson() const;
};

/// These change none of the agent's files, and fail if one of them does not parse.
[[nodiscard]] Result<ConnectionPlan> planConnect(const AgentSetup &setup, const AgentProfile &agent,
                                                 ConnectionScope scope = ConnectionScope::User);
[[nodiscard]] Result<ConnectionPlan> planDisconnect(const AgentSetup &setup, const AgentProfile &agent,
                                                    ConnectionScope scope = ConnectionScope::User);

/// Makes exactly the changes that were shown, or none: it fails if a file has changed since, and takes back what it
/// has written if a later file cannot be.
Result<> applyPlan(const Host &host, const ConnectionPlan &plan);

} // namespace cordon
