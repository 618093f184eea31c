#include "core/background/background.h"

#include "core/base/folders.h"
#include "core/process/outcome.h"

#include <cerrno>
#include <csignal>
#include <sys/socket.h>
#include <sys/wait.h>

namespace cordon {
namespace {

int awaitDetachment(pid_t copy, int line)
{
    char word = 0;
    ssize_t size = 0;
    while ((size = ::read(line, &word, 1)) < 0 && errno == EINTR) {
    }
    if (size == 1)
        return 0;
    int status = 0;
    while (::waitpid(copy, &status, 0) < 0) {
        if (errno != EINTR)
            return StatusFailed;
    }
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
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
    const pid_t copy = ::fork();
    if (copy < 0)
        return systemError(failure);
    if (copy > 0) {
        m_original.reset();
        return awaitDetachment(copy, toCopy.get());
    }
    m_output.emplace();
    m_originalEnded = std::make_unique<QSocketNotifier>(m_original.get(), QSocketNotifier::Read);
    QObject::connect(m_originalEnded.get(), &QSocketNotifier::activated, [] { ::_exit(StatusFailed); });
    return std::nullopt;
}

void Background::detach(bool keepInput)
{
    m_originalEnded.reset();
    ::setsid();
    const UniqueFd nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
    if (!keepInput || ::isatty(STDIN_FILENO))
        ::dup2(nothing.get(), STDIN_FILENO);
    ::dup2(m_output->input(), STDOUT_FILENO);
    ::dup2(m_output->input(), STDERR_FILENO);
    closeInheritedDescriptors();
    std::ignore = ::send(m_original.get(), "", 1, MSG_NOSIGNAL);
    m_original.reset();
}

} // namespace cordon
