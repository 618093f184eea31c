#pragma once

#include "core/process/outcome.h"
#include "core/run/run_plan.h"

namespace cordon {

class AuditLog;
class Session;
struct Launch;

/// A run that has been allowed and recorded.
struct Execution {
    const Context &context;
    const Backend &backend;
    const Session &session;
    const AuditLog &log;
    const RunRequest &request;
    const RunPlan &plan;
};

[[nodiscard]] Launch launchOf(const Execution &run, const QProcessEnvironment &environment);

/// Runs the command where the plan says, to its end, and completes the outcome.
Result<> execute(const Execution &run, RunOutcome &outcome);

} // namespace cordon
