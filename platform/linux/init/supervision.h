#pragma once

#include "platform/linux/init/launch_file.h"

#include <sys/types.h>

namespace cordon::init {

/// Obeys the supervisor and reports to it, until the command and all that it started have ended. `childSignals` is a
/// signalfd for SIGCHLD.
[[noreturn]] void supervise(pid_t command, int childSignals, const LaunchFile &launch);

} // namespace cordon::init
