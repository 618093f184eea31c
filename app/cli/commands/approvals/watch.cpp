#include "app/cli/commands/approvals/watch.h"

#include "app/cli/output.h"
#include "core/approval/queue.h"
#include "core/approval/terminal_prompt.h"

#include <QEventLoop>

namespace cordon::cli {
namespace {

// Puts the queue's requests to the prompt, one at a time.
class Watcher : public QObject {
public:
    Watcher(ApprovalQueue &queue, TerminalPrompt &prompt) : m_queue(queue), m_prompt(prompt)
    {
        connect(&queue, &ApprovalQueue::listening, this,
                [this] { m_prompt.say(msg("Approval", "Watching for requests. Press Ctrl-C to stop.")); });
        connect(&queue, &ApprovalQueue::removed, this, &Watcher::noteRemoval);
        connect(&queue, &ApprovalQueue::changed, this, &Watcher::showNext);
        connect(&prompt, &TerminalPrompt::answered, this, &Watcher::deliver);
    }

private:
    void showNext()
    {
        if (m_shown != 0 || m_queue.waiting().isEmpty())
            return;
        const WaitingRequest &next = m_queue.waiting().first();
        m_shown = next.id;
        if (const qsizetype others = m_queue.waiting().size() - 1; others > 0)
            m_prompt.say(plural("Approval", "%n more request(s) after this one.").count(others));
        m_prompt.ask(next.request, next.secondsLeft());
    }

    void deliver(const ApprovalAnswer &answer)
    {
        m_wasAllowed = answer.allows();
        if (const Result<> sent = m_queue.answer(m_shown, answer); !sent) {
            m_prompt.say(sent.error().message());
            m_shown = 0;
            showNext();
        }
    }

    void noteRemoval(quint64 id, ApprovalQueue::Outcome outcome)
    {
        using Outcome = ApprovalQueue::Outcome;
        if (outcome == Outcome::Settled)
            m_prompt.say(msg("Approval", "That answer also settled another waiting request."));
        if (id != m_shown)
            return;
        m_shown = 0;
        if (outcome == Outcome::Answered)
            m_prompt.say(m_wasAllowed ? msg("Approval", "Allowed.") : msg("Approval", "Denied."));
        else if (outcome == Outcome::TimedOut)
            m_prompt.withdraw(msg("Approval", "No answer came in time, so the request was refused."));
        else
            m_prompt.withdraw(msg("Approval", "The request was withdrawn: its run has ended."));
    }

    ApprovalQueue &m_queue;
    TerminalPrompt &m_prompt;
    quint64 m_shown = 0;
    bool m_wasAllowed = false;
};

} // namespace

int watchApprovals(const Host &host)
{
    const std::unique_ptr<TerminalPrompt> prompt = TerminalPrompt::open();
    if (!prompt)
        return fail({msg("Approval", "“cordon approvals watch” must run in the foreground of a terminal.")});
    ApprovalQueue queue(host, DecidedBy::Terminal);
    const Watcher watcher(queue, *prompt);
    QEventLoop loop;
    QObject::connect(prompt.get(), &TerminalPrompt::closed, &loop, &QEventLoop::quit);
    return serveQueue(queue, loop);
}

int serveQueue(ApprovalQueue &queue, QEventLoop &loop)
{
    QObject::connect(&queue, &ApprovalQueue::failed, &loop, [&](const Error &error) { loop.exit(fail(error)); });
    if (const Result<> started = queue.start(); !started)
        return fail(started.error());
    if (!queue.isListening())
        printNotice(msg("Approval", "Another approver has the queue. This one takes over when it ends."));
    return loop.exec();
}

} // namespace cordon::cli
