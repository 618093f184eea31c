#include "core/rehearsal/folder_handle.h"

#include "core/base/files.h"
#include "core/rehearsal/git_index.h"

#include <QDateTime>
#include <QFile>
#include <algorithm>
#include <cerrno>
#include <climits>
#include <dirent.h>
#include <fcntl.h>
#include <memory>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr qint64 maxHashedBytes = 16 << 20;

// Crossing a folder must not need the right to list it.
#ifdef O_PATH
constexpr int folderFlags = O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
#else
constexpr int folderFlags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
#endif

QByteArray fileIdentity(const FolderHandle &folder, const QByteArray &name, const struct stat &status)
{
    // By the mode, not by trying, so that root and the file's owner come to the same answer.
    if (const auto content = (status.st_mode & S_IRUSR) != 0 ? folder.read(name, maxHashedBytes) : std::nullopt)
        return sha256(name == "index" ? stagedContent(*content) : *content).toLatin1();
    const timespec time = modificationTime(status);
    return QByteArray::number(qint64(status.st_size)) + ':' + QByteArray::number(qint64(time.tv_sec)) + ':' +
           QByteArray::number(qint64(time.tv_nsec));
}

} // namespace

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

timespec modificationTime(const struct stat &status)
{
    return status.st_mtim;
}

std::chrono::nanoseconds changeTime(const struct stat &status)
{
    return std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec);
}

FolderHandle FolderHandle::open(const QByteArray &path)
{
    FolderHandle folder(::open("/", folderFlags));
    for (const QByteArray &name : path.split('/')) {
        if (folder && !name.isEmpty())
            folder = folder.child(name);
    }
    return folder;
}

FolderHandle FolderHandle::child(const QByteArray &name) const
{
    return FolderHandle(::openat(get(), name, folderFlags));
}

UniqueFd FolderHandle::openForListing() const
{
    return UniqueFd(::openat(get(), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

std::optional<QByteArrayList> FolderHandle::names() const
{
    UniqueFd descriptor = openForListing();
    DIR *listing = descriptor ? ::fdopendir(descriptor.get()) : nullptr;
    if (!listing)
        return std::nullopt;
    descriptor.release();
    QByteArrayList found;
    for (errno = 0; const dirent *entry = ::readdir(listing); errno = 0) {
        if (const QByteArray name(entry->d_name); name != "." && name != "..")
            found << name;
    }
    const bool isWhole = errno == 0;
    ::closedir(listing);
    std::ranges::sort(found);
    return isWhole ? std::optional(found) : std::nullopt;
}

bool FolderHandle::status(const QByteArray &name, struct stat &status) const
{
    return ::fstatat(get(), name, &status, AT_SYMLINK_NOFOLLOW) == 0;
}

std::optional<FileState> FolderHandle::stateOf(const QByteArray &name) const
{
    struct stat entry {};
    if (!status(name, entry))
        return errno == ENOENT ? std::optional(FileState()) : std::nullopt;
    const int mode = static_cast<int>(entry.st_mode & 07777);
    if (S_ISREG(entry.st_mode))
        return FileState{FileState::Type::File, mode, entry.st_size, fileIdentity(*this, name, entry)};
    if (S_ISDIR(entry.st_mode))
        return FileState{FileState::Type::Folder, mode};
    if (!S_ISLNK(entry.st_mode))
        return FileState{S_ISFIFO(entry.st_mode) ? FileState::Type::Pipe : FileState::Type::Special, mode};
    std::array<char, PATH_MAX> target;
    const ssize_t size = ::readlinkat(get(), name, target.data(), target.size());
    if (size < 0)
        return std::nullopt;
    return FileState{FileState::Type::Link, 0, 0, QByteArray(target.data(), size)};
}

bool FolderHandle::setMode(const QByteArray &name, int mode) const
{
    return ::fchmodat(get(), name, static_cast<mode_t>(mode), AT_SYMLINK_NOFOLLOW) == 0;
}

UniqueFd FolderHandle::openFile(const QByteArray &name, Reading reading) const
{
    constexpr int flags = O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    UniqueFd file(::openat(get(), name, flags));
    struct stat entry {};
    if (!file && errno == EACCES && reading == Reading::Insist && status(name, entry) && setMode(name, S_IRUSR)) {
        file.reset(::openat(get(), name, flags));
        std::ignore = setMode(name, static_cast<int>(entry.st_mode & 07777));
    }
    if (file && (::fstat(file.get(), &entry) != 0 || !S_ISREG(entry.st_mode))) {
        file.reset();
        errno = EINVAL;
    }
    return file;
}

std::optional<QByteArray> FolderHandle::read(const QByteArray &name, qint64 limit, Reading reading) const
{
    const UniqueFd descriptor = openFile(name, reading);
    QFile file;
    if (!descriptor || !file.open(descriptor.get(), QIODevice::ReadOnly | QIODevice::Unbuffered) || file.size() > limit)
        return std::nullopt;
    const QByteArray content = file.read(file.size());
    return file.error() == QFile::NoError ? std::optional(content) : std::nullopt;
}

bool FolderHandle::erase(const QByteArray &name) const
{
    if (::unlinkat(get(), name, 0) == 0 || errno == ENOENT)
        return true;
    std::ignore = setMode(name, S_IRWXU);
    const FolderHandle top = child(name);
    // Each folder is emptied by moving its own folders to the top, so the depth costs neither stack nor descriptors.
    QByteArrayList waiting = top.names().value_or(QByteArrayList());
    const QByteArray prefix = QByteArray::number(QDateTime::currentMSecsSinceEpoch()) + '-';
    for (qint64 moved = 0; !waiting.isEmpty();) {
        const QByteArray next = waiting.takeLast();
        if (::unlinkat(top.get(), next, 0) == 0)
            continue;
        std::ignore = top.setMode(next, S_IRWXU);
        const FolderHandle folder = top.child(next);
        for (const QByteArray &entry : folder.names().value_or(QByteArrayList())) {
            if (::unlinkat(folder.get(), entry, 0) == 0)
                continue;
            std::ignore = folder.setMode(entry, S_IRWXU);
            const QByteArray hoisted = prefix + QByteArray::number(moved++);
            if (::renameat(folder.get(), entry, top.get(), hoisted) == 0)
                waiting << hoisted;
        }
        ::unlinkat(top.get(), next, AT_REMOVEDIR);
    }
    return ::unlinkat(get(), name, AT_REMOVEDIR) == 0;
}

const FolderHandle &ParentFolders::of(const QByteArray &path)
{
    if (const QByteArray folder = folderPart(path); !m_folder || folder != m_path) {
        m_path = folder;
        m_folder = FolderHandle::open(folder);
    }
    return m_folder;
}

} // namespace cordon
