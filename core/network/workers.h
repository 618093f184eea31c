#pragma once

#include "core/base/unique_fd.h"

#include <QDeadlineTimer>
#include <functional>
#include <future>
#include <list>
#include <mutex>

namespace cordon {

/// The threads of one run's network: one for each listener and connection, so that each reads as plain sequential
/// code and none can stall the supervisor. Every wait of theirs also ends when the run does.
class Workers {
public:
    static constexpr int defaultLimit = 1024;

    explicit Workers(int limit = defaultLimit);
    ~Workers() { stop(); }
    Q_DISABLE_COPY_MOVE(Workers)

    /// False at the limit, or after stop().
    bool start(std::function<void()> job);
    /// As start(), for a job that owns a descriptor. If it cannot start, the descriptor is left with the caller.
    bool start(UniqueFd &descriptor, const std::function<void(UniqueFd)> &job);
    /// Gives each connection to `listener` a thread, until stopping. Past the limit, `turnAway`
    /// gets it instead.
    void acceptAll(int listener, const std::function<void(UniqueFd)> &serve, const std::function<void(int)> &turnAway);
    /// Ends the waits and joins the threads.
    void stop();

    /// Waits for poll `events`. False after the deadline, or when stopping.
    [[nodiscard]] bool wait(int descriptor, short events, QDeadlineTimer deadline = QDeadlineTimer::Forever) const;
    /// Becomes ready to read when stopping.
    [[nodiscard]] int stopSignal() const { return m_stopSignal.get(); }

private:
    size_t m_limit;
    UniqueFd m_stopSignal;
    UniqueFd m_running; ///< The other end of the signal.
    std::mutex m_mutex;
    std::list<std::future<void>> m_jobs;
};

} // namespace cordon
