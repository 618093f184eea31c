#pragma once

#include "platform/linux/control.h"

namespace cordon {

class RunNetwork;

/// The supervisor's side of the network packets of cordon-init; others are ignored. Nothing in a packet is trusted:
/// each request is decided here. Whatever may wait does so on one of the network's threads.
void handleNetworkPacket(control::Packet packet, RunNetwork &network);

} // namespace cordon
