#include "core/base/files.h"

#include "core/base/paths.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFile>
#include <QSaveFile>
#include <QThread>
#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace cordon {

Result<std::optional<QByteArray>> readFileIfPresent(const QString &path, qint64 limit)
{
    const UniqueFd descriptor(::open(QFile::encodeName(path), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    // ENXIO is a socket node, which has no content.
    if (!descriptor && (errno == ENOENT || errno == ENOTDIR || errno == ENXIO))
        return std::nullopt;
    struct stat status {};
    if (!descriptor || ::fstat(descriptor.get(), &status) != 0)
        return systemError(msg("Files", "Cannot read the file: %1"), path);
    if (!S_ISREG(status.st_mode))
        return Error{msg("Files", "This is not a regular file."), path};
    if (status.st_size > limit)
        return Error{msg("Files", "The file is larger than the limit of %1 KiB.").arg(limit / 1024), path};

    QFile file;
    QByteArray content;
    if (file.open(descriptor.get(), QIODevice::ReadOnly | QIODevice::Unbuffered))
        content = file.read(status.st_size);
    if (file.error() != QFile::NoError)
        return Error{msg("Files", "Cannot read the file: %1").arg(file.errorString()), path};
    return content;
}

Result<> saveFile(const QString &path, QByteArrayView content)
{
    const QString real = realPath(path);
    if (Result<> made = makePrivateFolder(parentOf(real)); !made)
        return made;
    const bool isNew = !pathExists(real);
    QSaveFile file(real);
    // In Qt 6.4, commit() ignores a failure of its own flush, and so empties the file on a full disk.
    const bool saved = file.open(QIODevice::WriteOnly) && (!isNew || ::fchmod(file.handle(), 0600) == 0) &&
                       file.write(content.data(), content.size()) == content.size() && file.flush() && file.commit();
    if (!saved)
        return Error{msg("Files", "Cannot save the file: %1").arg(file.errorString()), path};
    return {};
}

Result<> makePrivateFolder(const QString &path)
{
    if (isFolder(path))
        return {};
    if (const QString parent = parentOf(path); parent != path) {
        if (Result<> made = makePrivateFolder(parent); !made)
            return made;
    }
    if (::mkdir(QFile::encodeName(path), 0700) == 0 || (errno == EEXIST && isFolder(path)))
        return {};
    return systemError(msg("Files", "Cannot create the folder: %1"), path);
}

bool writeAll(int descriptor, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes = bytes.sliced(written);
        } else if (errno == EAGAIN) { // An inherited stream may be non-blocking.
            pollfd ready{descriptor, POLLOUT, 0};
            ::poll(&ready, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

Result<UniqueFd> lockFile(const QString &path, LockMode mode, int waitMilliseconds)
{
    if (Result<> made = makePrivateFolder(parentOf(path)); !made)
        return made.error();
    UniqueFd descriptor(::open(QFile::encodeName(path), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600));
    if (!descriptor)
        return systemError(msg("Files", "Cannot lock the file: %1"), path);
    const QDeadlineTimer deadline(waitMilliseconds);
    while (::flock(descriptor.get(), (mode == LockMode::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK)
            return systemError(msg("Files", "Cannot lock the file: %1"), path);
        if (deadline.hasExpired())
            return Error{msg("Files", "Another process keeps this file locked."), path};
        QThread::usleep(500);
    }
    return descriptor;
}

QString sha256(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace cordon
