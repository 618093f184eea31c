#pragma once

#include "core/base/host.h"
#include "core/settings/settings.h"

namespace cordon {

struct BubblewrapPrograms {
    QString bwrap;
    QString init;
};

/// Never a program that an earlier command could have planted.
[[nodiscard]] Result<QString> findBubblewrap(const Host &host, const SandboxSettings &settings,
                                             const QString &workspace);

/// cordon-init in `helperFolder`. Without one: beside the running program, or where an installation puts it.
[[nodiscard]] Result<QString> findInit(const QString &helperFolder);

} // namespace cordon
