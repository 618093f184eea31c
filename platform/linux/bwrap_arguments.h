#pragma once

#include "core/sandbox/mount_plan.h"

namespace cordon {

/// The namespaces, and no capabilities, for root too. A run in a session keeps the network, the process space and the
/// IPC of its holder.
[[nodiscard]] QStringList bwrapIsolation(bool isInSession = false);

/// A folder of the host at a second place in the sandbox's own /dev.
struct FolderAlias {
    QString source;
    QString target;
};

struct BwrapMounts {
    QStringList options;
    QStringList sealed; ///< The mounts to make read-only once all that lies inside them exists.

    [[nodiscard]] QStringList sealingOptions() const;
    /// Binds this procfs in the place of a new one.
    void takeProcFrom(const QString &procfs);
};

/// What builds the plan's file system. Reads nothing from the disk.
[[nodiscard]] BwrapMounts bwrapMounts(const MountPlan &plan, const QString &home,
                                      const std::optional<FolderAlias> &alias);

} // namespace cordon
