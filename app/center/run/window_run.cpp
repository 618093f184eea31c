#include "app/center/run/window_run.h"

#include "app/i18n/language.h"
#include "core/base/child_setup.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/process/outcome.h"
#include "core/session/session.h"

#include <csignal>

namespace cordon::center {

Result<std::unique_ptr<WindowRun>> WindowRun::start(const Host &host, const QString &workspace, const QString &command,
                                                    Way way)
{
    auto run = std::make_unique<WindowRun>(command, way);
    run->m_process.setWorkingDirectory(workspace);
    const Result<> started =
        way == Way::Direct ? run->startDirectly(host, workspace) : run->startUnderPolicy(host, workspace);
    if (!started)
        return started.error();
    return run;
}

WindowRun::WindowRun(QString command, Way way)
    : m_command(std::move(command)), m_way(way), m_report(std::make_unique<Json>())
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    // Away from the terminal that the window may have been started from, and in a group that can be ended as one.
    setChildSetup(m_process, [] { ::setsid(); });
    connect(&m_process, &QProcess::readyRead, this, [this] { keepOutput(m_process.readAll()); });
    connect(&m_process, &QProcess::finished, this, &WindowRun::finish);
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

Result<> WindowRun::startUnderPolicy(const Host &host, const QString &workspace)
{
    // Among Cordon's own files, the command cannot write its own report.
    if (Result<> made = makePrivateFolder(host.cacheFolder); !made)
        return made;
    m_reportFile.setFileTemplate(host.cacheFolder + "/report-XXXXXX");
    if (!m_reportFile.open())
        return Error{Message::verbatim(m_reportFile.errorString()), host.cacheFolder};
    QProcessEnvironment environment = host.environment;
    environment.insert(languageVariable, installedLanguage());
    m_process.setProcessEnvironment(environment);
    return launch(siblingProgram("cordon"), {"run", "--workspace", workspace, "--agent", agentName, "--report",
                                             m_reportFile.fileName(), "-c", m_command});
}

Result<> WindowRun::startDirectly(const Host &host, const QString &workspace)
{
    const Result<Session> session = Session::open(host, {}, workspace);
    if (!session)
        return session.error();
    m_log.emplace(host, session->id(), workspace);
    m_runId = newRunId();
    const Result<> recorded = m_log->append("command", {{"run", m_runId},
                                                        {"command", m_command},
                                                        {"folder", workspace},
                                                        {"agent", agentName},
                                                        {"decision", "allow"},
                                                        {"rule", ""},
                                                        {"source", ""},
                                                        {"decidedBy", "direct"},
                                                        {"sandboxed", false}});
    if (!recorded) {
        return Error{msg("Run", "The command did not run, because it could not be recorded. %1")
                         .arg(recorded.error().message())};
    }
    m_process.setProcessEnvironment(host.environment);
    Result<> launched = launch("bash", {"--noprofile", "--norc", "-c", "--", m_command});
    if (!launched)
        std::ignore = m_log->append("exit", {{"run", m_runId}, {"status", StatusFailed}, {"outcome", "failed"}});
    return launched;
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
    sendSignal(SIGTERM, m_way == Way::Direct); // `cordon run` passes it on itself.
    m_grace.start();
}

void WindowRun::sendSignal(int number, bool toGroup)
{
    if (const auto process = static_cast<pid_t>(m_process.processId()); process > 0)
        ::kill(toGroup ? -process : process, number);
}

void WindowRun::keepOutput(const QByteArray &bytes)
{
    m_outputSize += bytes.size();
    m_output += bytes;
    if (m_output.size() > 2 * outputKept)
        m_output = m_output.last(outputKept);
}

QByteArray WindowRun::outputFrom(qint64 position) const
{
    return m_output.right(std::min<qint64>(m_outputSize - position, outputKept));
}

void WindowRun::finish()
{
    // What a stopped command left behind in its group gets no more time than the command took.
    if (m_grace.isActive())
        ::kill(-static_cast<pid_t>(m_processId), SIGKILL);
    m_grace.stop();
    keepOutput(m_process.readAll());
    const bool exited = m_process.exitStatus() == QProcess::NormalExit;
    const RunOutcome outcome{exited ? RunOutcome::Kind::Exited : RunOutcome::Kind::Signalled, m_process.exitCode()};
    *m_report = {{"status", outcome.status()}, {"outcome", outcome.kindName()}};
    if (m_log) {
        m_report->update({{"run", m_runId}, {"milliseconds", m_started.msecsTo(QDateTime::currentDateTimeUtc())}});
        if (const Result<> recorded = m_log->append("exit", *m_report); !recorded)
            keepOutput(recorded.error().text().toUtf8());
    } else if (const auto text = readFileIfPresent(m_reportFile.fileName(), 16 << 20); text && *text) {
        *m_report = parseJson(**text).valueOr(*m_report); // A run that was killed leaves it empty.
        m_reportFile.remove();
    }
    emit ended();
}

} // namespace cordon::center
