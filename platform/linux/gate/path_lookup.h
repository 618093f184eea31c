#pragma once

#include "core/gate/write_call.h"
#include "platform/linux/gate/trapped_call.h"

#include <QByteArrayList>

namespace cordon {

/// Where a path of the command leads. The descriptors belong to the sandbox's own mounts, so what is read-only or
/// hidden there is so for the gate too.
struct Lookup {
    enum class Kind {
        Failed,  ///< `error` says why.
        Name,    ///< `name` in `folder`, whether or not it exists.
        Unnamed, ///< An open file of the caller that no path of the sandbox leads to: `file`.
        Foreign, ///< A link in /proc that belongs to another process. Only the kernel may follow it.
    };

    Kind kind = Kind::Failed;
    int error = 0;
    UniqueFd folder;
    QByteArray name;
    Spot spot;
    bool endsInSlash = false;
    bool endsInDots = false; ///< It ended in "." or "..", and so names a folder that exists.
    bool followedLink = false;
    UniqueFd file;
    int descriptor = -1; ///< For Unnamed, the caller's own number for it.

    /// The mount that holds the folder.
    [[nodiscard]] quint64 mount() const;
    [[nodiscard]] bool isMountPoint() const;
    /// Whether the name lies on a read-only mount, or is one.
    [[nodiscard]] bool isReadOnly() const;
};

/// Resolves paths as the calling thread would. The kernel cannot do that for another process: it would start an
/// absolute link at the host's root, and take /proc/self for the supervisor.
class PathLookup {
public:
    enum class FinalLink { Follow, Keep };

    /// `root` is the sandbox's root folder, and `ownDescriptors` is this process's /proc/self/fd.
    PathLookup(TrappedCall &call, int root, int ownDescriptors)
        : m_call(call), m_root(root), m_ownDescriptors(ownDescriptors)
    {
    }

    /// `start` is one of the caller's descriptors, or AT_FDCWD.
    [[nodiscard]] Lookup find(int start, const QByteArray &path, FinalLink finalLink);
    /// The name of one of the caller's open files.
    [[nodiscard]] Lookup findOpen(int descriptor);

private:
    Lookup walk(UniqueFd folder, QByteArrayList parts, FinalLink finalLink);
    Lookup nameIn(UniqueFd folder, const QByteArray &name) const;
    Lookup nameOf(UniqueFd file, int descriptor) const;
    [[nodiscard]] std::optional<QByteArray> pathOf(int file) const;
    [[nodiscard]] bool isCallersProcFolder(int folder, const QByteArray &name);

    TrappedCall &m_call;
    int m_root;
    int m_ownDescriptors;
};

/// openat2() that follows no link at all.
[[nodiscard]] UniqueFd openWithoutLinks(int folder, const QByteArray &path, int flags, mode_t mode = 0);

} // namespace cordon
