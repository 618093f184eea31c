#pragma once

#include "core/agents/hook/path_gate.h"

namespace cordon::agents {

class ToolQuestions;

/// Holds one call of a file tool against the `Read(…)` and `Edit(…)` rules, by matching its paths.
class RuleGate {
public:
    RuleGate(const PathGate &gate, ToolQuestions &questions, ToolKind kind);

    /// Why the call may not use these paths, as the model wrote them. Under an ask rule, it waits for a person.
    [[nodiscard]] std::optional<Violation> check(const QStringList &written) const;

private:
    [[nodiscard]] bool writes() const { return m_kind == ToolKind::Write || m_kind == ToolKind::Patch; }
    [[nodiscard]] Result<std::optional<PathRule>> ruleOn(const QString &path, FileRule::List list) const;
    [[nodiscard]] Violation refusalOf(const QString &path, const Message &cause) const;

    const PathGate &m_gate;
    ToolQuestions &m_questions;
    ToolKind m_kind;
};

} // namespace cordon::agents
