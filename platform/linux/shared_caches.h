#pragma once

#include "core/sandbox/mount_plan.h"
#include "platform/linux/holder.h"

namespace cordon {

/// Bubblewrap's options with which the workspace's holder mounts an overlay on each host's cache of the plan. It makes
/// their folders in the layer, which prepareLayerFor() must have made ready.
[[nodiscard]] Result<QStringList> cacheOverlayOptions(const MountPlan &plan, const HomeLayer &layer);

/// Points the plan's caches at those overlays that `inForce`, a holder's options, has mounted.
void useCacheOverlays(MountPlan &plan, const HomeLayer &layer, const QStringList &inForce);

/// An overlay remembers that a name was missing, even after the host has added it. This makes the holder's look
/// again. If it is a session's, that is done in the holder around it, which `ofWorkspace` names.
void refreshCacheOverlays(const Holder &holder, HolderRequest ofWorkspace);

} // namespace cordon
