#pragma once

#include <string>
#include <vector>

namespace cordon::init {

/// Has Landlock refuse this process, and all that it starts, every write outside these paths. The supervisor is not
/// bound by it, and makes the writes that the gate allows. So a call that is let through after a look at its path can
/// do no harm if another thread has swapped that path meanwhile.
void forbidWritesOutside(const std::vector<std::string> &paths);

} // namespace cordon::init
