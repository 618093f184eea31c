#pragma once

namespace cordon {

/// Where `cordon ps`, `logs` and `stop` reach their supervisor from inside a session's sandbox. Nothing listens there:
/// cordon-init, which includes this file, takes each connection to it.
inline constexpr const char *runListHost = "127.0.61.80";
inline constexpr int runListPort = 61'080;

} // namespace cordon
