#pragma once

#include "core/base/unique_fd.h"

namespace cordon::init {

/// Restricts this process and all that it starts. Returns the descriptor on which their `connect` calls wait for the
/// broker. Where the kernel offers none, the result is empty and new Unix sockets are refused instead, unless all are
/// allowed anyway.
[[nodiscard]] UniqueFd installSyscallFilter(bool anyUnixSocket, bool brokersListen);

} // namespace cordon::init
