#pragma once

#include "core/base/host.h"
#include "core/settings/settings.h"

namespace cordon {

/// The entries of the host's PATH as they are written, or the system's folders if it is unset.
[[nodiscard]] QStringList hostPathEntries(const Host &host);
/// Those that are absolute, and that the toolchains' settings leave on the sandbox's PATH.
[[nodiscard]] QStringList permittedPathEntries(const Host &host, const SandboxSettings &settings);
/// The first executable file of this name in the absolute entries of `folders`, or an empty string.
[[nodiscard]] QString findProgram(const QString &name, const QStringList &folders);

} // namespace cordon
