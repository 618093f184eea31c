#pragma once

#include <QStringList>

namespace cordon {

/// Whether `path` is `folder` or lies below it. Both are absolute and clean; the disk is not consulted.
[[nodiscard]] bool isWithin(QStringView path, QStringView folder);
[[nodiscard]] bool isWithinAny(const QString &path, const QStringList &folders);
[[nodiscard]] QString parentOf(const QString &path);
[[nodiscard]] QString fileNameOf(const QString &path);
/// `path` if it is absolute, else `path` below `folder`. ".." is kept, since a link may come before it.
[[nodiscard]] QString joinPath(const QString &folder, const QString &path);

/// Whether anything has this name; a dangling link counts.
[[nodiscard]] bool pathExists(const QString &path);
/// Follows links.
[[nodiscard]] bool isFolder(const QString &path);

struct ResolvedPath {
    QString real;      ///< Free of links, "." and "..". Its last parts need not exist.
    QStringList links; ///< The real location of each link that was followed, in order.
};

/// Resolves an absolute path as far as it exists, through dangling links too. A loop ends at one of its links.
[[nodiscard]] ResolvedPath resolvePath(const QString &path);
[[nodiscard]] QString realPath(const QString &path);

/// Makes a path from the settings absolute: `~` and `$HOME` are `home`, a relative path starts at `workspace`, and a
/// final `/**` means the folder. Other globs are left in place.
[[nodiscard]] QString expandPath(const QString &written, const QString &home, const QString &workspace);
/// The path as a person would write it in the settings.
[[nodiscard]] QString withTilde(const QString &path, const QString &home);

} // namespace cordon
