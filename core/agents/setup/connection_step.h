#pragma once

#include "core/agents/connection.h"

#include <functional>

namespace cordon {

/// What one of the agent's files must hold once it is connected, or disconnected.
struct ConnectionStep {
    FileChange change;
    /// The problem of a connected agent that lacks this step. %1 is the file, and %2 the command that repairs it.
    Message whenMissing;

    [[nodiscard]] bool isDone() const { return change.before == change.after; }
};

using ConnectionSteps = QList<ConnectionStep>;

namespace agents {

/// The steps, or the first error among them.
[[nodiscard]] Result<ConnectionSteps> allSteps(std::initializer_list<Result<ConnectionStep>> steps);

/// Adds the hook to `file` or removes it. `edit` makes the new content from the old.
[[nodiscard]] Result<ConnectionStep> hookStep(const QString &file, bool connects,
                                              const std::function<Result<QByteArray>(const QByteArray &)> &edit);

/// The same for a hook file that is Cordon's alone. Empty `content` removes it.
[[nodiscard]] Result<ConnectionStep> ownHookFileStep(const AgentProfile &agent, const QString &file,
                                                     const QByteArray &content);

/// Writes or removes a file of Cordon's own, whose `rule` lets `cordon run` start with no second question.
[[nodiscard]] Result<ConnectionStep> allowRuleStep(const QString &file, bool connects, const QByteArray &rule);

} // namespace agents

} // namespace cordon
