#include "core/run/survivors.h"

#include "core/audit/log.h"
#include "core/background/run_access.h"
#include "core/gate/write_gate.h"
#include "core/network/run_network.h"
#include "core/process/supervisor.h"
#include "core/run/refused_writes.h"
#include "core/run/run_findings.h"
#include "core/sandbox/file_blocks.h"
#include "core/sandbox/violation_record.h"
#include "core/session/session.h"
#include "core/workspace/context.h"

#include <QTimer>
#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

namespace cordon {
namespace {

constexpr std::chrono::seconds lookInterval{2};
constexpr qsizetype mostViolationsOfRun = 1000;
constexpr qsizetype mostRequestBytes = 4096;
constexpr qsizetype mostListenersNamed = 10;

QString keyOfViolation(const Violation &violation)
{
    return QString::number(static_cast<int>(violation.kind)) + u' ' + violation.target;
}

void answerRunListRequest(int socket, const Workers &workers, const RunAccess &runs, const QString &session)
{
    ::fcntl(socket, F_SETFL, O_NONBLOCK);
    QByteArray request;
    for (std::array<char, 512> buffer; !request.endsWith('\n');) {
        const ssize_t size = workers.wait(socket, POLLIN) ? ::read(socket, buffer.data(), buffer.size()) : 0;
        if (size <= 0 || request.size() > mostRequestBytes)
            return;
        request.append(buffer.data(), size);
    }
    const QByteArray reply = runs.answer(session, request);
    for (qsizetype sent = 0; sent < reply.size() && workers.wait(socket, POLLOUT);) {
        const ssize_t size = ::send(socket, reply.constData() + sent, reply.size() - sent, MSG_NOSIGNAL);
        if (size < 0 && errno != EAGAIN)
            return;
        sent += std::max<ssize_t>(size, 0);
    }
}

} // namespace

void Survivors::stay(const RunOutcome &outcome)
{
    m_id = outcome.run;
    for (const Violation &violation : outcome.violations)
        m_known << keyOfViolation(violation);
    if (!m_parts.run.handBack())
        m_parts.supervisor.terminate();
    m_parts.streams.resume();

    QTimer timer;
    timer.callOnTimeout([this] {
        reportRefusals();
        if (m_parts.run.session.isIdle())
            m_parts.supervisor.terminate();
    });
    timer.start(lookInterval);
    const Message problem = m_parts.supervisor.awaitSurvivors();
    timer.stop();

    m_parts.network.finish();
    const WriteGate::Summary summary = m_parts.gate.finish();
    m_parts.streams.finish();
    reportRefusals();
    report(m_parts.findings.ofGatedRun(m_parts.gate, summary.approved));
    if (const Message &reason = summary.stop.isEmpty() ? problem : summary.stop; !reason.isEmpty())
        report({{ViolationKind::Policy, m_id, reason}});
    for (const Message &notice : summary.notices)
        m_parts.run.request.notify(notice);
}

void Survivors::reportRefusals()
{
    const WriteGate::Summary summary = m_parts.gate.summary();
    report(m_parts.supervisor.violations() + m_parts.network.violations() + summary.unapproved);
    // No exit status tells which of them mattered, so each one counts that would have worked on the host.
    for (; m_refusedWrites < summary.refused.size(); ++m_refusedWrites)
        report(chooseFileRefusals({}, {summary.refused[m_refusedWrites]}, true, m_parts.search));
}

void Survivors::report(const QList<Violation> &violations)
{
    for (const Violation &violation : violations) {
        const QString key = keyOfViolation(violation);
        if (m_known.contains(key) || (m_known.size() >= mostViolationsOfRun && isRefusal(violation.kind)))
            continue;
        m_known << key;
        if (const Result<> recorded = m_parts.run.log.append(recordOfRun(violation, m_id)); !recorded)
            m_parts.run.request.notify(recorded.error().message());
        for (const Message &line : violation.lines())
            m_parts.run.request.notify(line);
    }
}

void serveRunList(const Execution &run, Job &job, RunNetwork &network)
{
    QObject::connect(&job, &Job::runListReached, [&run, &workers = network.workers()](int descriptor) {
        UniqueFd socket(descriptor);
        workers.start(socket, [&run, &workers](UniqueFd own) {
            answerRunListRequest(own.get(), workers, {run.context.host, run.backend}, run.session.id());
        });
    });
}

QList<Message> noticesOnProcesses(const Execution &run, const RunOutcome &outcome)
{
    QList<Message> notices;
    if (outcome.leftBehind == LeftBehind::Ended) {
        notices << msg("Run", "The processes that the command left running were ended with it. To keep a server "
                              "running, start it as the whole command of “cordon run --background”.");
    }
    const QString command = run.request.commandText();
    if (run.request.session.isEmpty() || (!command.contains(u"lsof") && !command.contains(u"fuser")))
        return notices;
    for (const LiveRun &other : withProcesses(listRunsOf(run.context.host, run.session.id()), run.backend)) {
        for (const RunProcess &process : other.run.id == outcome.run ? QList<RunProcess>() : other.processes) {
            for (const int port : process.ports) {
                notices << msg("Run", "lsof and fuser cannot see into other runs. Port %1 belongs to process %2 (%3). "
                                      "End it with “kill %2” or “cordon stop %4”.")
                               .arg(QString::number(port))
                               .arg(QString::number(process.idInside))
                               .arg(process.command.left(60))
                               .arg(other.run.id);
            }
        }
    }
    return notices.mid(0, mostListenersNamed);
}

} // namespace cordon
