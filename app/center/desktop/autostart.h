#pragma once

#include "core/base/host.h"

namespace cordon::center {

/// Whether the desktop starts Cordon in the tray when the user logs in.
[[nodiscard]] bool startsAtLogin(const Host &host);
Result<> setStartsAtLogin(const Host &host, bool starts);

} // namespace cordon::center
