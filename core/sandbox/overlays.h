#pragma once

#include "core/base/host.h"
#include "core/settings/settings.h"

struct stat;

namespace cordon {

/// What a rehearsal needs from a backend, beyond mounting the plan.
class Overlays {
public:
    virtual ~Overlays() = default;

    /// Fails, and says why, if this system is known to have none.
    virtual Result<> checkAvailable(const Host &host, const SandboxSettings &settings,
                                    const QString &workspace) const = 0;
    /// No overlay can cover a folder that has one of these inside.
    [[nodiscard]] virtual QStringList mountPoints() const = 0;

    /// Whether this entry of an upper layer stands for a deletion.
    [[nodiscard]] virtual bool marksDeletion(const struct stat &entry) const = 0;
    /// Whether this open folder of an upper layer replaces the real one instead of adding to it.
    [[nodiscard]] virtual bool replacesFolder(int folder) const = 0;
};

} // namespace cordon
