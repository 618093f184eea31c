#pragma once

#include "core/base/unique_fd.h"
#include "core/sandbox/mount_plan.h"

namespace cordon {

/// What cordon-init hands out, so that the supervisor can look into the sandbox and mount in it.
struct SandboxHandles {
    UniqueFd mountNamespace;
    UniqueFd mountTable;
    UniqueFd root;

    /// The path as the command sees it. No link is followed.
    [[nodiscard]] UniqueFd open(const QByteArray &path) const;
    /// Adds mounts that hide a path or make it read-only, and makes the `sealed` mounts read-only themselves. False
    /// unless all is done.
    [[nodiscard]] bool cover(const QList<Mount> &covers, const QStringList &sealed = {}) const;
};

/// Takes out of `plan` the mounts that SandboxHandles::cover() can add afterwards: those that only restrict, and hold
/// no other. Bubblewrap would read the whole mount table again for each of them.
[[nodiscard]] QList<Mount> takeCovers(MountPlan &plan);

} // namespace cordon
