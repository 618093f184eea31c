#include "core/gate/write_question.h"

#include "core/approval/grant_lookup.h"
#include "core/approval/requester.h"
#include "core/approval/wording.h"

namespace cordon {

WriteQuestion::WriteQuestion(const QuestionContext &context, const AuditLog &log, QString run, QObject *parent)
    : QObject(parent), m_context(context), m_log(log), m_run(std::move(run))
{
}

void WriteQuestion::ask(ApprovalRequest question)
{
    question.agent = m_context.agent;
    question.trustWithdrawn = m_context.trustWithdrawn;
    if (findExactGrant(m_context.host, m_context.session, question)) {
        const ApprovalAnswer granted{.scope = AnswerScope::Once, .decidedBy = DecidedBy::Grant};
        QMetaObject::invokeMethod(
            this, [this, question, granted] { conclude(question, granted); }, Qt::QueuedConnection);
        return;
    }
    auto *requester = new ApprovalRequester(m_context.host, question, {.deputy = m_context.deputy}, this);
    connect(requester, &ApprovalRequester::notice, this, m_context.notify);
    connect(requester, &ApprovalRequester::answered, this, [this, question](const ApprovalAnswer &answer) {
        if (const Result<> kept = applyAnswer(m_context.host, m_context.session, question, answer); !kept)
            m_context.notify(kept.error().message());
        conclude(question, answer);
    });
    requester->start();
}

void WriteQuestion::conclude(const ApprovalRequest &question, const ApprovalAnswer &answer)
{
    const Result<> recorded =
        m_log.append(WriteRecord{m_run, answer.allows() ? AuditDecision::Allow : AuditDecision::Deny, answer.decidedBy,
                                 question.path, question.risk});
    if (answer.allows())
        emit answered({recorded ? Message() : recorded.error().message()});
    else
        emit answered({refusalMessage(question, answer),
                       answer.decidedBy == DecidedBy::Nobody || answer.decidedBy == DecidedBy::Timeout});
}

} // namespace cordon
