#pragma once

#include "core/sandbox/overlays.h"

namespace cordon {

/// overlayfs as bubblewrap mounts it, with the option `userxattr`.
[[nodiscard]] const Overlays &bubblewrapOverlays();

} // namespace cordon
