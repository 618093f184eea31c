#pragma once

#include "core/base/unique_fd.h"
#include "platform/linux/init/launch_file.h"

namespace cordon::init {

/// Restricts this process and all that it starts. Returns the descriptor on which their trapped calls wait. Where the
/// kernel offers none, a gated launch fails; otherwise the result is empty and new Unix sockets are refused instead,
/// unless all are allowed anyway.
[[nodiscard]] UniqueFd installSyscallFilter(const LaunchFile &launch);

} // namespace cordon::init
