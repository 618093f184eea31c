#pragma once

#include "core/sandbox/backend.h"

namespace cordon {

/// The sandbox of the system that this was built for.
[[nodiscard]] const Backend &platformBackend();

} // namespace cordon
