#pragma once

#include "core/agents/hook/hook_scope.h"
#include "core/approval/deputy.h"
#include "core/approval/question_context.h"
#include "core/sandbox/file_policy.h"

namespace cordon {
struct Context;
}

namespace cordon::agents {

/// Every question that one call of a file tool raises. They share one deadline. If nobody is there to answer and the
/// agent has a prompt, a question counts as allowed, and the hook's reply must then be that prompt.
class ToolQuestions final : public Deputy {
public:
    /// `description` stands for the call where a question shows a command.
    ToolQuestions(const HookScope &scope, const Context &context, const Session &session, const QString &description,
                  const QString &folder);

    /// For the parts of a run that a file tool shares.
    [[nodiscard]] const QuestionContext &asking() const { return m_asking; }
    /// Settles a read or a write by a grant or by a person, and records that. Empty if it is allowed.
    [[nodiscard]] Message refusalOf(Access access, const QString &path, const Message &risk, bool onlyOnce);
    [[nodiscard]] const QList<ApprovalRequest> &leftToAgent() const { return m_leftToAgent; }

    [[nodiscard]] std::optional<ApprovalAnswer> beforeAsking(ApprovalRequest &question) override;
    [[nodiscard]] ApprovalAnswer afterSilence(const ApprovalRequest &question, const ApprovalAnswer &silence) override;

private:
    const HookScope &m_scope;
    QuestionContext m_asking;
    QList<ApprovalRequest> m_leftToAgent;
};

} // namespace cordon::agents
