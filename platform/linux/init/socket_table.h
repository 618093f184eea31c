#pragma once

#include "platform/linux/init/endpoint.h"

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace cordon::init {

/// Sends a sock_diag request about this process's network namespace, and calls `matches` with each answer's payload.
/// Whether one matched; false too if the kernel cannot tell.
[[nodiscard]] bool anySocketMatches(std::span<const std::byte> request,
                                    const std::function<bool(std::span<const std::byte>)> &matches);

/// The name that the listener on this open socket file was bound to, if it is in this process's network namespace.
[[nodiscard]] std::optional<std::string> listenerNameOf(int file);

/// Whether a process of this sandbox listens on this open socket file. A name would not do: a socket can be renamed.
[[nodiscard]] inline bool isOwnListener(int file)
{
    return listenerNameOf(file).has_value();
}

[[nodiscard]] std::vector<Endpoint> tcpListenersOn(int port);

} // namespace cordon::init
