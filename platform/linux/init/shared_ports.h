#pragma once

#include "platform/linux/control.h"
#include "platform/linux/init/endpoint.h"

/// A shared port's direction follows from what the command does with it. Both functions return the errno, or 0.
namespace cordon::init {

/// Connects the command's socket to one of this process's, which goes to the supervisor in a packet of this type.
/// Returns the errno, or 0. A socket of the host's network is never given to the command, which could disconnect it and
/// aim it elsewhere.
[[nodiscard]] int bridgeToSupervisor(int socket, const Endpoint &target, int channel, control::Type type);

/// Connects to the command's own server if it has one there, else to the host's if the supervisor allows that.
[[nodiscard]] int connectToLocalPort(int socket, const Endpoint &target);

/// Listens, and if the supervisor allows it, lets the host's loopback in for as long as the port has a listener.
[[nodiscard]] int listenAndPublish(int socket, int backlog);

} // namespace cordon::init
