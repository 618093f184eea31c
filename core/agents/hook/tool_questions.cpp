#include "core/agents/hook/tool_questions.h"

#include "core/approval/path_question.h"
#include "core/workspace/context.h"

namespace cordon::agents {

ToolQuestions::ToolQuestions(const HookScope &scope, const Context &context, const Session &session,
                             const QString &description, const QString &folder)
    : m_scope(scope), m_asking{context.host,
                               context.settings,
                               session,
                               {description, folder, context.host.home, false},
                               scope.agent.name(),
                               context.lostSettingsWithTrust(),
                               [&scope](const Message &notice) { scope.showWaiting(notice); },
                               this}
{
}

Message ToolQuestions::refusalOf(Access access, const QString &path, const Message &risk, bool onlyOnce)
{
    PathQuestion question(m_asking, access == Access::Write ? PathQuestion::Use::Write : PathQuestion::Use::Read, {});
    const PathAnswer answer = question.askAndWait(question.requestAbout(path, risk, onlyOnce));
    if (answer.decidedBy != DecidedBy::Nobody ||
        m_scope.agent.promptFor(m_scope.request, m_scope.host) == AgentPrompt::None)
        return answer.refusal;
    return Message("Approval", "%1 %2")
        .arg(answer.refusal)
        .arg(msg("Hook", "If you do it with a shell command instead, the user can be asked here."));
}

std::optional<ApprovalAnswer> ToolQuestions::beforeAsking(ApprovalRequest &question)
{
    question.limitWaitTo(m_scope.secondsLeft());
    return std::nullopt;
}

ApprovalAnswer ToolQuestions::afterSilence(const ApprovalRequest &question, const ApprovalAnswer &silence)
{
    if (silence.decidedBy != DecidedBy::Nobody ||
        m_scope.agent.promptFor(m_scope.request, m_scope.host) != AgentPrompt::ForAllTools)
        return silence;
    // The hook never learns what the person says, so it can keep nothing.
    m_leftToAgent.emplaceBack(question).onlyOnce = true;
    return {.scope = AnswerScope::Once, .decidedBy = DecidedBy::Agent, .isLeftToAgent = true};
}

} // namespace cordon::agents
