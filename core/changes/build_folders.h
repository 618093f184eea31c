#pragma once

#include "core/changes/work_trees.h"

namespace cordon {

/// Whether a tool can make the folder again: it has a marker, and git ignores it and tracks nothing in it.
[[nodiscard]] bool isBuildFolder(const QByteArray &folder, WorkTrees &trees);

/// Tells which changes of a run lie in a build folder, and so are not saved.
///
/// A folder is judged before the first change inside it, and by git's files as they were before the run. So a run
/// cannot plant a marker, and it does not matter if `rm -rf` takes the marker first. Whatever was renamed is saved.
class BuildFolders {
public:
    explicit BuildFolders(WorkTrees &trees) : m_trees(trees) {}

    /// Call it before each change. It gives the build folder that the path lies inside of, or an empty path.
    [[nodiscard]] QByteArray holderOf(const QByteArray &path);
    /// From now on, changes in this build folder are saved like any others.
    void revoke(const QByteArray &folder);

    // These follow the changes outside build folders.
    void noteMade(const QByteArray &path);
    void noteRemovedFolder(const QByteArray &path);
    void noteMovedFolder(const QByteArray &from, const QByteArray &to, bool exchange);

    /// The folders that got their marker from the run. Their changes were all saved.
    [[nodiscard]] QByteArrayList markedByTheRun() const;

private:
    const QByteArray &holderOfContent(const QByteArray &folder);

    WorkTrees &m_trees;
    PathMap<QByteArray> m_holders; ///< For each folder that was judged, the build folder that it is or lies in.
    PathMap<bool> m_marked;
};

} // namespace cordon
