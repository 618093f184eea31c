#include "core/credentials/stand_in/stand_in_link.h"

#include "core/base/text.h"

#include <array>
#include <cerrno>
#include <poll.h>
#include <sys/socket.h>

namespace cordon {

StandInLink::StandInLink(int socket, QByteArray received, int stopSignal)
    : m_socket(socket), m_received(std::move(received)), m_stopSignal(stopSignal)
{
}

bool StandInLink::wait(short events, QDeadlineTimer deadline) const
{
    std::array<pollfd, 2> watched{{{m_socket, events, 0}, {m_stopSignal, POLLIN, 0}}};
    while (::poll(watched.data(), watched.size(), int(deadline.remainingTime())) < 0 && errno == EINTR) {
    }
    return watched[0].revents != 0 && watched[1].revents == 0;
}

std::optional<QByteArrayList> StandInLink::readRequest()
{
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    constexpr auto head = qsizetype(stand_in::headBytes);
    QByteArray bytes;
    const auto fillTo = [&](qsizetype size) {
        while (bytes.size() < size) {
            const QByteArray more = receive(deadline);
            if (more.isEmpty())
                return false;
            bytes += more;
        }
        return true;
    };
    if (!fillTo(head))
        return std::nullopt;
    const qsizetype length = stand_in::contentLength({bytes.constData(), stand_in::headBytes});
    if (length == 0 || length > mostRequestBytes || !fillTo(head + length) || bytes.size() != head + length ||
        !bytes.endsWith('\0'))
        return std::nullopt;
    return bytes.sliced(head, length - 1).split('\0');
}

QByteArray StandInLink::receive(QDeadlineTimer deadline)
{
    if (!m_received.isEmpty())
        return std::exchange(m_received, {});
    QByteArray bytes(64 << 10, Qt::Uninitialized);
    while (wait(POLLIN, deadline)) {
        const ssize_t count = ::recv(m_socket, bytes.data(), bytes.size(), 0);
        if (count >= 0) {
            bytes.truncate(count);
            return bytes;
        }
        if (errno != EAGAIN && errno != EINTR)
            break;
    }
    m_isBroken = true;
    return {};
}

std::optional<QByteArray> StandInLink::readInput(qsizetype limit)
{
    send(stand_in::Frame::WantInput);
    QByteArray input;
    for (QByteArray more; input.size() <= limit && !(more = receive()).isEmpty();)
        input += more;
    return input.size() > limit || m_isBroken ? std::nullopt : std::optional(input);
}

bool StandInLink::send(stand_in::Frame type, QByteArrayView content)
{
    const std::string frame = stand_in::framed(type, {content.data(), size_t(content.size())});
    for (size_t sent = 0; sent < frame.size();) {
        const ssize_t count = ::send(m_socket, frame.data() + sent, frame.size() - sent, MSG_NOSIGNAL);
        if (count >= 0)
            sent += count;
        else if ((errno != EAGAIN && errno != EINTR) || !wait(POLLOUT, QDeadlineTimer::Forever))
            return false;
    }
    return true;
}

void StandInLink::say(const Message &line)
{
    send(stand_in::Frame::Errors, QByteArray("cordon: " + visible(line.english()).toUtf8() + '\n'));
}

} // namespace cordon
