#pragma once

#include "core/agents/connection.h"

#include <QByteArrayList>

namespace cordon {

/// A settings file of an agent, which need not exist.
struct AgentSettingsFile {
    enum class Owner { User, Project, Administrator };

    QString path;
    Owner owner = Owner::User;
    bool isBorrowed = false; ///< It is another agent's, and this one reads only its switches for hooks.
};

/// A setting of an agent that switches Cordon's hook off.
struct HookSwitch {
    enum class When { True, False, ListsCordon, TrueOrListsHooks };
    enum class Reach {
        Ordinary,         ///< Any file stops a user's hook, and only an administrator's stops a managed one.
        Everywhere,       ///< Any file stops any hook.
        OnlyManagedHooks, ///< An administrator's file stops a user's hook, and nothing else counts.
    };

    QString key; ///< Dotted.
    When when = When::True;
    Reach reach = Reach::Ordinary;
};

/// Whether an agent that loads hooks only in the folders that it trusts would load one here.
struct FolderTrust {
    Message obstacle; ///< It would not.
    Message doubt;    ///< That is not settled yet.
};

/// Where an agent records its conversations, one JSON object with a `timestamp` on each line.
struct ConversationLogs {
    QString files;             ///< A glob below the agent's folder. Empty if the format is not known.
    QByteArrayList shellCalls; ///< A line that holds one of these is a call of its shell tool.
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
