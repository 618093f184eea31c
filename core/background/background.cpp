#include "core/background/background.h"

#include "core/base/folders.h"
#include "core/process/outcome.h"
#include "core/process/signal_catcher.h"

#include <cerrno>
#include <csignal>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace cordon {
namespace {

volatile pid_t waitedCopy = 0;

void passToCopy(int number)
{
    const int savedError = errno;
    ::kill(waitedCopy, number);
    errno = savedError;
}

// The shell knows only the original, which must therefore stop when Ctrl-Z has stopped the copy.
void followCopy(int)
{
    const int savedError = errno;
    if (siginfo_t info{}; ::waitid(P_PID, waitedCopy, &info, WSTOPPED | WNOHANG) == 0 && info.si_pid == waitedCopy &&
                          info.si_code == CLD_STOPPED && info.si_status == SIGTSTP) {
        SignalCatcher::suspendSelf();
        ::kill(waitedCopy, SIGCONT);
    }
    errno = savedError;
}

void standInFor(pid_t copy)
{
    waitedCopy = copy;
    struct sigaction action {};
    action.sa_handler = passToCopy;
    for (const int number : signalsForCommand) {
        if (struct sigaction previous{}; ::sigaction(number, nullptr, &previous) == 0 && previous.sa_handler != SIG_IGN)
            ::sigaction(number, &action, nullptr);
    }
    action.sa_handler = followCopy;
    ::sigaction(SIGCHLD, &action, nullptr);
}

int awaitDetachment(pid_t copy, int line)
{
    unsigned char told = 0;
    ssize_t size = 0;
    while ((size = ::read(line, &told, 1)) < 0 && errno == EINTR) {
    }
    if (size == 1)
        return told;
    // Once the copy is reaped, its number may pass to another process.
    for (const int number : signalsForCommand)
        std::signal(number, SIG_IGN);
    int status = 0;
    while (::waitpid(copy, &status, 0) < 0) {
        if (errno != EINTR)
            return StatusFailed;
    }
    if (!WIFSIGNALED(status))
        return WEXITSTATUS(status);
    // A shell tells a program that died of Ctrl-C from one that exited with 130.
    std::signal(WTERMSIG(status), SIG_DFL);
    ::raise(WTERMSIG(status));
    return 128 + WTERMSIG(status);
}

// Whoever waits for one of these to close would wait for the whole run. Cordon's own are all close-on-exec.
void closeInheritedDescriptors()
{
    for (const FolderEntry &entry : listFolder("/dev/fd").valueOr({})) {
        if (const int descriptor = entry.name.toInt(); descriptor > STDERR_FILENO && ::fcntl(descriptor, F_GETFD) == 0)
            ::close(descriptor);
    }
}

} // namespace

Result<std::optional<int>> Background::split()
{
    const Message failure = msg("Running", "Cannot start the background process: %1");
    std::array<int, 2> ends{-1, -1};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return systemError(failure);
    const UniqueFd toCopy(ends[0]);
    m_original.reset(ends[1]);
    ::fcntl(m_original.get(), F_SETFD, FD_CLOEXEC);
    std::signal(SIGCHLD, SIG_DFL); // While it is ignored, the copy's status is thrown away.
    m_originalId = ::getpid();
    const pid_t copy = ::fork();
    if (copy < 0)
        return systemError(failure);
    if (copy > 0) {
        m_original.reset();
        standInFor(copy);
        return awaitDetachment(copy, toCopy.get());
    }
    m_originalEnded = std::make_unique<QSocketNotifier>(m_original.get(), QSocketNotifier::Read);
    QObject::connect(m_originalEnded.get(), &QSocketNotifier::activated, [] { ::_exit(StatusFailed); });
    return std::nullopt;
}

void Background::exitIfAbandoned() const
{
    if (pollfd hangUp{m_original.get(), POLLIN, 0}; ::poll(&hangUp, 1, 0) > 0)
        ::_exit(StatusFailed);
}

Result<> Background::storeOutputOf(const Host &host, const QString &id)
{
    Result<> started = m_output.emplace().start(host, id);
    if (!started)
        m_output.reset();
    return started;
}

void Background::detach(int status, bool keepInput)
{
    m_originalEnded.reset();
    wakeOriginal();
    ::setsid();
    const UniqueFd nothing(::open("/dev/null", O_RDWR | O_CLOEXEC));
    if (!keepInput || ::isatty(STDIN_FILENO))
        ::dup2(nothing.get(), STDIN_FILENO);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        ::dup2(m_output ? m_output->input() : nothing.get(), stream);
    closeInheritedDescriptors();
    const auto told = static_cast<unsigned char>(status);
    std::ignore = ::send(m_original.get(), &told, 1, MSG_NOSIGNAL);
    m_original.reset();
}

void Background::finish()
{
    wakeOriginal();
    m_output.reset();
}

// `cordon stop` continues only the copy of a run that Ctrl-Z has suspended.
void Background::wakeOriginal() const
{
    if (m_original && ::getppid() == m_originalId)
        ::kill(m_originalId, SIGCONT);
}

} // namespace cordon
