#include "core/changes/file_state.h"

#include "core/base/paths.h"

#include <chrono>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace cordon {
namespace {

FileState::Type typeOfMode(mode_t mode)
{
    if (S_ISREG(mode))
        return FileState::Type::File;
    if (S_ISDIR(mode))
        return FileState::Type::Folder;
    if (S_ISLNK(mode))
        return FileState::Type::Link;
    return S_ISFIFO(mode) ? FileState::Type::Pipe : FileState::Type::Special;
}

// A command may give a file any time, so this is kept to the years that the number can hold.
qint64 nanosecondsOf(const timespec &time)
{
    return std::clamp<qint64>(time.tv_sec, -9'000'000'000, 9'000'000'000) * 1'000'000'000 + time.tv_nsec;
}

} // namespace

FileState FileState::of(const struct stat &status)
{
    const Type type = typeOfMode(status.st_mode);
    return {.type = type,
            .mode = type == Type::Link ? 0 : static_cast<int>(status.st_mode & 07777),
            .size = type == Type::File ? status.st_size : 0,
            .owner = status.st_uid,
            .group = status.st_gid,
            .inode = status.st_ino,
            .modified = nanosecondsOf(status.st_mtim),
            .changed = nanosecondsOf(status.st_ctim)};
}

QByteArray FileState::identityByTime() const
{
    return QByteArray::number(size) + ':' + QByteArray::number(modified / 1'000'000'000) + ':' +
           QByteArray::number(modified % 1'000'000'000);
}

bool FileState::isUnwrittenSince(const FileState &earlier) const
{
    return type == earlier.type && inode == earlier.inode &&
           (!isFile() || (size == earlier.size && modified == earlier.modified));
}

QStringList FileState::typeNames()
{
    return {"absent", "file", "folder", "link", "pipe", "special"};
}

QString FileState::typeName() const
{
    return typeNames().at(static_cast<int>(type));
}

bool FileState::operator==(const FileState &other) const
{
    return type == other.type && mode == other.mode && identity == other.identity;
}

QString nameAsText(const QByteArray &bytes)
{
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    QString text;
    for (const char byte : bytes)
        text += (byte & 0x80) == 0 ? QString(QLatin1Char(byte)) : QString::asprintf("\\x%02x", byte & 0xff);
    return text;
}

QString nameFrom(const QString &workspace, const QByteArray &path)
{
    if (path == workspace.toUtf8())
        return ".";
    const QByteArray prefix = joinPath(workspace, {}).toUtf8();
    return nameAsText(!workspace.isEmpty() && path.startsWith(prefix) ? path.mid(prefix.size()) : path);
}

qint64 nanosecondsNow()
{
    return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

} // namespace cordon
