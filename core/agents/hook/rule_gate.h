#pragma once

#include "core/agents/hook/path_gate.h"

#include <QDeadlineTimer>

namespace cordon {
class Session;
}

namespace cordon::agents {

/// Holds one call of a file tool against the `Read(…)` and `Edit(…)` rules, by matching its paths.
class RuleGate {
public:
    RuleGate(const PathGate &gate, const Session &session, QString tool, ToolKind kind);

    /// Why the call may not use these paths, as the model wrote them. Under an ask rule, it waits for a person.
    [[nodiscard]] std::optional<Violation> check(const QStringList &written) const;

private:
    [[nodiscard]] bool writes() const { return m_kind == ToolKind::Write || m_kind == ToolKind::Patch; }
    [[nodiscard]] Result<std::optional<PathRule>> ruleOn(const QString &path, FileRule::List list) const;
    /// Empty if a person allowed it.
    [[nodiscard]] Message ask(const PathRule &rule) const;
    [[nodiscard]] Violation refusalOf(const QString &path, const Message &cause) const;

    const PathGate &m_gate;
    const Session &m_session;
    QString m_tool;
    ToolKind m_kind;
    QDeadlineTimer m_deadline;
};

} // namespace cordon::agents
