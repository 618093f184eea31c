#pragma once

#include "core/process/outcome.h"
#include "core/run/run_plan.h"

namespace cordon {

class AuditLog;
class Session;
class Streams;
struct Confinement;

/// A run that has been allowed and recorded.
struct Execution {
    const Context &context;
    const Backend &backend;
    const Session &session;
    const AuditLog &log;
    const RunRequest &request;
    const RunPlan &plan;
};

/// Starts the command in this sandbox, with its proxy, and waits until no process of it is left. With a reason in
/// `offline`, every connection is refused for that reason.
Result<> superviseSandbox(const Execution &run, Confinement confinement, Streams &streams, RunOutcome &outcome,
                          const Message &offline = {});

/// Runs the command where the plan says, to its end, and completes the outcome.
Result<> execute(const Execution &run, RunOutcome &outcome);

} // namespace cordon
