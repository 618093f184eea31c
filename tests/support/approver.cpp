#include "tests/support/approver.h"

#include "tests/support/suite.h"

namespace cordon::test {

Approver::Approver(const World &world, AnswerScope answer, AnswerScope deniedFor)
    : m_queue(world.host(), DecidedBy::Program)
{
    const auto reply = [this, answer, deniedFor](quint64 id) {
        if (const WaitingRequest *waiting = m_queue.find(id)) {
            asked << waiting->request;
            VERIFY_OK(m_queue.answer(
                id, {.scope = answer, .rules = waiting->request.rulesFor(answer), .deniedFor = deniedFor}));
        }
    };
    QObject::connect(&m_queue, &ApprovalQueue::added, &m_queue, reply, Qt::QueuedConnection);
    VERIFY_OK(m_queue.start());
}

} // namespace cordon::test
