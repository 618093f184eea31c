#include "core/credentials/stand_in/outside_program.h"

#include "core/base/child_setup.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

namespace cordon {

namespace {

constexpr qsizetype mostKeptErrorBytes = 4096;
constexpr qsizetype mostAnswerBytes = 1 << 20;

// Returns the child's end. They are sockets, so that writing to a program that has ended raises no signal.
UniqueFd openChannel(UniqueFd &own)
{
    std::array<int, 2> ends{-1, -1};
#ifdef SOCK_CLOEXEC
    ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
#else
    ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
#endif
    own.reset(ends[0]);
    ::fcntl(own.get(), F_SETFL, O_NONBLOCK);
    return UniqueFd(ends[1]);
}

} // namespace

QString OutsideResult::lastWords() const
{
    QByteArrayList lines = errors.split('\n');
    lines.removeIf([](const QByteArray &line) { return line.trimmed().isEmpty() || line.startsWith("[GNUPG:]"); });
    return lines.isEmpty() ? QString() : QString::fromUtf8(lines.last().trimmed().left(300));
}

OutsideProgram::OutsideProgram(const QStringList &words, const QProcessEnvironment &environment, int stopSignal)
    : m_stopSignal(stopSignal), m_buffer(256 << 10, Qt::Uninitialized)
{
    const std::array<UniqueFd, 3> ends{openChannel(m_input), openChannel(m_output), openChannel(m_errors)};
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory("/");
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
    setChildSetup(m_process, [streams = std::array{ends[0].get(), ends[1].get(), ends[2].get()}] {
        ::setsid();
        for (int stream = 0; stream < 3; ++stream) {
            if (::dup2(streams[stream], stream) < 0)
                ::_exit(255);
        }
        sigset_t none; // The threads of the network block every signal.
        sigemptyset(&none);
        ::sigprocmask(SIG_SETMASK, &none, nullptr);
    });
    m_process.start(words.first(), words.mid(1));
    if (!m_process.waitForStarted()) {
        m_isAbandoned = true;
        m_lastErrors = (words.first() + ": " + m_process.errorString()).toUtf8();
    }
}

OutsideProgram::~OutsideProgram()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    ::kill(-pid_t(m_process.processId()), SIGKILL);
    m_process.waitForFinished();
}

OutsideResult OutsideProgram::call(const QStringList &words, const QProcessEnvironment &environment, int stopSignal,
                                   QByteArrayView input)
{
    QByteArray output;
    OutsideProgram program(words, environment, stopSignal);
    program.onOutput = [&](QByteArrayView bytes) { return output.append(bytes).size() <= mostAnswerBytes; };
    program.write(input);
    OutsideResult result = program.finish();
    result.output = output;
    return result;
}

// Returns whether there was anything.
bool OutsideProgram::readFrom(UniqueFd &source)
{
    const ssize_t count = ::recv(source.get(), m_buffer.data(), m_buffer.size(), 0);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        source.reset();
    if (count <= 0)
        return false;
    const QByteArrayView bytes = QByteArrayView(m_buffer).first(count);
    const bool isError = &source == &m_errors;
    if (isError)
        m_lastErrors = m_lastErrors.append(bytes).right(mostKeptErrorBytes);
    if (const Sink &sink = isError ? onErrors : onOutput; sink && !sink(bytes))
        m_isAbandoned = true;
    return true;
}

// Waits once for any of the descriptors, and returns the events of the one that was given.
short OutsideProgram::turn(int descriptor, short events, int milliseconds)
{
    std::array<pollfd, 4> watched{
        {{descriptor, events, 0}, {m_output.get(), POLLIN, 0}, {m_errors.get(), POLLIN, 0}, {m_stopSignal, POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), m_isAbandoned ? 0 : milliseconds);
    if (watched[2].revents != 0)
        readFrom(m_errors);
    if (watched[1].revents != 0)
        readFrom(m_output);
    m_isAbandoned = m_isAbandoned || watched[3].revents != 0;
    if (m_isAbandoned)
        m_output.reset();
    return watched[0].revents;
}

bool OutsideProgram::write(QByteArrayView bytes)
{
    while (!bytes.isEmpty() && isRunning()) {
        const ssize_t count = ::send(m_input.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count >= 0)
            bytes = bytes.sliced(count);
        else if (errno == EAGAIN || errno == EINTR)
            turn(m_input.get(), POLLOUT, -1);
        else
            break;
    }
    return bytes.isEmpty();
}

bool OutsideProgram::wait(int descriptor)
{
    return isRunning() && turn(descriptor, POLLIN, -1) != 0;
}

void OutsideProgram::catchUp()
{
    while (isRunning() && !m_isAbandoned && readFrom(m_output)) {
    }
}

OutsideResult OutsideProgram::finish()
{
    ::shutdown(m_input.get(), SHUT_WR);
    while (isRunning())
        wait();
    while (!m_isAbandoned && m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(20))
        turn(-1, 0, 0);
    // An agent that it started may keep this stream open, so its end is not waited for.
    while (!m_isAbandoned && readFrom(m_errors)) {
    }
    const bool hasExited = !m_isAbandoned && m_process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? m_process.exitCode() : 255, {}, m_lastErrors};
}

} // namespace cordon
