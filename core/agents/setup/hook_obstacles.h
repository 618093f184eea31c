#pragma once

#include "core/agents/connection.h"

namespace cordon {

/// A settings file of an agent, which need not exist.
struct AgentSettingsFile {
    enum class Owner { User, Project, Administrator };

    QString path;
    Owner owner = Owner::User;
};

/// A setting of an agent that switches Cordon's hook off.
struct HookSwitch {
    enum class When { True, False, ListsCordon };
    enum class Reach {
        Ordinary,         ///< Any file stops a user's hook, and only an administrator's stops a managed one.
        Everywhere,       ///< Any file stops any hook.
        OnlyManagedHooks, ///< An administrator's file stops a user's hook, and nothing else counts.
    };

    QString key; ///< Dotted.
    When when = When::True;
    Reach reach = Reach::Ordinary;
};

namespace agents {

/// The file `name` in each of the folders.
[[nodiscard]] QList<AgentSettingsFile> settingsNamed(const AgentFolders &folders, const QString &name);

/// The settings, of the user, the administrator or the project in `workspace`, that keep a hook which is registered in
/// `scope` from working, and the files that could not be checked for one.
[[nodiscard]] QList<Message> obstaclesTo(const AgentSetup &setup, const AgentProfile &agent, ConnectionScope scope,
                                         const QString &workspace);

} // namespace agents

} // namespace cordon
