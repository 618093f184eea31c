#pragma once

#include "core/credentials/stand_in/stand_in_call.h"

#include <atomic>

namespace cordon {

/// Answers the stand-ins for ssh and for git's signers of one run. It reads nothing until the first of them calls.
class StandInService {
public:
    /// Each call may start a program outside the sandbox, where the limits of the session do not hold.
    static constexpr int mostCalls = 64;

    explicit StandInService(StandInRun run) : m_run(std::move(run)) {}

    /// Whether a connection to the proxy that starts with these bytes comes from a stand-in.
    [[nodiscard]] static bool takes(QByteArrayView received);
    /// Serves one connection to its end, on the caller's thread.
    void serve(StandInLink link);

private:
    [[nodiscard]] int answer(StandInLink &link) const;

    const StandInRun m_run;
    std::atomic<int> m_calls = 0;
};

} // namespace cordon
