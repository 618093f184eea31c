#include "app/center/run/window_run.h"

#include "app/i18n/language.h"
#include "core/base/child_setup.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/process/outcome.h"
#include "core/process/signal_catcher.h"
#include "core/run/direct_request.h"
#include "core/run/request.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace cordon::center {
namespace {

QProcessEnvironment withOwnTerminal(QProcessEnvironment environment)
{
    environment.insert("TERM", "xterm-256color");
    environment.insert("COLORTERM", "truecolor");
    environment.remove("LINES");
    environment.remove("COLUMNS");
    return environment;
}

} // namespace

Result<std::unique_ptr<WindowRun>> WindowRun::start(const Host &host, const QString &workspace, const QString &command,
                                                    Way way, QSize terminalSize)
{
    auto run = std::make_unique<WindowRun>(command, way, terminalSize);
    if (const Result<> opened = run->m_device.open(run->m_terminal); !opened)
        return opened.error();
    run->m_process.setWorkingDirectory(workspace);
    if (const Result<> created = run->createReportFile(host); !created)
        return created.error();
    const Result<> started =
        way == Way::Direct ? run->startDirectly(host, workspace) : run->startUnderPolicy(host, workspace);
    if (!started)
        return started.error();
    return run;
}

WindowRun::WindowRun(QString command, Way way, QSize terminalSize)
    : m_command(std::move(command)), m_way(way), m_terminal(Terminal::Source::PseudoTerminal, terminalSize),
      m_report(std::make_unique<Json>())
{
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    // A session of its own has its own terminal, and is a group that can be ended as one.
    setChildSetup(m_process, [this] {
        ::setsid();
        m_device.attachChild();
    });
    connect(&m_process, &QProcess::finished, this, &WindowRun::finish);
    connect(&m_stopReminder, &QTimer::timeout, this, [this] { sendSignal(stopRequestSignal, false); });
    m_grace.setSingleShot(true);
    m_grace.setInterval(3000);
    connect(&m_grace, &QTimer::timeout, this, [this] { sendSignal(SIGKILL, true); });
}

WindowRun::~WindowRun()
{
    blockSignals(true);
    stop();
    if (isRunning() && !m_process.waitForFinished(1000)) {
        sendSignal(SIGKILL, true);
        m_process.waitForFinished();
    }
}

Result<> WindowRun::createReportFile(const Host &host)
{
    // Among Cordon's own files, the command cannot write its own report.
    if (Result<> made = makePrivateFolder(host.cacheFolder); !made)
        return made;
    m_reportFile.setFileTemplate(host.cacheFolder + "/report-XXXXXX");
    if (!m_reportFile.open())
        return Error{Message::verbatim(m_reportFile.errorString()), host.cacheFolder};
    return {};
}

Result<> WindowRun::startUnderPolicy(const Host &host, const QString &workspace)
{
    QProcessEnvironment environment = withOwnTerminal(host.environment);
    environment.insert(languageVariable, installedLanguage());
    m_process.setProcessEnvironment(environment);
    return launch(siblingProgram("cordon"), {"run", "--workspace", workspace, "--agent", windowAgentName, "--report",
                                             m_reportFile.fileName(), "-c", m_command});
}

Result<> WindowRun::startDirectly(const Host &host, const QString &workspace)
{
    std::array<int, 2> ends{-1, -1};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return systemError(msg("Run", "Cannot connect the command's streams: %1"));
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    m_directRequest.setSocketDescriptor(ends[0]);
    const UniqueFd childEnd(ends[1]);
    setChildSetup(m_process, [this, input = childEnd.get()] {
        ::setsid();
        m_device.attachChild();
        ::dup2(input, STDIN_FILENO);
    });
    m_process.setProcessEnvironment(withOwnTerminal(host.environment));
    if (Result<> launched = launch(directProgram(), {}); !launched)
        return launched;
    const DirectRequest request{m_command, workspace, windowAgentName, m_reportFile.fileName(), installedLanguage()};
    m_directRequest.write(request.serialized());
    m_directRequest.disconnectFromServer(); // It closes once everything has been written.
    return {};
}

Result<> WindowRun::launch(const QString &program, const QStringList &arguments)
{
    m_process.start(program, arguments);
    if (!m_process.waitForStarted())
        return Error{msg("Run", "Cannot start %1: %2").arg(program).arg(m_process.errorString())};
    m_processId = m_process.processId();
    return {};
}

void WindowRun::stop()
{
    if (!isRunning() || m_grace.isActive())
        return;
    // SIGTERM also ends a run that waits for an answer. A direct run never waits, and its supervisor is left to send
    // both signals, so that the end is recorded even if the command has to be killed.
    if (m_way == Way::Direct) {
        sendSignal(stopRequestSignal, false);
        m_stopReminder.start(100); // The request is ignored until the command has started.
    } else {
        sendSignal(SIGTERM, false);
    }
    m_grace.start();
}

void WindowRun::sendSignal(int number, bool toGroup)
{
    if (const auto process = static_cast<pid_t>(m_process.processId()); process > 0)
        ::kill(toGroup ? -process : process, number);
}

void WindowRun::finish()
{
    // What a stopped command left behind in its group gets no more time than the command took.
    if (m_grace.isActive())
        ::kill(-static_cast<pid_t>(m_processId), SIGKILL);
    m_grace.stop();
    m_stopReminder.stop();
    m_device.close();
    const bool exited = m_process.exitStatus() == QProcess::NormalExit;
    const RunOutcome outcome{exited ? RunOutcome::Kind::Exited : RunOutcome::Kind::Signalled, m_process.exitCode()};
    *m_report = {{"status", outcome.status()}, {"outcome", outcome.kindName()}};
    if (const auto text = readFileIfPresent(m_reportFile.fileName(), 16 << 20); text && *text) {
        *m_report = parseJson(**text).valueOr(*m_report); // A run that was killed leaves it empty.
        m_reportFile.remove();
    }
    emit ended();
}

} // namespace cordon::center
