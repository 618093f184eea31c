#pragma once

#include "app/cli/command.h"
#include "core/background/background.h"
#include "core/background/run_list.h"
#include "core/process/outcome.h"
#include "core/run/request.h"

namespace cordon::cli {

/// Shows a run in `cordon ps`, and takes it into the background: if --background says so, or once a command of a named
/// session has left processes behind.
class ListedRun {
public:
    explicit ListedRun(const Invocation &invocation) : m_invocation(invocation) {}

    [[nodiscard]] static QList<Option> options();

    /// Call before the pipeline. A status means that this process has nothing more to do than to exit with it.
    /// `tell` gives the caller the outcome.
    [[nodiscard]] std::optional<int> attachTo(RunRequest &request, std::function<void(const RunOutcome &)> tell);
    /// Call after the pipeline.
    void finish(const RunOutcome &outcome);

private:
    Result<> begin(const RunInfo &run);
    Result<> leave(const RunOutcome &outcome);

    const Invocation &m_invocation;
    std::function<void(const RunOutcome &)> m_tell;
    RunListing m_listing;
    Background m_background;
};

} // namespace cordon::cli
