#pragma once

#include <chrono>

namespace cordon::init {

/// Process 1 counts the processes and threads this often, and ends the run that takes them past the ceiling.
inline constexpr std::chrono::milliseconds countingInterval{100};

/// Between two counts the kernel holds the line. It does so this far above the ceiling, so that the count sees the
/// excess and the next command can still start.
inline constexpr int ceilingSlack = 64;

/// Has the kernel bound this process's user namespace. It does not do that for root.
void limitOwnProcesses(int ceiling);

/// Has the kernel bound the PID namespace whose process 1 this is, for root too. That takes Linux 6.14.
void limitProcessIds(int ceiling);

} // namespace cordon::init
