#pragma once

#include "core/base/unique_fd.h"
#include "platform/linux/init/launch_file.h"
#include "platform/linux/init/syscall_filter.h"

namespace cordon::init {

struct StartedCommand {
    pid_t process = -1;     ///< It leads a process group.
    UniqueFd notifications; ///< See SyscallFilter::install().
    UniqueFd terminal;      ///< The command's side of its own terminal, if it has one.
};

/// Starts the command under the filter, with its three streams and no other descriptor.
[[nodiscard]] StartedCommand startCommand(const LaunchFile &launch, const SyscallFilter &filter);

} // namespace cordon::init
