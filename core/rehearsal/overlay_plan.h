#pragma once

#include "core/sandbox/mount_plan.h"

namespace cordon {

/// TMPDIR of a rehearsal.
inline constexpr const char *rehearsalTemporaryFolder = "/dev/tmp";

/// The policy's mounts with no Writable one left. The workspace roots and the folders of `allowWrite` get a layer each
/// below `layersFolder`; what is written anywhere else ends with the sandbox. What `lasting` keeps for HOME shows
/// beneath the policy's own layer.
[[nodiscard]] Result<MountPlan> planOverlays(const FilePolicy &policy, const Disk &disk, const QStringList &mountPoints,
                                             const QString &layersFolder, const HomeLayer &lasting = {});

} // namespace cordon
