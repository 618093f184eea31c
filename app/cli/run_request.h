#pragma once

#include "app/cli/command.h"
#include "core/process/outcome.h"
#include "core/run/request.h"

namespace cordon::cli {

/// The options that name a command and its surroundings, which `run` shares with the commands that stand in for it.
[[nodiscard]] QList<Option> commandOptions();

/// The request that those options describe. Its notices go to standard error.
[[nodiscard]] Result<RunRequest> runRequestFor(const Invocation &invocation);

/// Says on standard error why the run ended, unless it did so by itself, and which restrictions it met.
void printOutcome(const RunOutcome &outcome);

} // namespace cordon::cli
