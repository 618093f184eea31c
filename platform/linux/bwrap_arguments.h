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

/// The options that build the plan's file system. Reads nothing from the disk. `lastOptions` apply before
/// anything is sealed.
[[nodiscard]] QStringList bwrapMounts(const MountPlan &plan, const QString &home,
                                      const std::optional<FolderAlias> &alias = {},
                                      const QStringList &lastOptions = {});

} // namespace cordon
