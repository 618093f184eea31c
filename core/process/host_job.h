#pragma once

#include "core/sandbox/backend.h"

#include <functional>

namespace cordon {

/// Starts a command outside any sandbox, on this process's own input.
Result<std::unique_ptr<Job>> startOnHost(const Launch &launch);

/// For a backend whose sandbox is a program around the command. It gets no controlling terminal, `prepare` runs in the
/// child just before it is executed, and its process group ends with it.
Result<std::unique_ptr<Job>> startInOwnSession(const Launch &launch, const std::function<void()> &prepare);

} // namespace cordon
