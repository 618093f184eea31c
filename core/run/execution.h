#pragma once

#include "core/process/outcome.h"
#include "core/run/run_plan.h"

namespace cordon {

class AuditLog;
class RunNetwork;
class Session;
class Streams;
class Supervisor;
struct Confinement;

/// A run that has been allowed and recorded.
struct Execution {
    const Context &context;
    const Backend &backend;
    const Session &session;
    const AuditLog &log;
    const RunRequest &request;
    const RunPlan &plan;
    /// Records the end of a command whose processes live on, and lets its caller go. If not, they must be ended.
    std::function<bool()> handBack;
};

/// Starts the command in this sandbox, with its proxy, and waits until no process of it is left. With a reason in
/// `offline`, every connection is refused for that reason. If the command leaves processes that are kept, `stay` waits
/// for those.
Result<> superviseSandbox(const Execution &run, Confinement confinement, Streams &streams, RunOutcome &outcome,
                          const Message &offline = {},
                          const std::function<void(Supervisor &, RunNetwork &)> &stay = {});

/// Runs the command where the plan says, to its end, and completes the outcome.
Result<> execute(const Execution &run, RunOutcome &outcome);

} // namespace cordon
