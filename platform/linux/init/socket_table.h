#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace cordon::init {

/// Sends a sock_diag request about the sandbox's network namespace, and calls `matches` with each answer's payload.
/// Whether one matched; false too if the kernel cannot tell.
[[nodiscard]] bool anySocketMatches(std::span<const std::byte> request,
                                    const std::function<bool(std::span<const std::byte>)> &matches);

/// Whether a process of this sandbox listens on this open socket file. A name would not do: a socket can be renamed.
[[nodiscard]] bool isOwnListener(int file);

} // namespace cordon::init
