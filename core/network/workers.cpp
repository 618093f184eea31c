#include "core/network/workers.h"

#include "core/network/sockets.h"

#include <array>
#include <csignal>
#include <poll.h>
#include <sys/resource.h>

namespace cordon {
namespace {

/// How many connections the descriptor limit leaves room for, after raising it as far as `wanted` needs.
size_t affordableConnections(size_t wanted)
{
    constexpr rlim_t perConnection = 3;
    constexpr rlim_t reserved = 128;
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{std::min<rlim_t>(wanted * perConnection + reserved, limit.rlim_max), limit.rlim_max};
    if (raised.rlim_cur > limit.rlim_cur && ::setrlimit(RLIMIT_NOFILE, &raised) == 0)
        limit = raised;
    return std::min<size_t>(wanted, (std::max(limit.rlim_cur, 2 * reserved) - reserved) / perConnection);
}

} // namespace

Workers::Workers(int limit) : m_limit(limit)
{
    std::tie(m_stopSignal, m_running) = socketPair();
}

bool Workers::start(std::function<void()> job)
{
    const std::scoped_lock lock(m_mutex);
    m_jobs.remove_if(
        [](const auto &old) { return old.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    // The window's later commands inherit a raised limit, so it is left alone until it matters.
    constexpr size_t alwaysAffordable = 40;
    if (m_jobs.size() == alwaysAffordable)
        m_limit = affordableConnections(m_limit);
    if (!m_running || m_jobs.size() >= m_limit)
        return false;

    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &previous); // Signals are the supervisor's business.
    bool started = true;
    try {
        m_jobs.push_back(std::async(std::launch::async, std::move(job)));
    } catch (const std::system_error &) {
        started = false;
    }
    ::pthread_sigmask(SIG_SETMASK, &previous, nullptr);
    return started;
}

bool Workers::start(UniqueFd &descriptor, const std::function<void(UniqueFd)> &job)
{
    if (!start([job, raw = descriptor.get()] { job(UniqueFd(raw)); }))
        return false;
    descriptor.release();
    return true;
}

void Workers::acceptAll(int listener, const std::function<void(UniqueFd)> &serve,
                        const std::function<void(int)> &turnAway)
{
    makeNonBlocking(listener);
    std::array<pollfd, 2> watched{{{listener, POLLIN, 0}, {stopSignal(), POLLIN, 0}}};
    while (::poll(watched.data(), watched.size(), -1) > 0 && watched[1].revents == 0) {
        UniqueFd client = acceptFrom(listener);
        if (!client && errno != EAGAIN && errno != ECONNABORTED)
            ::poll(&watched[1], 1, 50); // Out of descriptors: the listener stays ready, so do not spin.
        if (client && !start(client, serve))
            turnAway(client.get());
    }
}

void Workers::stop()
{
    std::list<std::future<void>> jobs; // Joined as it goes out of scope, after the lock is released.
    const std::scoped_lock lock(m_mutex);
    ::shutdown(m_running.get(), SHUT_RDWR); // A forked child may hold a copy, so closing is not enough.
    m_running.reset();
    jobs.swap(m_jobs);
}

bool Workers::wait(int descriptor, short events, QDeadlineTimer deadline) const
{
    std::array<pollfd, 2> watched{{{descriptor, events, 0}, {stopSignal(), POLLIN, 0}}};
    while (::poll(watched.data(), watched.size(), int(deadline.remainingTime())) < 0 && errno == EINTR) {
    }
    return watched[0].revents != 0 && watched[1].revents == 0;
}

} // namespace cordon
