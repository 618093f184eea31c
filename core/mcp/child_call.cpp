#include "core/mcp/child_call.h"

#include "core/base/child_setup.h"
#include "core/process/supervisor.h"

#include <QTimer>

namespace cordon::mcp {

ChildCall::ChildCall(const Host &host, const QString &folder, Conclusion conclude)
{
    m_process.setProcessEnvironment(host.environment);
    m_process.setWorkingDirectory(folder);
    m_process.setStandardInputFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::readyRead, this, [this] { m_output.append(m_process.readAll()); });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            fail("Cordon could not be started: " + m_process.errorString());
    });
    connect(&m_process, &QProcess::finished, this, [this, conclude = std::move(conclude)](int code) {
        m_output.append(m_process.readAll());
        conclude(*this, m_process.exitStatus() == QProcess::NormalExit ? code : int(StatusFailed));
    });
}

ChildCall::~ChildCall()
{
    m_process.disconnect(this);
}

void ChildCall::start(const QString &program, const QStringList &arguments, bool merges, int input)
{
    if (merges)
        m_process.setProcessChannelMode(QProcess::MergedChannels);
    else
        m_process.setReadChannel(QProcess::StandardError);
    // In a session of its own, no command gets at the client's terminal.
    setChildSetup(m_process, [input] {
        ::setsid();
        if (input >= 0)
            ::dup2(input, STDIN_FILENO);
    });
    m_process.start(program, arguments);
}

void ChildCall::cancel()
{
    const auto child = static_cast<pid_t>(m_process.processId());
    if (std::exchange(m_wasCancelled, true) || child <= 0)
        return;
    // The first ends a command that runs, with all its processes. The second ends a wait for approval.
    ::kill(child, stopRequestSignal);
    m_process.terminate();
    QTimer::singleShot(3 * Supervisor::gracePeriod, &m_process, &QProcess::kill);
}

QString ChildCall::activity() const
{
    const QString line = m_output.lastLine();
    return line.isEmpty() ? "Running." : line;
}

} // namespace cordon::mcp
