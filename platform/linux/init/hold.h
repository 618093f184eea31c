#pragma once

#include <string>
#include <vector>

namespace cordon::init {

/// `cordon-init hold`: keeps the namespaces that bubblewrap has started it in, and lets supervisors join them. As
/// process 1 of a session it also ends each run's processes with that run's supervisor. See platform/linux/holder.h.
///
/// The arguments are the socket's name, the holder's identity, and four descriptors: the listening socket, its folder,
/// a file with the overlay options, and the connection to the holder around this one, or -1.
int hold(const std::vector<std::string> &arguments);

} // namespace cordon::init
