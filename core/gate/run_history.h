#pragma once

#include "core/gate/write_call.h"

#include <QByteArrayList>
#include <QSet>

#include <map>
#include <set>
#include <unordered_set>

namespace cordon {

/// What a run has done so far, as far as the judgement of its next change depends on it.
class RunHistory {
public:
    /// Call it after each change that took place.
    void note(const WriteCall &call);
    /// Treats a folder that is already there as one that the run made.
    void adopt(const Spot &folder);

    /// Whether the run made the folder that is at this path now.
    [[nodiscard]] bool made(const QByteArray &folder) const;
    /// Whether this path was a folder before the run. A new folder in an old one's place counts as old.
    [[nodiscard]] bool isOldFolder(const QByteArray &folder) const;
    /// Whether the run removed an old folder from this path, or moved it away.
    [[nodiscard]] bool wasVacated(const QByteArray &path) const;
    /// Whether the run moved an old folder away from this path, or from one above it.
    [[nodiscard]] bool wasMovedAway(const QByteArray &path) const;
    /// Whether the run changed this path, or put a folder above it in place.
    [[nodiscard]] bool changed(const QByteArray &path) const;
    [[nodiscard]] bool changedAnything() const { return !m_changed.empty(); }

    /// The other names of a file, if the run made them all. Nothing if the file has a name from before the run.
    [[nodiscard]] std::optional<QByteArrayList> ownOtherNames(const Spot &file) const;

private:
    using Inode = std::pair<dev_t, ino_t>;

    static Inode inodeOf(const Spot &spot) { return {spot.status->st_dev, spot.status->st_ino}; }
    void noteRemoval(const Spot &removed);
    void noteMove(const Spot &from, const QByteArray &to);

    std::set<Inode> m_madeFolders;
    QSet<QByteArray> m_removedFolders;
    QSet<QByteArray> m_movedFolders;
    std::unordered_set<size_t> m_changed; // Hashes of paths, which keep 200,000 deletions small.
    std::map<Inode, QByteArrayList> m_linked;
};

} // namespace cordon
