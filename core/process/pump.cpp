#include "core/process/pump.h"

#include "core/base/files.h"
#include "core/secrets/project_secrets.h"

#include <cerrno>
#include <poll.h>

namespace cordon {

namespace {

using namespace std::chrono_literals;

constexpr qsizetype mostBytesGathered = 2 << 20;
constexpr auto pauseOfPrompt = 200ms;
// A process that the command left behind may write for ever. No pipe holds more than this.
constexpr qsizetype mostBytesAfterFinish = 4 << 20;

} // namespace

Pump::Pump(Direction direction, int userSide, UniqueFd commandSide, std::shared_ptr<ProjectSecrets> secrets)
    : m_direction(direction), m_userSide(userSide), m_commandSide(std::move(commandSide)), m_secrets(std::move(secrets))
{
    ::fcntl(m_commandSide.get(), F_SETFL, O_NONBLOCK);
    start();
}

void Pump::start()
{
    m_thread = std::thread([this] {
        m_secrets ? copyMasked() : copy();
        if (!m_isPausing)
            m_commandSide.reset();
    });
}

void Pump::finish()
{
    if (m_isPausing)
        resume(m_userSide);
    stop();
}

void Pump::pause()
{
    m_isPausing = true;
    stop();
}

void Pump::resume(int userSide)
{
    m_userSide = userSide;
    m_isPausing = m_isFinishing = false;
    if (char word = 0; m_commandSide && ::read(m_stop.readEnd.get(), &word, 1) == 1)
        start();
}

void Pump::stop()
{
    m_isFinishing = true;
    std::ignore = ::write(m_stop.writeEnd.get(), "", 1);
    if (m_thread.joinable())
        m_thread.join();
}

void Pump::copy()
{
    const bool inward = m_direction == Direction::ToCommand;
    const int source = inward ? m_userSide : m_commandSide.get();
    QByteArray buffer(keptBytes, Qt::Uninitialized);
    for (qsizetype afterFinish = 0; afterFinish < mostBytesAfterFinish && waitUntilReady(source, POLLIN);) {
        const ssize_t size = ::read(source, buffer.data(), buffer.size());
        if (size < 0 && (errno == EINTR || errno == EAGAIN))
            continue;
        if (size <= 0)
            return;
        afterFinish += m_isFinishing ? size : 0;
        const QByteArrayView bytes(buffer.data(), size);
        if (inward ? !deliver(m_commandSide.get(), bytes) : !passOn(bytes))
            return;
    }
}

// The secrets are looked up after the bytes were read, so a file that the command has just written counts. Output that
// follows closely on a look is gathered for a moment, which keeps the looks to a small share of the time.
void Pump::copyMasked()
{
    using Clock = std::chrono::steady_clock;
    QByteArray buffer(mostBytesGathered, Qt::Uninitialized);
    Clock::time_point nextLook;
    for (qsizetype afterFinish = 0; !m_hasEnded && afterFinish < mostBytesAfterFinish;) {
        if (m_masker.canRelease() && !hasOutputWithin(pauseOfPrompt) && !passOn(m_masker.release()))
            return;
        if (!waitUntilReady(m_commandSide.get(), POLLIN))
            break;
        const bool isAfterFinish = m_isFinishing;
        const qsizetype size = gather(buffer, nextLook);
        if (size == 0)
            continue;
        afterFinish += isAfterFinish ? size : 0;
        const Clock::time_point start = Clock::now();
        m_masks = m_secrets->current();
        nextLook = Clock::now() + std::min<Clock::duration>(8 * (Clock::now() - start), pauseOfPrompt);
        if (!passOn(m_masker.feed(*m_masks, {buffer.constData(), size})))
            return;
    }
    // The rest of a secret may still come after a pause.
    if (m_isPausing && !m_hasEnded && m_masker.canRelease())
        std::ignore = passOn(m_masker.release());
    else if (m_masks && (!m_isPausing || m_hasEnded))
        std::ignore = passOn(m_masker.finish(*std::exchange(m_masks, {})));
}

qsizetype Pump::gather(QByteArray &buffer, std::chrono::steady_clock::time_point until)
{
    qsizetype size = 0;
    while (size < buffer.size()) {
        const ssize_t more = ::read(m_commandSide.get(), buffer.data() + size, buffer.size() - size);
        m_hasEnded = more == 0 || (more < 0 && errno != EINTR && errno != EAGAIN);
        size += std::max<ssize_t>(more, 0);
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(until - std::chrono::steady_clock::now());
        if (m_hasEnded || left <= 0ms || (more < 0 && !hasOutputWithin(left)))
            break;
    }
    return size;
}

bool Pump::hasOutputWithin(std::chrono::milliseconds time) const
{
    std::array<pollfd, 2> sources{{{m_commandSide.get(), POLLIN, 0}, {m_stop.readEnd.get(), POLLIN, 0}}};
    while (::poll(sources.data(), sources.size(), static_cast<int>(time.count())) < 0 && errno == EINTR) {
    }
    return sources[0].revents != 0;
}

bool Pump::passOn(QByteArrayView bytes)
{
    keep(bytes);
    return writeAll(m_userSide, bytes);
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
    m_tail += bytes.last(std::min(bytes.size() - forHead, 2 * keptBytes));
    if (m_tail.size() > 2 * keptBytes)
        m_tail.remove(0, m_tail.size() - keptBytes);
}

} // namespace cordon
