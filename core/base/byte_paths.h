#pragma once

#include <QByteArray>

// Paths that a command chose may hold any bytes, so they are not turned into text until they are shown.

namespace cordon {

/// The folder of an absolute path.
[[nodiscard]] inline QByteArray folderPart(const QByteArray &path)
{
    return path.left(std::max<qsizetype>(path.lastIndexOf('/'), 1));
}

[[nodiscard]] inline QByteArray namePart(const QByteArray &path)
{
    return path.mid(path.lastIndexOf('/') + 1);
}

[[nodiscard]] inline QByteArray pathIn(const QByteArray &folder, const QByteArray &name)
{
    return folder.endsWith('/') ? folder + name : folder + '/' + name;
}

/// Whether `path` is `folder` or lies below it.
[[nodiscard]] inline bool liesWithin(QByteArrayView path, QByteArrayView folder)
{
    return path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith('/') || path[folder.size()] == '/');
}

} // namespace cordon
