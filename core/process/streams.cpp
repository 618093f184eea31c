#include "core/process/streams.h"

#include "core/secrets/project_secrets.h"

#include <csignal>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>

namespace cordon {
namespace {

struct stat statusOf(int descriptor)
{
    struct stat status {};
    ::fstat(descriptor, &status);
    return status;
}

bool isSameStream(int first, int second)
{
    return statusOf(first).st_dev == statusOf(second).st_dev && statusOf(first).st_ino == statusOf(second).st_ino;
}

bool isConnectedUnixStream(int descriptor)
{
    sockaddr_storage peer{};
    socklen_t peerSize = sizeof peer;
    int type = 0;
    socklen_t typeSize = sizeof type;
    return ::getpeername(descriptor, reinterpret_cast<sockaddr *>(&peer), &peerSize) == 0 &&
           peer.ss_family == AF_UNIX && ::getsockopt(descriptor, SOL_SOCKET, SO_TYPE, &type, &typeSize) == 0 &&
           type == SOCK_STREAM;
}

// A descriptor leads to the host's own mounts and network. Through /proc/self/fd, a command could open a read-only file
// again for writing, or walk out from a folder; a network socket could be connected anew.
bool isSafeToShare(int descriptor)
{
    const struct stat status = statusOf(descriptor);
    if (S_ISREG(status.st_mode))
        return status.st_nlink == 0 || (::fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
    return S_ISFIFO(status.st_mode) || S_ISCHR(status.st_mode) || isConnectedUnixStream(descriptor);
}

} // namespace

Result<> Streams::prepare(Launch &launch)
{
    std::signal(SIGPIPE, SIG_IGN);
    launch.streams[0] = connectInput();
    // One pipe for both keeps the order of `2>&1`.
    const bool merged = isSameStream(STDOUT_FILENO, STDERR_FILENO);
    launch.streams[2] = connectOutput(STDERR_FILENO);
    const bool handOver = !m_copiesAll && !hasSecrets() && !::isatty(STDOUT_FILENO) && isSafeToShare(STDOUT_FILENO);
    launch.streams[1] = merged ? launch.streams[2] : handOver ? STDOUT_FILENO : connectOutput(STDOUT_FILENO);

    launch.userTerminal = m_userTerminal;
    launch.terminalIsRaw = m_keys == TerminalLink::Keys::Raw;
    return result();
}

Result<> Streams::prepareForHost(Launch &launch)
{
    if (!hasSecrets())
        return {};
    std::signal(SIGPIPE, SIG_IGN);
    launch.streams[2] = connectPipe(STDERR_FILENO);
    launch.streams[1] = isSameStream(STDOUT_FILENO, STDERR_FILENO) ? launch.streams[2] : connectPipe(STDOUT_FILENO);
    return result();
}

bool Streams::hasSecrets() const
{
    return m_secrets && !m_secrets->hasNone();
}

Result<> Streams::result() const
{
    if (m_failed)
        return systemError(msg("Run", "Cannot connect the command's streams: %1"));
    return {};
}

int Streams::connectInput()
{
    if (::isatty(STDIN_FILENO)) {
        m_userTerminal = STDIN_FILENO;
        const mode_t output = statusOf(STDOUT_FILENO).st_mode;
        m_keys = S_ISFIFO(output) || S_ISSOCK(output) ? TerminalLink::Keys::Lines : TerminalLink::Keys::Raw;
        return Launch::ownTerminal;
    }
    if (isSafeToShare(STDIN_FILENO))
        return STDIN_FILENO;
    Pipe pipe;
    m_failed = m_failed || !pipe.readEnd;
    m_inputStart = ::lseek(STDIN_FILENO, 0, SEEK_CUR);
    m_unreadInput = std::move(pipe.readEnd);
    m_input = std::make_unique<Pump>(Pump::Direction::ToCommand, STDIN_FILENO, std::move(pipe.writeEnd));
    return m_unreadInput.get();
}

int Streams::connectOutput(int stream)
{
    if (::isatty(stream) && (m_userTerminal < 0 || isSameStream(stream, m_userTerminal))) {
        m_userTerminal = m_userTerminal < 0 ? stream : m_userTerminal;
        m_screen = stream;
        // With other input, a command may still prompt on /dev/tty.
        if (m_keys == TerminalLink::Keys::None && ::tcgetpgrp(stream) >= 0)
            m_keys = TerminalLink::Keys::Lines;
        return Launch::ownTerminal;
    }
    return connectPipe(stream);
}

int Streams::connectPipe(int stream)
{
    Pipe pipe;
    m_failed = m_failed || !pipe.readEnd;
    m_outputs.push_back(
        std::make_unique<Pump>(Pump::Direction::FromCommand, stream, std::move(pipe.readEnd), m_secrets));
    return m_commandEnds.emplace_back(std::move(pipe.writeEnd)).get();
}

void Streams::attachTerminal(UniqueFd master)
{
    UniqueFd forOutput(::fcntl(master.get(), F_DUPFD_CLOEXEC, 3));
    ::fcntl(master.get(), F_SETFL, O_NONBLOCK);
    // The user's terminal turns raw before the first output, which the command's own has processed already.
    m_terminal = std::make_unique<TerminalLink>(m_userTerminal, m_keys, std::move(master));
    m_outputs.push_back(std::make_unique<Pump>(Pump::Direction::FromCommand, m_screen < 0 ? m_userTerminal : m_screen,
                                               std::move(forOutput), m_secrets));
}

QByteArray Streams::finish()
{
    return endCommand(&Pump::finish);
}

QByteArray Streams::pause()
{
    return endCommand(&Pump::pause);
}

void Streams::resume()
{
    for (const std::unique_ptr<Pump> &output : m_outputs)
        output->resume(STDERR_FILENO);
}

QByteArray Streams::endCommand(void (Pump::*endOutput)())
{
    started();
    if (m_input) {
        m_input->finish();
        // What the command did not read is left for the next one, as in `while read …; do …; done < file`.
        if (int unread = 0; m_inputStart >= 0 && ::ioctl(m_unreadInput.get(), FIONREAD, &unread) == 0)
            ::lseek(STDIN_FILENO, m_inputStart + m_input->bytesDelivered() - unread, SEEK_SET);
        m_input.reset();
    }
    QByteArray errors;
    for (const std::unique_ptr<Pump> &output : m_outputs) {
        (output.get()->*endOutput)();
        errors += output->kept() + '\n';
    }
    m_terminal.reset();
    return errors.trimmed();
}

} // namespace cordon
