#include "core/process/supervisor.h"

#include "core/base/wait_for.h"
#include <QEventLoop>

namespace cordon {
namespace {

RunOutcome::Kind outcomeKind(JobEnd::Kind kind)
{
    switch (kind) {
    case JobEnd::Kind::Exited:
        return RunOutcome::Kind::Exited;
    case JobEnd::Kind::Signalled:
        return RunOutcome::Kind::Signalled;
    case JobEnd::Kind::NotFound:
        return RunOutcome::Kind::NotFound;
    case JobEnd::Kind::Failed:
        break;
    }
    return RunOutcome::Kind::Failed;
}

} // namespace

Supervisor::Supervisor(Streams &streams, std::chrono::milliseconds timeout)
    : m_streams(streams), m_timeout(timeout), m_signals([this](int signal) { forward(signal); })
{
}

void Supervisor::await(Job &job, RunOutcome &outcome)
{
    m_job = &job;
    const QObject scope;
    QObject::connect(&job, &Job::terminalOpened, &scope,
                     [this](int master) { m_streams.attachTerminal(UniqueFd(master)); });
    QObject::connect(&job, &Job::blocked, &m_connections,
                     [this](const Violation &violation) { m_violations << violation; });
    QObject::connect(&job, &Job::callerEnded, &m_connections, [this] { terminate(); });
    QObject::connect(&job, &Job::finished, &m_connections, [this](const JobEnd &end) {
        m_end = end;
        m_job = nullptr;
    });
    QObject::connect(&job, &Job::suspended, &scope, [this] {
        // Ctrl-Z on the command's own terminal. Without one, nobody would be there to continue this process.
        if (m_streams.terminal())
            suspend();
    });

    bool timedOut = false;
    if (m_timeout.count() > 0) {
        QTimer::singleShot(m_timeout, Qt::PreciseTimer, &scope, [&] {
            timedOut = true;
            terminate();
        });
    }

    QEventLoop loop;
    std::optional<JobEnd> commandEnd;
    for (const auto signal : {&Job::commandEnded, &Job::finished}) {
        QObject::connect(&job, signal, &loop, [&](const JobEnd &end) {
            commandEnd = end;
            loop.quit();
        });
    }
    loop.exec();
    const JobEnd end = commandEnd.value_or(JobEnd());
    outcome.violations << m_violations;
    outcome.leftBehind = !m_end ? LeftBehind::Kept : end.endedOthers ? LeftBehind::Ended : LeftBehind::Nothing;
    outcome.kind = timedOut ? RunOutcome::Kind::TimedOut : outcomeKind(end.kind);
    outcome.code = end.code;
    outcome.tookInterrupt = end.kind == JobEnd::Kind::Signalled && end.code == SIGINT && m_streams.terminal() &&
                            m_streams.terminal()->passedInterrupt();
    const QString seconds = QString::number(std::chrono::duration<double>(m_timeout).count());
    outcome.message =
        timedOut ? msg("Run", "The command was stopped at its time limit of %1 s.").arg(seconds) : end.problem;
}

Message Supervisor::awaitSurvivors()
{
    return (m_job ? waitFor(*m_job, &Job::finished) : m_end.value_or(JobEnd())).problem;
}

void Supervisor::forward(int signal)
{
    if (!m_job)
        return;
    if (signal == stopRequestSignal) {
        terminate();
        return;
    }
    if (signal == SIGWINCH && m_streams.terminal()) {
        m_streams.terminal()->copySize();
        return;
    }
    m_job->sendSignal(signal);
    if (signal == SIGTSTP && !m_streams.terminal())
        suspend();
}

void Supervisor::terminate()
{
    if (!m_job || std::exchange(m_isTerminating, true))
        return;
    m_job->sendSignal(SIGTERM);
    m_job->sendSignal(SIGCONT);
    QTimer::singleShot(gracePeriod, m_job, &Job::kill);
}

void Supervisor::suspend()
{
    if (m_streams.terminal())
        m_streams.terminal()->release();
    SignalCatcher::suspendSelf();
    m_job->sendSignal(SIGCONT);
}

} // namespace cordon
