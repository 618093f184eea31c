#pragma once

#include "core/base/unique_fd.h"
#include "platform/linux/init/launch_file.h"

namespace cordon::init {

/// Hands the trapped calls to the supervisor, and answers those that it passes back, on threads of its own: `connect`,
/// a datagram `socketpair`, and `listen` if ports are shared.
///
/// A read-only mount does not stop a connection to a socket file, and a filter cannot read an address. So the broker
/// makes each connection itself, with its own copies of the socket and the address: letting the call go on after a
/// check would let another thread change either.
void startBroker(UniqueFd notifications, const LaunchFile &launch);

} // namespace cordon::init
