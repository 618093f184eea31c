#include "core/agents/hook/tool_questions.h"

#include "core/approval/grant_lookup.h"
#include "core/approval/requester.h"
#include "core/approval/wording.h"
#include "core/audit/log.h"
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
    const Session &session = m_asking.session;
    const bool writes = access == Access::Write;
    ApprovalRequest question =
        (writes ? writeRequest : readRequest)(m_asking.settings, session, m_asking.command, path, risk);
    question.agent = m_asking.agent;
    question.trustWithdrawn = m_asking.trustWithdrawn;
    question.onlyOnce = onlyOnce;
    const ApprovalAnswer answer = findExactGrant(m_asking.host, session, question)
                                      ? ApprovalAnswer{.scope = AnswerScope::Once, .decidedBy = DecidedBy::Grant}
                                      : askAndKeep(m_asking.host, session, question, {.deputy = this}, m_asking.notify);
    const WriteRecord record{
        {}, answer.allows() ? AuditDecision::Allow : AuditDecision::Deny, answer.decidedBy, path, risk};
    const Result<> recorded = AuditLog(m_asking.host, session.id(), session.workspace())
                                  .append(writes ? AuditRecord(record) : ReadRecord{record});
    if (answer.allows())
        return recorded ? Message() : recorded.error().message();
    const Message refusal = refusalMessage(question, answer);
    if (answer.decidedBy != DecidedBy::Nobody ||
        m_scope.agent.promptFor(m_scope.request, m_scope.host) == AgentPrompt::None)
        return refusal;
    return Message("Approval", "%1 %2")
        .arg(refusal)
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
    return {.scope = AnswerScope::Once, .decidedBy = DecidedBy::Agent};
}

} // namespace cordon::agents
