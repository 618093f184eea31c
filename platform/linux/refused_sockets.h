#pragma once

#include "core/sandbox/violation.h"

#include <optional>

namespace cordon {

/// What to tell the user about a socket file that the broker refused. Nothing if no program listens there, or if the
/// C library merely tried it for a lookup that has other sources.
[[nodiscard]] std::optional<Violation> describeRefusedSocket(const QString &path, bool isNetworkOn);

} // namespace cordon
