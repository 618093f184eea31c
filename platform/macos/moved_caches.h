#pragma once

#include "core/sandbox/file_policy.h"

namespace cordon {

/// Seatbelt has no mounts, so the workspace's layer cannot stand at the usual paths. This points each package manager
/// at a folder of the layer instead, and adds that folder to `files`. Returns the lock that keeps the layer.
[[nodiscard]] Result<UniqueFd> moveCachesToLayer(const Host &host, FilePolicy &files, QProcessEnvironment &environment);

} // namespace cordon
