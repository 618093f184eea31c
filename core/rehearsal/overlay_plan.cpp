#include "core/rehearsal/overlay_plan.h"

#include "core/base/paths.h"

#include <algorithm>

namespace cordon {
namespace {

PathReason reasonOfGrant(const FilePolicy &policy, const QString &path)
{
    const std::optional<PathRule> rule = policy.judge(path).rule;
    return rule ? rule->reason : PathReason::Setting;
}

// A root inside /tmp or another writable folder needs no mount in a real run, but here it needs a layer of its own.
void addNestedRoots(QList<Mount> &mounts, const QStringList &roots)
{
    for (const QString &root : roots) {
        const auto hasItsLayer = [&](const Mount &mount) {
            return mount.kind == Mount::Kind::Writable && isWithin(root, mount.path) && isWithinAny(mount.path, roots);
        };
        if (std::ranges::none_of(mounts, hasItsLayer))
            mounts.insert(std::ranges::upper_bound(mounts, root, {}, &Mount::path), {Mount::Kind::Writable, root});
    }
}

QString mountPointInside(const QString &folder, const QStringList &mountPoints)
{
    const auto found = std::ranges::find_if(
        mountPoints, [&](const QString &point) { return point != folder && isWithin(point, folder); });
    return found == mountPoints.end() ? QString() : *found;
}

Mount::Kind kindOutsideRoots(PathReason reason, bool canBeCovered)
{
    if (reason == PathReason::Setting)
        return canBeCovered ? Mount::Kind::Overlay : Mount::Kind::ReadOnly;
    return canBeCovered ? Mount::Kind::ThrowawayOverlay : Mount::Kind::Scratch;
}

void showLastingLayer(Mount &mount, const HomeLayer &lasting, const QString &home, const Disk &disk,
                      const QStringList &mountPoints)
{
    if (mount.cache && mountPointInside(mount.cache->source, mountPoints).isEmpty()) {
        const QString upper = lasting.overlayOf(mount.path) + "/upper";
        const bool hasUpper = disk.typeOf(upper) == FileType::Folder;
        mount = {.kind = Mount::Kind::ThrowawayOverlay,
                 .path = mount.path,
                 .source = hasUpper ? upper : mount.cache->source,
                 .lowerSources = hasUpper ? QStringList{mount.cache->source} : QStringList()};
    }
    mount.cache.reset();
    if (mount.kind != Mount::Kind::Layer)
        return;
    mount.kind = Mount::Kind::ThrowawayOverlay;
    // No command can put a link directly in HOME. The new skeleton lies on top, so none below it redirects a mount.
    if (parentOf(mount.path) == home && disk.typeOf(lasting.placeOf(mount.path)) == FileType::Folder)
        mount.lowerSources = {lasting.placeOf(mount.path)};
}

} // namespace

Result<MountPlan> planOverlays(const FilePolicy &policy, const Disk &disk, const QStringList &mountPoints,
                               const QString &layersFolder, const HomeLayer &lasting)
{
    Result<MountPlan> plan = planMounts(policy, disk);
    if (!plan)
        return plan;
    const QStringList roots = workspaceRoots(policy);
    addNestedRoots(plan->mounts, roots);
    // No overlay stands in for a device.
    plan->mounts.removeIf([&](const Mount &mount) {
        return mount.kind == Mount::Kind::Writable && isWithin(mount.path, u"/dev") && !isWithinAny(mount.path, roots);
    });

    int layers = 0;
    for (Mount &mount : plan->mounts) {
        showLastingLayer(mount, lasting, policy.home.path, disk, mountPoints);
        if (mount.kind != Mount::Kind::Writable)
            continue;
        mount.pinned.clear(); // An overlay renames no folder that exists below it.
        const QString obstacle = mountPointInside(mount.path, mountPoints);
        if (disk.typeOf(mount.path) != FileType::Folder)
            mount.kind = Mount::Kind::ReadOnly;
        else if (!isWithinAny(mount.path, roots))
            mount.kind = kindOutsideRoots(reasonOfGrant(policy, mount.path), obstacle.isEmpty());
        else if (obstacle.isEmpty())
            mount.kind = Mount::Kind::Overlay;
        else
            return Error{msg("Rehearsal", "This folder cannot be rehearsed in, because no overlay can cover the mount "
                                          "point %1 inside it.")
                             .arg(obstacle),
                         mount.path};
        if (mount.kind == Mount::Kind::Overlay)
            mount.layer = joinPath(layersFolder, QString::number(layers++));
    }
    plan->mounts << Mount{Mount::Kind::Scratch, rehearsalTemporaryFolder};
    return plan;
}

} // namespace cordon
