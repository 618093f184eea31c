#include "core/network/stream.h"

#include "core/network/sockets.h"
#include "core/network/workers.h"

#include <array>
#include <cerrno>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>

namespace cordon {
namespace {

/// How long the bytes that are under way may take once the run has ended, or once one side has broken off.
constexpr int millisecondsAfterRun = 2000;
constexpr int millisecondsAfterBreak = 30'000;

} // namespace

Stream::Stream(UniqueFd socket, const Workers &workers) : m_socket(std::move(socket)), m_workers(&workers)
{
    makeNonBlocking(descriptor());
    const int on = 1; // The sender has already chosen how to batch its bytes.
    ::setsockopt(descriptor(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

Result<> Stream::startTls(const Destination &server, const TlsTrust &trust, QDeadlineTimer deadline)
{
    m_unread = {}; // Bytes that came before the handshake must never pass for the server's.
    const Result<TlsContext> context = trust.context();
    if (context)
        m_tls = std::make_unique<TlsSession>(descriptor(), *context);
    if (const Result<> made = context ? m_tls->connect(server, *m_workers, deadline) : context.error(); !made)
        return Error{
            msg("Network", "Cannot make a secure connection to %1: %2").arg(server.host).arg(made.error().cause)};
    return {};
}

Result<> Stream::acceptTls(const TlsContext &certificate, QDeadlineTimer deadline)
{
    m_unread = {};
    m_tls = std::make_unique<TlsSession>(descriptor(), certificate);
    return m_tls->accept(*m_workers, deadline);
}

QByteArrayView Stream::consume(qsizetype count)
{
    return std::exchange(m_unread, m_unread.sliced(count)).first(count);
}

bool Stream::receiveNow()
{
    constexpr qsizetype smallBuffer = 16 << 10;
    constexpr qsizetype largeBuffer = 256 << 10;
    if (!m_unread.isEmpty() || m_hasEnded)
        return !m_unread.isEmpty();
    // Only a connection that fills its buffer pays for a large one.
    if (m_buffer.isEmpty() || (m_buffer.size() == smallBuffer && m_unread.end() == m_buffer.cend()))
        m_buffer = QByteArray(m_buffer.isEmpty() ? smallBuffer : largeBuffer, Qt::Uninitialized);
    const ssize_t received = m_tls ? m_tls->receive(m_buffer.data(), m_buffer.size())
                                   : ::recv(descriptor(), m_buffer.data(), m_buffer.size(), 0);
    m_unread = QByteArrayView(m_buffer.constData(), std::max<ssize_t>(received, 0));
    const bool hasFailed = received < 0 && errno != EAGAIN && errno != EINTR;
    m_wasReset |= hasFailed;
    m_isBroken |= hasFailed;
    m_hasEnded = received == 0 || hasFailed;
    return received > 0;
}

bool Stream::receive(QDeadlineTimer deadline)
{
    while (!receiveNow()) {
        if (m_hasEnded || !m_workers->wait(descriptor(), POLLIN, deadline))
            return false;
    }
    return true;
}

std::optional<QByteArray> Stream::read(qsizetype count, QDeadlineTimer deadline)
{
    QByteArray bytes;
    while (bytes.size() < count) {
        if (!receive(deadline))
            return std::nullopt;
        bytes.append(consume(std::min(count - bytes.size(), m_unread.size())));
    }
    return bytes;
}

qsizetype Stream::sendNow(QByteArrayView bytes)
{
    const ssize_t sent = m_tls ? m_tls->send(bytes) : ::send(descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) {
        // The kernel reports a reset only once. If it does so here, receiving ends as if all had been well.
        m_wasReset |= errno != EPIPE;
        m_isBroken = true;
    }
    return std::max<ssize_t>(sent, 0);
}

bool Stream::send(QByteArrayView bytes, QDeadlineTimer deadline)
{
    while (!bytes.isEmpty()) {
        const qsizetype sent = sendNow(bytes);
        bytes = bytes.sliced(sent);
        if (sent == 0 && (m_isBroken || !m_workers->wait(descriptor(), POLLOUT, deadline)))
            return false;
    }
    return true;
}

void Stream::endSending()
{
    if (m_tls)
        m_tls->endSending();
    ::shutdown(descriptor(), SHUT_WR);
}

void Stream::sendAndClose(QByteArrayView bytes)
{
    const QDeadlineTimer deadline(2000);
    send(bytes, deadline);
    endSending();
    while (!deadline.hasExpired() && receive(deadline))
        consume(m_unread.size());
    m_tls.reset();
    m_socket.reset();
}

void Stream::reset()
{
    if (!m_socket)
        return;
    // A reset discards what the kernel has yet to send. With this option, POLLOUT means that there is nothing left.
    const int oneByte = 1;
    ::setsockopt(descriptor(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &oneByte, sizeof oneByte);
    if (!m_workers->wait(descriptor(), POLLOUT, QDeadlineTimer(millisecondsAfterBreak))) {
        pollfd drained{descriptor(), POLLOUT, 0};
        ::poll(&drained, 1, millisecondsAfterRun);
    }
    const linger atOnce{1, 0};
    ::setsockopt(descriptor(), SOL_SOCKET, SO_LINGER, &atOnce, sizeof atOnce);
    m_tls.reset();
    m_socket.reset();
}

Flow::Flow(Stream &from, Stream &to, Framing framing, AtEnd atEnd)
    : m_from(from), m_to(to), m_framing(std::move(framing)), m_atEnd(atEnd)
{
}

Flow::Wait Flow::advance()
{
    constexpr int turns = 16; // Then the other direction gets its turn.
    for (int turn = 0; turn < turns && !m_isFinished; ++turn) {
        if (!m_unsent.isEmpty()) {
            const qsizetype sent = m_to.sendNow(m_unsent);
            m_unsent = m_unsent.sliced(sent);
            m_isFinished = m_to.isBroken();
            if (sent == 0)
                break;
            continue;
        }
        const std::optional<QByteArrayView> next =
            m_framing ? m_framing(m_from) : m_from.consume(m_from.unread().size());
        m_isFinished = !next;
        m_unsent = next.value_or(QByteArrayView());
        if (m_isFinished || !m_unsent.isEmpty() || m_from.receiveNow())
            continue;
        if (!m_from.hasEnded())
            return {m_from.descriptor(), POLLIN};
        if (m_atEnd == AtEnd::HalfClose && !m_from.wasReset())
            m_to.endSending();
        m_isFinished = true;
    }
    return m_isFinished ? Wait() : Wait{m_to.descriptor(), POLLOUT};
}

void Flow::pump(Flow &outward, Flow &inward, const std::function<bool()> &isDone)
{
    int stopSignal = outward.m_from.workers().stopSignal();
    QDeadlineTimer deadline(QDeadlineTimer::Forever);
    while (!deadline.hasExpired()) {
        const Wait out = outward.advance();
        const Wait in = inward.advance();
        if (isDone() || (outward.isFinished() && (inward.isFinished() || stopSignal < 0)))
            return;
        if (deadline.isForever() && (outward.m_from.isBroken() || inward.m_from.isBroken()))
            deadline.setRemainingTime(millisecondsAfterBreak);
        std::array<pollfd, 3> watched{
            {{out.descriptor, out.events, 0}, {in.descriptor, in.events, 0}, {stopSignal, POLLIN, 0}}};
        ::poll(watched.data(), watched.size(), int(deadline.remainingTime()));
        if (watched[2].revents != 0) {
            stopSignal = -1;
            deadline.setRemainingTime(millisecondsAfterRun);
        }
    }
}

void relay(Stream &inside, Stream &outside)
{
    Flow outward(inside, outside);
    Flow inward(outside, inside);
    Flow::pump(outward, inward, [&] {
        return (inside.isBroken() && outward.isFinished()) || (outside.isBroken() && inward.isFinished());
    });
    if (inside.isBroken() || outside.isBroken() || !outward.isFinished()) {
        outside.reset();
        inside.reset();
    }
}

} // namespace cordon
