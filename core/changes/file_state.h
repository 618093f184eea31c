#pragma once

#include "core/base/message.h"

struct stat;

namespace cordon {

/// The content of a larger file is not read to tell it from another.
inline constexpr qint64 maxHashedBytes = 16 << 20;

/// What has one name at one moment.
struct FileState {
    /// Special is a socket or a device, which can be deleted but not put back. Journals store these numbers.
    enum class Type { Absent, File, Folder, Link, Pipe, Special };

    Type type = Type::Absent;
    int mode = 0;
    qint64 size = 0;
    /// A link's target, or what tells one content of a file from another. It is empty for a file that was not read.
    QByteArray identity;

    qint64 owner = -1;
    qint64 group = -1;
    quint64 inode = 0;
    qint64 modified = 0; ///< Nanoseconds since 1970, as is the next.
    qint64 changed = 0;

    /// All but the identity.
    [[nodiscard]] static FileState of(const struct stat &status);

    [[nodiscard]] bool exists() const { return type != Type::Absent; }
    [[nodiscard]] bool isFile() const { return type == Type::File; }
    [[nodiscard]] bool isFolder() const { return type == Type::Folder; }
    /// The identity of a file that is too large or closed to be read: its size and time.
    [[nodiscard]] QByteArray identityByTime() const;
    [[nodiscard]] bool isKnownByTime() const { return isFile() && identity.contains(':'); }
    /// Whether the two are the same file, and by its size and time nobody has written it in between.
    [[nodiscard]] bool isUnwrittenSince(const FileState &earlier) const;
    /// A folder that its owner cannot list, enter or write.
    [[nodiscard]] bool isClosedFolder() const { return isFolder() && (mode & 0700) != 0700; }
    /// "absent", "file", "folder", "link", "pipe" or "special".
    [[nodiscard]] QString typeName() const;
    [[nodiscard]] static QStringList typeNames();
    [[nodiscard]] QString modeText() const { return QString::number(mode, 8).rightJustified(4, u'0'); }
    /// Compares the type, the mode and the identity.
    bool operator==(const FileState &other) const;
};

/// Bytes that are not UTF-8 are written as \xNN.
[[nodiscard]] QString nameAsText(const QByteArray &bytes);
/// As nameAsText(), and from the workspace if the path lies there.
[[nodiscard]] QString nameFrom(const QString &workspace, const QByteArray &path);

/// Nanoseconds since 1970.
[[nodiscard]] qint64 nanosecondsNow();

} // namespace cordon
