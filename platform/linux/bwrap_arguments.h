#pragma once

#include "core/sandbox/mount_plan.h"

namespace cordon {

/// The namespaces, and no capabilities, for root too.
[[nodiscard]] QStringList bwrapIsolation();

/// A folder of the host at a second place in the sandbox's own /dev.
struct FolderAlias {
    QString source;
    QString target;
};

struct BwrapMounts {
    QStringList options;
    QStringList sealed; ///< The mounts to make read-only once all that lies inside them exists.

    [[nodiscard]] QStringList sealingOptions() const;
};

/// What builds the plan's file system. Reads nothing from the disk.
[[nodiscard]] BwrapMounts bwrapMounts(const MountPlan &plan, const QString &home,
                                      const std::optional<FolderAlias> &alias);

} // namespace cordon
