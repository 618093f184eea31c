#pragma once

#include "core/process/outcome.h"
#include "core/process/signal_catcher.h"
#include "core/process/streams.h"

#include <chrono>
#include <optional>

namespace cordon {

/// Stands in for a command towards whoever started this process: signals, job control, the window size and the time
/// limit. Create it before the job, so that a signal during the start is not lost.
class Supervisor {
public:
    /// After the time limit, a command has this long to obey SIGTERM.
    static constexpr std::chrono::seconds gracePeriod{2};

    Supervisor(Streams &streams, std::chrono::milliseconds timeout);

    /// Runs an event loop until the command ends, and fills in the outcome's kind, code, message, observed violations
    /// and what was left behind.
    void await(Job &job, RunOutcome &outcome);
    /// After a command whose processes were kept: runs an event loop until they have ended. Returns why, if Cordon or
    /// the kernel ended them unasked.
    [[nodiscard]] Message awaitSurvivors();
    /// All that the job has observed so far.
    [[nodiscard]] const QList<Violation> &violations() const { return m_violations; }

    /// Sends SIGTERM, and SIGKILL after the grace period.
    void terminate();

private:
    void forward(int signal);
    void suspend();

    Streams &m_streams;
    std::chrono::milliseconds m_timeout;
    Job *m_job = nullptr;
    std::optional<JobEnd> m_end;
    QList<Violation> m_violations;
    QObject m_connections;
    bool m_isTerminating = false;
    SignalCatcher m_signals;
};

} // namespace cordon
