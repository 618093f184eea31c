#pragma once

#include "core/base/host.h"

namespace cordon {

/// Writes the user's settings with the starter list, unless the file exists.
Result<> createUserSettings(const Host &host);
/// The text of a new user's settings.
[[nodiscard]] QByteArray starterSettings();
[[nodiscard]] QStringList starterRules();

} // namespace cordon
