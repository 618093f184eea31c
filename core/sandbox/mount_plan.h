#pragma once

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
    QString layer; ///< Of an Overlay: the folder that holds its `upper` and `work`.

    bool operator==(const Mount &) const = default;
};

struct MountPlan {
    QList<Mount> mounts; ///< Parents first. What none covers does not exist.
    /// The mounts whose loss would grant more, which are therefore watched. A hidden path that is missing now is
    /// listed too.
    QList<Mount> watched;
};

inline constexpr int maxMounts = 2500;

enum class FileType { Missing, Folder, Device, Other };

/// What the plan needs to know about the disk.
struct Disk {
    std::function<FileType(const QString &)> typeOf;
    std::function<QString(const QString &)> linkTarget;

    static Disk real();
};

/// What keeps a command from writing a protected path.
enum class WriteProtection {
    Mounts, ///< Each one that exists is read-only, and the folders above it are pinned.
    Gate,   ///< The write gate judges every change, so a path that it may ask about stays on a writable mount.
};

[[nodiscard]] Result<MountPlan> planMounts(FilePolicy policy, const Disk &disk,
                                           WriteProtection protection = WriteProtection::Mounts);

} // namespace cordon
