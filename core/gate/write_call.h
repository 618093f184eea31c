#pragma once

#include <QByteArray>

#include <optional>

#include <sys/stat.h>

namespace cordon {

/// One name in a folder. The path is absolute and free of links up to its last part, and may hold any bytes.
struct Spot {
    QByteArray path;
    std::optional<struct stat> status; ///< What has this name now, if anything does.

    [[nodiscard]] bool isFolder() const { return status && S_ISDIR(status->st_mode); }
    [[nodiscard]] bool isLink() const { return status && S_ISLNK(status->st_mode); }
    [[nodiscard]] bool isFile() const { return status && S_ISREG(status->st_mode); }

    /// Looks at the disk, and follows no final link.
    static Spot at(const QByteArray &path)
    {
        struct stat status {};
        return {path, ::lstat(path, &status) == 0 ? std::optional(status) : std::nullopt};
    }
};

/// A change that a command or an agent's tool wants to make.
struct WriteCall {
    enum class Kind {
        MakeFile, ///< Also a pipe or a socket.
        MakeFolder,
        MakeLink, ///< A symbolic link, whose text is `content`.
        Write,
        SetMode, ///< Also the owner or an extended attribute.
        Remove,
        HardLink,
        Move,
        Exchange,
    };

    Kind kind = Kind::Write;
    Spot target;
    Spot source; ///< For the last three kinds.
    /// For a Move onto git's configuration: the bytes that will be there, which the command can no longer change.
    std::optional<QByteArray> content;
};

/// A larger configuration file of git is not compared, so any change to it asks.
inline constexpr qint64 maxCheckedConfigBytes = 8 << 20;

/// How the names of the gate's own temporary files begin. No command may touch one, so that a parallel run cannot
/// write to it before it is put in place.
inline constexpr char gateDraftPrefix[] = ".cordon-draft-";

} // namespace cordon
