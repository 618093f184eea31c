#pragma once

#include "core/sandbox/backend.h"

namespace cordon {

/// Starts a command outside any sandbox, on this process's own streams.
Result<std::unique_ptr<Job>> startOnHost(const Launch &launch);

} // namespace cordon
