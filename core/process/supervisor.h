#pragma once

#include "core/process/outcome.h"
#include "core/process/signal_catcher.h"
#include "core/process/streams.h"

#include <chrono>

namespace cordon {

/// Stands in for a command towards whoever started this process: signals, job control, the window size and the time
/// limit. Create it before the job, so that a signal during the start is not lost.
class Supervisor {
public:
    /// After the time limit, a command has this long to obey SIGTERM.
    static constexpr std::chrono::seconds gracePeriod{2};

    Supervisor(Streams &streams, std::chrono::milliseconds timeout);

    /// Runs an event loop until the job ends, and fills in the outcome's kind, code, message and observed violations.
    void await(Job &job, RunOutcome &outcome);

private:
    void forward(int signal);
    void terminate();
    void suspend();

    Streams &m_streams;
    std::chrono::milliseconds m_timeout;
    Job *m_job = nullptr;
    bool m_isTerminating = false;
    SignalCatcher m_signals;
};

} // namespace cordon
