#pragma once

#include "app/cli/command.h"
#include "core/background/background.h"
#include "core/background/run_list.h"
#include "core/process/outcome.h"
#include "core/run/request.h"

namespace cordon::cli {

/// Shows a run in `cordon ps`, and takes it into the background if --background says so.
class ListedRun {
public:
    explicit ListedRun(const Invocation &invocation) : m_invocation(invocation) {}

    [[nodiscard]] static QList<Option> options();

    /// Call before the pipeline. A status means that this process has nothing more to do than to exit with it.
    [[nodiscard]] std::optional<int> attachTo(RunRequest &request);
    /// Call after the last output.
    void finish(const RunOutcome &outcome);

private:
    Result<> begin(const RunInfo &run);

    const Invocation &m_invocation;
    RunListing m_listing;
    Background m_background;
};

} // namespace cordon::cli
