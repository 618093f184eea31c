#pragma once

#include "platform/linux/init/caller.h"
#include "platform/linux/init/launch_file.h"

#include <sys/socket.h>

namespace cordon::init {

/// The broker's own copy of what a `connect` was given.
struct ConnectCall {
    UniqueFd socket;
    sockaddr_storage address{};
    socklen_t size = 0;
};

/// Connects the socket if the policy allows it. Returns the errno for the caller, or 0.
[[nodiscard]] int makeConnection(const ConnectCall &call, const Caller &caller, const LaunchFile &launch);

} // namespace cordon::init
