#include "core/approval/shared_questions.h"

#include "core/approval/grants.h"
#include "core/approval/requester.h"
#include "core/approval/wording.h"

#include <QSocketNotifier>

namespace cordon {

SharedAnswer SharedQuestions::ask(const SharedQuestion &question)
{
    std::unique_lock lock(m_mutex);
    if (question.isGranted())
        return {SharedAnswer::Outcome::Granted, DecidedBy::Grant, true};
    std::shared_ptr<Asked> asked = earlier(question);
    if (!asked) {
        if (m_isClosed)
            return {};
        if (m_open == maxOpen)
            return {SharedAnswer::Outcome::TooMany, DecidedBy::Policy};
        asked = std::make_shared<Asked>();
        asked->question = question;
        m_asked.insert(question.key, asked);
        ++m_open;
        QMetaObject::invokeMethod(
            this, [this, asked] { putToPerson(asked); }, Qt::QueuedConnection);
    }
    const std::shared_future<SharedAnswer> answer = asked->answer;
    lock.unlock();
    return answer.get();
}

std::optional<SharedAnswer> SharedQuestions::answerWithoutAsking(const SharedQuestion &question)
{
    const std::scoped_lock lock(m_mutex);
    if (question.isGranted())
        return SharedAnswer{SharedAnswer::Outcome::Granted, DecidedBy::Grant, true};
    const std::shared_ptr<Asked> asked = earlier(question);
    return asked && !asked->isOpen ? std::optional(asked->answer.get()) : std::nullopt;
}

void SharedQuestions::close()
{
    for (ApprovalRequester *requester : findChildren<ApprovalRequester *>())
        requester->cancel();
    qDeleteAll(findChildren<QSocketNotifier *>("withdrawal"));
    const std::scoped_lock lock(m_mutex);
    m_isClosed = true;
    for (const std::shared_ptr<Asked> &asked : std::as_const(m_asked))
        conclude(*asked, {}, {});
}

std::shared_ptr<SharedQuestions::Asked> SharedQuestions::earlier(const SharedQuestion &question)
{
    m_asked.removeIf([](const auto &item) { return item.value()->expiry.hasExpired(); });
    for (const std::shared_ptr<Asked> &asked : m_asked.values(question.key)) {
        // Two writes at the same moment are two acts, and one "once" must not allow both.
        if (!asked->isOpen || !asked->question.isForOneAct)
            return asked;
    }
    return nullptr;
}

void SharedQuestions::putToPerson(const std::shared_ptr<Asked> &asked)
{
    if (!asked->isOpen)
        return;
    ApprovalRequest request = asked->question.request();
    request.agent = m_context.agent;
    request.trustWithdrawn = m_context.trustWithdrawn;
    auto *requester = new ApprovalRequester(m_context.host, request, {.deputy = m_context.deputy}, this);
    // The caller may close its descriptors as soon as it has an answer, so they are let go first.
    const auto release = [requester] {
        for (QSocketNotifier *notifier : requester->findChildren<QSocketNotifier *>("withdrawal"))
            notifier->setEnabled(false);
        requester->deleteLater();
    };
    for (const int descriptor : std::as_const(asked->question.withdrawals)) {
        auto *notifier = new QSocketNotifier(descriptor, QSocketNotifier::Read, requester);
        notifier->setObjectName("withdrawal");
        connect(notifier, &QSocketNotifier::activated, this, [this, asked, requester, release] {
            requester->cancel();
            release();
            const std::scoped_lock lock(m_mutex);
            conclude(*asked, {}, {});
        });
    }
    connect(requester, &ApprovalRequester::notice, this, m_context.notify);
    connect(requester, &ApprovalRequester::answered, this,
            [this, asked, requester, release](const ApprovalAnswer &answer) {
                release();
                settle(*asked, requester->request(), answer);
            });
    requester->start();
}

void SharedQuestions::settle(Asked &asked, const ApprovalRequest &request, const ApprovalAnswer &answer)
{
    if (const Result<> kept = applyAnswer(m_context.host, m_context.session, request, answer); !kept)
        m_context.notify(kept.error().message());
    const std::scoped_lock lock(m_mutex);
    QDeadlineTimer expiry(QDeadlineTimer::Forever);
    if (answer.allows() && (asked.question.isForOneAct || asked.question.isGranted()))
        expiry = {};
    else if (answer.decidedBy == DecidedBy::Nobody || answer.decidedBy == DecidedBy::Timeout)
        expiry.setRemainingTime(std::chrono::seconds(answer.decidedBy == DecidedBy::Timeout ? 120 : 5));
    const Message refusal = answer.allows() ? Message() : refusalMessage(request, answer);
    conclude(asked, {SharedAnswer::Outcome::Answered, answer.decidedBy, answer.allows(), refusal}, expiry);
}

// The caller must hold the lock.
void SharedQuestions::conclude(Asked &asked, const SharedAnswer &answer, QDeadlineTimer expiry)
{
    if (!std::exchange(asked.isOpen, false))
        return;
    --m_open;
    asked.expiry = expiry;
    asked.promise.set_value(answer);
}

} // namespace cordon
