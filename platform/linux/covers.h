#pragma once

#include "core/base/unique_fd.h"
#include "core/sandbox/mount_plan.h"

namespace cordon {

class Holder;

/// What cordon-init hands out, so that the supervisor can look into the sandbox and mount in it.
struct SandboxHandles {
    UniqueFd mountNamespace;
    UniqueFd mountTable;
    UniqueFd root;

    /// The path as the command sees it. No link is followed.
    [[nodiscard]] UniqueFd open(const QByteArray &path) const;
    /// Adds mounts that hide a path, make it read-only or bring in their `source`, and makes the `sealed` mounts
    /// read-only themselves. False unless all is done. Sources are looked up in the holder that the sandbox was started
    /// in.
    [[nodiscard]] bool cover(const QList<Mount> &covers, const QStringList &sealed = {},
                             const Holder *holder = nullptr) const;
};

/// Takes out of `plan` the mounts that SandboxHandles::cover() can add afterwards: those that only restrict or that
/// show something in HOME, and hold no mount that is left. Bubblewrap would read the whole mount table again for each
/// of them. It needs the paths among `needed` itself.
[[nodiscard]] QList<Mount> takeCovers(MountPlan &plan, const QStringList &needed = {});

} // namespace cordon
