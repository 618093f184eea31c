#include "core/mcp/processes.h"

#include "core/background/run_list.h"
#include "core/background/run_output.h"
#include "core/base/json.h"
#include "core/mcp/excerpt.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <cerrno>

namespace cordon::mcp {
namespace {

using namespace std::chrono_literals;

// Repeats `step` until it finishes the call.
std::unique_ptr<ToolCall> polling(std::function<void(ToolCall &)> step)
{
    auto call = std::make_unique<ToolCall>();
    step(*call);
    auto *timer = new QTimer(call.get());
    QObject::connect(timer, &QTimer::timeout, call.get(), [step = std::move(step), &waiting = *call] {
        if (!waiting.isFinished())
            step(waiting);
    });
    timer->start(25ms);
    return call;
}

bool isStillRunning(const Host &host, const QString &id)
{
    return findRun(host, id).valueOr({}).isRunning;
}

} // namespace

Processes::~Processes()
{
    // All are asked first, so that their periods of grace overlap. What cannot be stopped stays in `cordon ps`.
    for (const auto &[id, process] : m_processes)
        std::ignore = requestStop(m_host, id);
    for (const auto &[id, process] : m_processes)
        std::ignore = stopRun(m_host, id);
}

void Processes::add(const QString &id, UniqueFd input)
{
    ::fcntl(input.get(), F_SETFL, O_NONBLOCK);
    m_processes[id].input = std::move(input);
}

int Processes::countRunning()
{
    int running = 0;
    for (auto &[id, process] : m_processes) {
        if (isStillRunning(m_host, id))
            ++running;
        else
            process.input.reset();
    }
    return running;
}

std::unique_ptr<ToolCall> Processes::read(const QString &id, std::chrono::milliseconds wait)
{
    return polling(
        [this, id, deadline = QDeadlineTimer(wait)](ToolCall &call) { report(call, id, !deadline.hasExpired()); });
}

std::unique_ptr<ToolCall> Processes::write(const QString &id, const QByteArray &bytes, bool close)
{
    Process &process = m_processes.at(id);
    if (process.isBeingWritten)
        return polling([](ToolCall &call) { call.fail("An earlier write to this process is still under way."); });
    auto writing =
        polling([&process, bytes, close, sent = qsizetype(0), deadline = QDeadlineTimer(5s)](ToolCall &call) mutable {
            const ssize_t size = ::write(process.input.get(), bytes.constData() + sent, bytes.size() - sent);
            if (size < 0 && errno != EAGAIN && errno != EINTR)
                return call.fail("The process has ended, its input is closed, or it runs outside the sandbox.");
            sent += std::max<ssize_t>(size, 0);
            if (sent < bytes.size() && !deadline.hasExpired())
                return;
            if (sent == bytes.size() && close)
                process.input.reset();
            call.finish(QString("Wrote %1 of %2 bytes.").arg(sent).arg(bytes.size()), {{"written", sent}},
                        sent < bytes.size());
        });
    process.isBeingWritten = !writing->isFinished();
    if (process.isBeingWritten)
        QObject::connect(writing.get(), &ToolCall::finished, [&process] { process.isBeingWritten = false; });
    return writing;
}

std::unique_ptr<ToolCall> Processes::stop(const QString &id)
{
    return polling([this, id, deadline = QDeadlineTimer(15s)](ToolCall &call) {
        if (const Result<> asked = requestStop(m_host, id); !asked)
            call.fail(asked.error().message().english());
        else if (deadline.hasExpired() || !isStillRunning(m_host, id))
            report(call, id, false);
    });
}

void Processes::report(ToolCall &call, const QString &id, bool onlyNews)
{
    Process &process = m_processes.at(id);
    // The state is read first, so that all the output of a run that has ended is there.
    const Result<RunInfo> run = findRun(m_host, id);
    const Result<RunOutput> output = run ? readRunOutput(m_host, id, process.position) : run.error();
    if (!output)
        return call.fail(output.error().message().english());
    if (onlyNews && run->isRunning && output->bytes.isEmpty())
        return;
    process.position = output->end;
    Excerpt excerpt;
    excerpt.append(QString(process.decoder(output->bytes)).toUtf8());
    const QString lost = output->skipped > 0 ? QString("[… %1 bytes left out …]\n").arg(output->skipped) : QString();
    const std::optional<int> status = run->status;
    const QString state = run->isRunning ? "still running" : status ? QString("exit status %1").arg(*status) : "killed";
    call.finish(lost + excerpt.text() + "\n[" + state + u']', {{"id", id},
                                                               {"output", excerpt.text()},
                                                               {"omittedBytes", output->skipped + excerpt.omitted()},
                                                               {"running", run->isRunning},
                                                               {"status", status ? Json(*status) : Json()}});
}

} // namespace cordon::mcp
