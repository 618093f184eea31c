#pragma once

#include "core/base/host.h"
#include "core/base/unique_fd.h"

#include <QSet>
#include <map>

namespace cordon {

/// The folder in which a workspace keeps what its commands write in HOME. Only `files` is in their reach.
struct HomeLayer {
    QString folder;
    QString workspace;

    static HomeLayer of(const Host &host, const QString &workspace);
    /// The folder that holds every layer.
    static QString parentFolder(const Host &host) { return host.cacheFolder + "/homes"; }

    /// Where a path of the sandbox is kept.
    [[nodiscard]] QString placeOf(const QString &path) const { return folder + "/files" + path; }
    /// Where the copy of a settings file with this content is kept.
    [[nodiscard]] QString copyOf(const QByteArray &content) const;
    /// The folder with the `upper` and `work` of the overlay that the sandbox has at this path.
    [[nodiscard]] QString overlayOf(const QString &path) const;

    /// Lists the skeleton, and is locked to change it. Its time of change is that of the latest run.
    [[nodiscard]] QString skeletonFile() const { return folder + "/skeleton"; }
    /// Each run holds a shared lock on it.
    [[nodiscard]] QString useFile() const { return folder + "/in-use"; }
    [[nodiscard]] QString labelFile() const { return folder + "/layer.json"; }
};

inline constexpr int homeLayerVersion = 1;

/// A name that a run's mounts need in the layer. Together with the folders above them, these are its skeleton.
struct SkeletonEntry {
    enum class Kind {
        Folder,
        FolderStub, ///< A mount point. It has no permissions, so it never reads as empty where nothing is mounted.
        FileStub,
        Link,
    };
    Kind kind = Kind::Folder;
    QString linkTarget;
};
using Skeleton = std::map<QString, SkeletonEntry>;

/// Makes the layer ready for one run, and returns the lock to hold while any of its processes lives. No link in the
/// layer is followed, and whatever stands in the skeleton's way is removed. With no other run going, so is the rest of
/// earlier skeletons.
[[nodiscard]] Result<UniqueFd> prepareLayer(const HomeLayer &layer, const Skeleton &skeleton,
                                            const QByteArrayList &copies);

/// Tells the write gate which names belong to the skeleton of any run that is going. The kernel would let one run
/// remove the mount point of another, and put its own files there.
class SkeletonGuard {
public:
    explicit SkeletonGuard(const HomeLayer &layer) : m_path(layer.skeletonFile()) {}

    /// Keeps the skeleton as it is until unlock(). False if it cannot be read.
    [[nodiscard]] bool lock();
    void unlock();
    [[nodiscard]] bool holds(const QString &path) const { return m_paths.contains(path); }

private:
    QString m_path;
    UniqueFd m_file;
    qint64 m_size = -1;
    QSet<QString> m_paths;
};

} // namespace cordon
