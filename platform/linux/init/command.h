#pragma once

#include "core/base/unique_fd.h"
#include "platform/linux/init/launch_file.h"

namespace cordon::init {

struct StartedCommand {
    pid_t process = -1;     ///< It leads a process group.
    UniqueFd notifications; ///< See installSyscallFilter().
    UniqueFd terminal;      ///< The command's side of its own terminal, if it has one.
    UniqueFd terminalMaster;
    UniqueFd startSignal;

    /// Hands the terminal to the supervisor, and lets the process enter its folder and become the command.
    void release();
};

/// Starts the command's process under the filter, with its three streams and no other descriptor. It waits for
/// release().
[[nodiscard]] StartedCommand startCommand(const LaunchFile &launch);

} // namespace cordon::init
