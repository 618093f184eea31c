#pragma once

#include "core/base/host.h"

namespace cordon {

/// Release 0.1 put placeholders at protected names while a command ran, and left them if it was killed or the project
/// was moved. This removes them, and keeps whatever the user has saved there. It waits for no run of 0.1 that is still
/// going, and then removes nothing.
void removeOldPlaceholders(const Host &host, const QString &workspace);

} // namespace cordon
