#include "core/approval/path_question.h"

#include "core/approval/grant_lookup.h"
#include "core/approval/requester.h"
#include "core/approval/wording.h"
#include "core/audit/log.h"
#include "core/base/wait_for.h"

namespace cordon {

PathQuestion::PathQuestion(const QuestionContext &context, Use use, QString run, QObject *parent)
    : QObject(parent), m_context(context), m_use(use), m_run(std::move(run))
{
}

ApprovalRequest PathQuestion::requestAbout(const QString &path, const Message &risk, bool onlyOnce) const
{
    ApprovalRequest question = (m_use == Use::Write ? writeRequest : readRequest)(m_context.settings, m_context.session,
                                                                                  m_context.command, path, risk);
    question.agent = m_context.agent;
    question.trustWithdrawn = m_context.trustWithdrawn;
    question.onlyOnce = onlyOnce;
    return question;
}

void PathQuestion::ask(const ApprovalRequest &question, bool mayUseTerminal)
{
    if (findExactGrant(m_context.host, m_context.session, question)) {
        const ApprovalAnswer granted{.scope = AnswerScope::Once, .decidedBy = DecidedBy::Grant};
        QMetaObject::invokeMethod(
            this, [this, question, granted] { conclude(question, granted); }, Qt::QueuedConnection);
        return;
    }
    auto *requester = new ApprovalRequester(m_context.host, question,
                                            {.mayUseTerminal = mayUseTerminal, .deputy = m_context.deputy}, this);
    connect(requester, &ApprovalRequester::notice, this, m_context.notify);
    connect(requester, &ApprovalRequester::answered, this, [this, question](const ApprovalAnswer &answer) {
        if (const Result<> kept = applyAnswer(m_context.host, m_context.session, question, answer); !kept)
            m_context.notify(kept.error().message());
        conclude(question, answer);
    });
    requester->start();
}

PathAnswer PathQuestion::askAndWait(const ApprovalRequest &question, bool mayUseTerminal)
{
    ask(question, mayUseTerminal);
    return waitFor(*this, &PathQuestion::answered);
}

void PathQuestion::conclude(const ApprovalRequest &question, const ApprovalAnswer &answer)
{
    const WriteRecord record{
        m_run, answer.allows() ? AuditDecision::Allow : AuditDecision::Deny, answer.decidedBy, question.path,
        answer.isLeftToAgent ? msg("Approval", "Left to the agent’s own prompt, where the user may have refused it. %1")
                                   .arg(question.risk)
                             : question.risk};
    const Result<> recorded = AuditLog(m_context.host, m_context.session.id(), m_context.session.workspace())
                                  .append(m_use == Use::Write ? AuditRecord(record) : ReadRecord{record});
    if (!answer.allows())
        emit answered({refusalMessage(question, answer), answer.decidedBy});
    else if (!recorded)
        emit answered({recorded.error().message(), DecidedBy::Error});
    else
        emit answered({{}, answer.decidedBy});
}

} // namespace cordon
