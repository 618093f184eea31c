#pragma once

#include "core/base/folders.h"
#include "core/sandbox/file_policy.h"

#include <functional>

namespace cordon {

struct Mount {
    enum class Kind {
        ReadOnly,
        Writable,
        HiddenFile,
        HiddenFolder,
        PassageFolder, ///< Hidden, but it can be crossed to reach the exceptions inside.
        Link,          ///< A copy of a link whose folder is hidden.
        EmptyFolder,   ///< A closed folder that lists only the mounts inside it.
        Layer,         ///< A folder of the workspace's layer. Of the host's entries it shows only the mounts inside it.
        ReadOnlyLayer,
        // A rehearsal has these in the place of Writable.
        Overlay,          ///< Writes go to `layer`.
        ThrowawayOverlay, ///< Writes end with the sandbox.
        Scratch,          ///< The same, and it starts empty.
    };
    Kind kind = Kind::ReadOnly;
    QString path;
    QString linkTarget;
    /// Of a Writable mount: the folders inside it that lead to a protected path, deepest first. Renaming one would
    /// carry the protection away and free the name.
    QStringList pinned;
    QString layer;  ///< Of an Overlay: the folder that holds its `upper` and `work`.
    QString source; ///< What is mounted, if that is not the host's own `path`.
    /// Of a Layer or a ReadOnly mount: a backend that can, mounts an overlay on this cache in its place.
    std::optional<HostCache> cache;
    QStringList lowerSources; ///< Of a ThrowawayOverlay: more folders that lie beneath `source`, the lowest first.

    [[nodiscard]] const QString &origin() const { return source.isEmpty() ? path : source; }
    [[nodiscard]] bool isLayer() const { return kind == Kind::Layer || kind == Kind::ReadOnlyLayer; }

    bool operator==(const Mount &) const = default;
};

struct MountPlan {
    QList<Mount> mounts; ///< Parents first. What none covers does not exist.
    /// The mounts whose loss would grant more, which are therefore watched. A hidden path that is missing now is
    /// listed too.
    QList<Mount> watched;
    Skeleton skeleton; ///< What the mounts need in the layer. The links there are not among the mounts.
};

inline constexpr int maxMounts = 2500;

enum class FileType { Missing, Folder, Device, Other };

/// What the plan needs to know about the disk.
struct Disk {
    std::function<FileType(const QString &)> typeOf;
    std::function<QString(const QString &)> linkTarget;
    std::function<QList<FolderEntry>(const QString &)> list;

    static Disk real();
};

/// What keeps a command from writing a protected path.
enum class WriteProtection {
    Mounts, ///< Each one that exists is read-only, and the folders above it are pinned.
    Gate,   ///< The write gate judges every change, so a path that it may ask about stays on a writable mount.
};

[[nodiscard]] Result<MountPlan> planMounts(FilePolicy policy, const Disk &disk,
                                           WriteProtection protection = WriteProtection::Mounts);

/// Makes all that the plan takes from the policy's layer. Returns the lock to hold while the sandbox lives, which is
/// empty for a plan that needs none.
[[nodiscard]] Result<UniqueFd> prepareLayerFor(const MountPlan &plan, const FilePolicy &policy);

} // namespace cordon
