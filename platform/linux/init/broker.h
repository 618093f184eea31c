#pragma once

#include "core/base/unique_fd.h"
#include "platform/linux/init/launch_file.h"

namespace cordon::init {

/// Answers the command's `connect` calls, and `listen` if ports are shared, on threads of its own, until the process
/// ends.
///
/// A read-only mount does not stop a connection to a socket file, and a filter cannot read an address. So the broker
/// makes each connection itself, with its own copies of the socket and the address: letting the call go on after a
/// check would let another thread change either.
void startBroker(UniqueFd notifications, const LaunchFile &launch);

} // namespace cordon::init
