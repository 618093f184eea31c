#pragma once

#include <QByteArray>

namespace cordon {

/// Tells whether a file or a folder's list of names has changed. No program can set the time that it is made of.
struct FileStamp {
    qint64 changed = 0; ///< In nanoseconds since 1970. It is 0 if there is no such file.
    quint64 inode = 0;

    /// Follows links.
    [[nodiscard]] static FileStamp of(const char *path);
    [[nodiscard]] static qint64 now();
    /// The stamp to keep for comparing later. File times are coarse, so one that is very recent would not show the next
    /// change. It is kept as one that equals no real stamp.
    [[nodiscard]] FileStamp toKeep() const;
    bool operator==(const FileStamp &) const = default;
};

/// Replaces one of Cordon's private files atomically, without waiting for the disk. On failure errno says why.
[[nodiscard]] bool replaceQuickly(const QString &path, QByteArrayView content);

} // namespace cordon
