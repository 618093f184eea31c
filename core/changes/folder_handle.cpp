#include "core/changes/folder_handle.h"

#include <QDateTime>
#include <algorithm>
#include <cerrno>
#include <climits>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#ifdef __linux__
#include <array>
#include <linux/openat2.h>
#include <sys/syscall.h>
#endif

namespace cordon {
namespace {

// Crossing a folder must not need the right to list it.
#ifdef O_PATH
constexpr int folderFlags = O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
#else
constexpr int folderFlags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
#endif

} // namespace

FolderHandle FolderHandle::open(const QByteArray &path)
{
#ifdef __linux__
    // One call does it, unless the path is too long for one, or the kernel too old.
    const open_how how{.flags = folderFlags, .resolve = RESOLVE_NO_SYMLINKS};
    const long opened = ::syscall(SYS_openat2, AT_FDCWD, path.constData(), &how, sizeof how);
    if (opened >= 0 || errno == ENOENT || errno == ENOTDIR || errno == EACCES)
        return FolderHandle(static_cast<int>(opened));
#endif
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

std::optional<FileState> FolderHandle::look(const QByteArray &name) const
{
    struct stat entry {};
    if (!status(name, entry))
        return errno == ENOENT ? std::optional(FileState()) : std::nullopt;
    FileState state = FileState::of(entry);
    if (state.type != FileState::Type::Link)
        return state;
    std::array<char, PATH_MAX> target;
    const ssize_t size = ::readlinkat(get(), name, target.data(), target.size());
    if (size < 0)
        return std::nullopt;
    state.identity = QByteArray(target.data(), size);
    return state;
}

bool FolderHandle::makeFolder(const QByteArray &name) const
{
    return ::mkdirat(get(), name, S_IRWXU) == 0 && setMode(name, S_IRWXU);
}

UniqueFd FolderHandle::makeFile(const QByteArray &name) const
{
    UniqueFd file(::openat(get(), name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (file && ::fchmod(file.get(), S_IRUSR | S_IWUSR) != 0)
        file.reset();
    return file;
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
    if (!file && errno == EACCES && reading == Reading::Insist && status(name, entry) && S_ISREG(entry.st_mode) &&
        setMode(name, static_cast<int>(entry.st_mode & 07777) | S_IRUSR)) {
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
    const UniqueFd file = openFile(name, reading);
    return file ? contentOf(file.get(), limit) : std::nullopt;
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

std::optional<FileState> lookAt(const QByteArray &path)
{
    if (const FolderHandle parent = FolderHandle::open(folderPart(path)))
        return parent.look(namePart(path));
    return errno == ENOENT || errno == ENOTDIR ? std::optional(FileState()) : std::nullopt;
}

std::optional<QByteArray> contentAt(const QByteArray &path, qint64 limit, FolderHandle::Reading reading)
{
    const FolderHandle parent = path.isEmpty() ? FolderHandle() : FolderHandle::open(folderPart(path));
    return parent ? parent.read(namePart(path), limit, reading) : std::nullopt;
}

std::optional<QByteArray> contentOf(int file, qint64 limit)
{
    struct stat status {};
    if (::fstat(file, &status) != 0)
        return std::nullopt;
    if (status.st_size > limit) {
        errno = EFBIG;
        return std::nullopt;
    }
    QByteArray content(status.st_size, Qt::Uninitialized);
    for (qsizetype done = 0; done < content.size();) {
        const ssize_t count = ::pread(file, content.data() + done, content.size() - done, done);
        if (count < 0 && errno != EINTR)
            return std::nullopt;
        if (count == 0)
            content.truncate(done);
        done += std::max<ssize_t>(count, 0);
    }
    return content;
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
