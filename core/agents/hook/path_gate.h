#pragma once

#include "core/agents/profile.h"
#include "core/sandbox/file_policy.h"
#include "core/sandbox/violation.h"

namespace cordon {
struct Context;
}

namespace cordon::agents {

/// Holds an agent's own file tools, which run outside the sandbox, to the policy of a command.
struct PathGate {
    const Context &context;
    const FilePolicy &files;
    const AgentProfile &agent;
    QString folder;     ///< Where relative paths start.
    QString transcript; ///< The agent's record of this conversation, if it names one.

    /// Every absolute path that the agent may make of one that the model wrote, and each one's other names on the disk.
    [[nodiscard]] QStringList namesOf(const QString &written) const;
    /// Why the tool may not use the path, as the model wrote it, in one of the ways that the agent may read it.
    [[nodiscard]] std::optional<Violation> check(ToolKind kind, const QString &written) const;
};

/// The folder or file below which every match of a glob lies. It is `/` where that cannot be told.
[[nodiscard]] QString fixedPartOf(const QString &pattern);

} // namespace cordon::agents
