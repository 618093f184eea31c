#pragma once

#include "core/agents/agent.h"

namespace cordon {

/// What one of an agent's own tools does.
enum class ToolKind {
    Shell,
    OtherShell, ///< Runs text that is not bash's.
    Patch,      ///< Its paths are inside the text of a patch.
    Read,
    List,   ///< Shows the names in a folder, and below it.
    Search, ///< Reads every file below a folder.
    Write,
};

struct AgentTool {
    QString name;
    ToolKind kind = ToolKind::Shell;
    QStringList pathKeys; ///< The members of its input that hold a path.
    QString patternKey;   ///< The member that holds globs, which may lead out of the folder.
};

/// The tools that the hook is registered for.
[[nodiscard]] QList<AgentTool> toolsOf(Agent agent);

/// The agent's names of the two events that the hook serves.
[[nodiscard]] QString toolEventOf(Agent agent);
[[nodiscard]] QString sessionEventOf(Agent agent);

} // namespace cordon
