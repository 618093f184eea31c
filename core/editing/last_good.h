#pragma once

#include "core/base/host.h"

namespace cordon {

/// Keeps a copy of the user's settings file if that loads. A failure is ignored: the copy is only a convenience.
void keepLastGoodSettings(const Host &host);

/// The text of that copy, if there is one.
[[nodiscard]] std::optional<QString> lastGoodSettings(const Host &host);

} // namespace cordon
