#pragma once

#include "app/cli/command.h"
#include "core/agents/hook/wrapped_run.h"
#include "core/run/request.h"

namespace cordon::cli {

/// What is particular to the `cordon run` that a hook puts in a command's place.
class HookedRun {
public:
    [[nodiscard]] static QList<Option> options();

    /// Agents are told to start `cordon run --from-hook` without a question. The model could type that too, so it takes
    /// no option that chooses the policy or writes a file, and only a session whose workspace is pinned already.
    Result<> prepare(const Invocation &invocation, RunRequest &request);
    /// After the command, before the agent learns of its end.
    void finish(int status);
    [[nodiscard]] int statusFor(int status) const { return m_run.statusFor(status); }

private:
    agents::WrappedRun m_run;
};

} // namespace cordon::cli
