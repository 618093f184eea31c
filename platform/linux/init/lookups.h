#pragma once

#include <functional>
#include <string>

namespace cordon::init {

/// No name server can be reached, but the explanation should name the host that was wanted. So a datagram socket on
/// its way to one is connected to a socket of ours, which reads the name and then makes the lookup fail at once.
/// False if `socket` was left alone. `report` is called on another thread, before the program sees the failure.
[[nodiscard]] bool interceptLookup(int socket, int family, const std::function<void(const std::string &)> &report);

} // namespace cordon::init
