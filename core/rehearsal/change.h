#pragma once

#include "core/base/message.h"

#include <QList>
#include <optional>

namespace cordon {

/// What has one name at one moment.
struct FileState {
    /// Special is a socket or a device, which a rehearsal can delete but not create.
    enum class Type { Absent, File, Folder, Link, Pipe, Special };

    Type type = Type::Absent;
    int mode = 0;
    qint64 size = 0;
    QByteArray identity; ///< A link's target, or what tells one content of a file from another.

    [[nodiscard]] bool exists() const { return type != Type::Absent; }
    [[nodiscard]] bool isFolder() const { return type == Type::Folder; }
    /// A file that is too large or closed to be read, whose identity is its size and time.
    [[nodiscard]] bool isKnownByTime() const { return type == Type::File && identity.contains(':'); }
    /// A folder that its owner cannot list, enter or write.
    [[nodiscard]] bool isClosedFolder() const { return isFolder() && (mode & 0700) != 0700; }
    /// "absent", "file", "folder", "link", "pipe" or "special".
    [[nodiscard]] QString typeName() const;
    [[nodiscard]] QString modeText() const { return QString::number(mode, 8).rightJustified(4, u'0'); }
    bool operator==(const FileState &other) const;
};

/// One name that a rehearsed command changed. In a list, a folder comes before what it holds.
struct RehearsedChange {
    QByteArray path; ///< Absolute and free of links. It need not be UTF-8.
    FileState before;
    FileState after;
    Message obstacle; ///< Why it cannot be applied, if that was known when the command ended.

    /// Otherwise it is a closed folder that only has to be opened on the way to a change.
    [[nodiscard]] bool isShown() const { return before != after; }
    /// "added", "changed" or "deleted".
    [[nodiscard]] QString kind() const;
    [[nodiscard]] Message kindTitle() const;
    /// From the workspace if it lies there. Bytes that are not UTF-8 are written as \xNN.
    [[nodiscard]] QString name(const QString &workspace) const;
    /// What a diff does not tell: types, modes and link targets.
    [[nodiscard]] Message detail() const;

    [[nodiscard]] nlohmann::json toStored() const;
    static std::optional<RehearsedChange> fromStored(const nlohmann::json &json);
};
using RehearsedChanges = QList<RehearsedChange>;

/// Whether none has an obstacle.
[[nodiscard]] bool areApplicable(const RehearsedChanges &changes);

/// Bytes that are not UTF-8 are written as \xNN.
[[nodiscard]] QString nameAsText(const QByteArray &bytes);

} // namespace cordon
