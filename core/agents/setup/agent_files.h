#pragma once

#include "core/agents/connection.h"

namespace cordon::agents {

/// The files that connect an agent in one scope. What the agent has no use for is empty.
struct AgentFiles {
    QString folder;
    QString hooks;     ///< Registers the hook. JSON, but TOML for a managed Codex.
    QString trust;     ///< Codex's config.toml, which must vouch for a user's hook.
    QString allowRule; ///< A file of Cordon's own, which lets `cordon run` start with no second question.
};

[[nodiscard]] AgentFiles filesOf(const AgentSetup &setup, Agent agent, ConnectionScope scope);

/// A change that so far leaves the file as it is.
[[nodiscard]] Result<FileChange> readForChange(const QString &file, const Message &purpose = {});

/// A JSON or TOML file, by its name. A missing one is an empty object.
[[nodiscard]] Result<nlohmann::json> readConfiguration(const QString &file);

/// The files in `folder` whose names end in `suffix`, sorted.
[[nodiscard]] QStringList filesEndingIn(const QString &folder, const QString &suffix);

} // namespace cordon::agents
