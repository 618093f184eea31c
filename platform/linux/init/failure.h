#pragma once

namespace cordon::init {

/// The socket to the supervisor.
inline int controlSocket = -1;

/// Unless `condition` holds, tells the supervisor which step failed and ends this process, and so the sandbox.
void require(bool condition, const char *step);

} // namespace cordon::init
