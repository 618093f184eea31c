#include "core/process/host_job.h"
#include "core/base/child_setup.h"

#include "core/base/pipe.h"

#include <QProcess>
#include <cerrno>
#include <csignal>
#include <sys/wait.h>

extern char **environ; // NOLINT(readability-redundant-declaration): not every system's unistd.h declares it.

namespace cordon {
namespace {

std::vector<char *> execList(QByteArrayList &strings)
{
    std::vector<char *> pointers;
    for (QByteArray &text : strings)
        pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

// The foreground process group of the controlling terminal, or -1 without one.
pid_t foregroundGroup()
{
    const UniqueFd terminal(::open("/dev/tty", O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    return ::tcgetpgrp(terminal.get());
}

// Agents end a command by killing its process group. In a group of its own the command would escape that, so a shell
// waits beside it and ends the group if this process goes without a word.
void leaveWatchdog(int lifeline)
{
    if (::fork() != 0) {
        ::wait(nullptr);
        return;
    }
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGTSTP})
        std::signal(number, SIG_IGN);
    ::dup2(lifeline, STDIN_FILENO);
    ::close(STDOUT_FILENO);
    ::close(STDERR_FILENO);
    // Detached, so that the command does not find a child that it never started.
    ::execl("/bin/sh", "sh", "-c", "exec 3<&0; { read -r _ <&3 || kill -s KILL 0; } &", nullptr);
    ::_exit(1);
}

// AddressSanitizer's marks on this frame would stay in the stack that the child shares with its parent.
[[noreturn, gnu::no_sanitize_address]] void becomeCommand(char *const *arguments, char **variables, int errorPipe)
{
    // Qt restores the signals only after the child's set-up, which never returns.
    std::signal(SIGPIPE, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);

    environ = variables;
    ::execvp(arguments[0], arguments);
    const int error = errno;
    std::ignore = ::write(errorPipe, &error, sizeof error);
    ::_exit(127);
}

class HostJob : public Job {
public:
    explicit HostJob(bool hasOwnSession) : m_hasOwnSession(hasOwnSession) {}

    ~HostJob() override
    {
        m_process.disconnect(this);
        if (m_process.state() != QProcess::NotRunning)
            HostJob::kill();
        m_process.waitForFinished();
    }

    Result<> start(const Launch &launch, const std::function<void()> &prepare)
    {
        QByteArrayList arguments = launch.arguments;
        QByteArrayList variables = launch.variables();
        const std::vector<char *> argumentList = execList(arguments);
        std::vector<char *> variableList = execList(variables);
        // QProcess takes only text, and arguments need not be. So the child executes the command by itself.
        setChildSetup(m_process, [&] {
            if (m_hasOwnGroup && (m_hasOwnSession ? ::setsid() : ::setpgid(0, 0)) >= 0)
                leaveWatchdog(m_lifeline.readEnd.get());
            prepare();
            becomeCommand(argumentList.data(), variableList.data(), m_execError.writeEnd.get());
        });
        m_process.setWorkingDirectory(launch.folder);
        m_process.setProcessChannelMode(QProcess::ForwardedChannels);
        m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
        // The child shares this process's memory until it executes, and so changes `environ` here too.
        char **const ownVariables = environ;
        m_process.start("/bin/sh", QStringList());
        environ = ownVariables;
        if (!m_process.waitForStarted())
            return Error{
                msg("Run", "Cannot start %1: %2").arg(QString::fromUtf8(arguments[0])).arg(m_process.errorString())};
        m_execError.writeEnd.reset();
        connect(&m_process, &QProcess::finished, this, [this, program = launch.arguments.first()] { finish(program); });
        return {};
    }

    void sendSignal(int number) override
    {
        // In this process's group, the command gets these from the terminal itself.
        const bool isFromTerminal = number == SIGINT || number == SIGQUIT || number == SIGTSTP || number == SIGWINCH;
        const auto process = static_cast<pid_t>(m_process.processId());
        if (process > 0 && (m_hasOwnGroup || !isFromTerminal || foregroundGroup() != ::getpgrp()))
            ::kill(m_hasOwnGroup ? -process : process, number);
    }

    void kill() override { sendSignal(SIGKILL); }

private:
    void finish(const QByteArray &program)
    {
        if (!m_hasOwnSession)
            std::ignore = ::write(m_lifeline.writeEnd.get(), "\n", 1);
        m_lifeline.writeEnd.reset();
        if (int error = 0; ::read(m_execError.readEnd.get(), &error, sizeof error) > 0) {
            emit finished(JobEnd::notStarted(program, error));
            return;
        }
        const bool exited = m_process.exitStatus() == QProcess::NormalExit;
        emit finished({exited ? JobEnd::Kind::Exited : JobEnd::Kind::Signalled, m_process.exitCode(), {}});
    }

    const bool m_hasOwnSession;
    // Under a terminal the command stays in this process's group, so that it can use the terminal as usual.
    const bool m_hasOwnGroup = m_hasOwnSession || foregroundGroup() < 0;
    Pipe m_lifeline;
    Pipe m_execError;
    QProcess m_process;
};

Result<std::unique_ptr<Job>> startJob(const Launch &launch, bool hasOwnSession, const std::function<void()> &prepare)
{
    auto job = std::make_unique<HostJob>(hasOwnSession);
    if (const Result<> started = job->start(launch, prepare); !started)
        return started.error();
    return std::unique_ptr<Job>(std::move(job));
}

} // namespace

Result<std::unique_ptr<Job>> startOnHost(const Launch &launch)
{
    return startJob(launch, false, [&] {
        for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
            if (launch.streams.at(stream) != stream && ::dup2(launch.streams.at(stream), stream) < 0)
                ::_exit(1);
        }
    });
}

Result<std::unique_ptr<Job>> startInOwnSession(const Launch &launch, const std::function<void()> &prepare)
{
    return startJob(launch, true, prepare);
}

} // namespace cordon
