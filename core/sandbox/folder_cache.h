#pragma once

#include "core/base/folders.h"

#include <QByteArrayList>
#include <QHash>
#include <ctime>
#include <optional>

namespace cordon {

/// Lists folders for a search, and keeps the listings for the next one. A listing is used again only while its
/// folder's inode and change time stay the same. The kernel sets that time whenever a name in the folder or its mode
/// changes, and no program can set it back.
class FolderCache {
public:
    struct Item {
        QByteArray name;
        FolderEntry::Type type = FolderEntry::Type::Other;
        bool isWanted = false; ///< Its name fits one of the globs.
    };

    /// `file` must lie outside every sandbox, and belong to these globs alone. If it is empty, nothing is kept.
    FolderCache(QString file, QByteArrayList nameGlobs, time_t now);

    /// The subfolders, and the other entries that are wanted. A path that is missing or no folder has none. Nothing if
    /// the folder cannot be listed.
    [[nodiscard]] std::optional<QList<Item>> list(const QByteArray &folder);
    /// How many entries came from the disk and not from the cache.
    [[nodiscard]] qsizetype entriesRead() const { return m_entriesRead; }
    /// Keeps the listings that were asked for, if enough of them are new to be worth a write.
    void save() const;

private:
    [[nodiscard]] std::optional<QByteArray> read(const QByteArray &folder);

    QString m_file;
    QByteArrayList m_nameGlobs;
    time_t m_now;
    QHash<QByteArray, QByteArray> m_loaded; // By folder: its stamp, then its items.
    QList<std::pair<QByteArray, QByteArray>> m_current;
    qsizetype m_entriesRead = 0;
    qsizetype m_entriesGained = 0;
};

} // namespace cordon
