#pragma once

#include "core/base/host.h"
#include "core/process/outcome.h"
#include "core/run/request.h"

namespace cordon {

class Backend;
struct Execution;

/// Runs a command that has been allowed and recorded, and completes its outcome.
using Executor = std::function<Result<>(const Execution &, RunOutcome &)>;

/// The one way in which Cordon runs a command: load the settings, check trust, review, ask, sandbox, run and explain,
/// with each decision in the audit log. The command gets this process's streams and signals, so a program with other
/// work starts `cordon run` instead. Needs a QCoreApplication.
[[nodiscard]] RunOutcome runCommand(const Host &host, const Backend &backend, const RunRequest &request);

/// Goes through the same steps, but has `executor` run the command. A rehearsal needs this form.
[[nodiscard]] RunOutcome runCommand(const Host &host, const Backend &backend, const RunRequest &request,
                                    const Executor &executor);

} // namespace cordon
