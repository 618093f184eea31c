#include "core/process/pump.h"

#include "core/base/files.h"

#include <cerrno>
#include <poll.h>

namespace cordon {

Pump::Pump(Direction direction, int userSide, UniqueFd commandSide)
    : m_direction(direction), m_userSide(userSide), m_commandSide(std::move(commandSide))
{
    ::fcntl(m_commandSide.get(), F_SETFL, O_NONBLOCK);
    m_thread = std::thread([this] {
        copy();
        m_commandSide.reset();
    });
}

void Pump::finish()
{
    std::ignore = ::write(m_stop.writeEnd.get(), "", 1);
    if (m_thread.joinable())
        m_thread.join();
}

void Pump::copy()
{
    const bool inward = m_direction == Direction::ToCommand;
    const int source = inward ? m_userSide : m_commandSide.get();
    QByteArray buffer(keptBytes, Qt::Uninitialized);
    while (waitUntilReady(source, POLLIN)) {
        const ssize_t size = ::read(source, buffer.data(), buffer.size());
        if (size < 0 && (errno == EINTR || errno == EAGAIN))
            continue;
        if (size <= 0)
            return;
        const QByteArrayView bytes(buffer.data(), size);
        if (!inward)
            keep(bytes);
        if (inward ? !deliver(m_commandSide.get(), bytes) : !writeAll(m_userSide, bytes))
            return;
    }
}

bool Pump::waitUntilReady(int descriptor, short events) const
{
    std::array<pollfd, 2> sources{{{descriptor, events, 0}, {m_stop.readEnd.get(), POLLIN, 0}}};
    while (::poll(sources.data(), sources.size(), -1) < 0 && errno == EINTR) {
    }
    return m_direction == Direction::FromCommand ? sources[0].revents != 0 : sources[1].revents == 0;
}

bool Pump::deliver(int descriptor, QByteArrayView bytes)
{
    while (!bytes.isEmpty() && waitUntilReady(descriptor, POLLOUT)) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR && errno != EAGAIN)
            return false;
        m_delivered += std::max<ssize_t>(written, 0);
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
    return bytes.isEmpty();
}

void Pump::keep(QByteArrayView bytes)
{
    const qsizetype forHead = std::min(bytes.size(), keptBytes - m_head.size());
    m_head += bytes.first(forHead);
    m_tail += bytes.sliced(forHead);
    if (m_tail.size() > 2 * keptBytes)
        m_tail.remove(0, m_tail.size() - keptBytes);
}

} // namespace cordon
