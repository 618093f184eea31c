#include "platform/linux/gate/path_lookup.h"

#include "core/base/byte_paths.h"

#include <array>
#include <climits>

#include <fcntl.h>
#include <linux/magic.h>
#include <linux/openat2.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>

namespace cordon {
namespace {

constexpr int folderFlags = O_PATH | O_DIRECTORY;
constexpr int maxLinksFollowed = 40; // The kernel's own limit.

Lookup failedLookup(int error = errno)
{
    return {.kind = Lookup::Kind::Failed, .error = error};
}

struct statx identityOf(int folder, const char *name)
{
    struct statx status {};
    ::statx(folder, name, AT_EMPTY_PATH | AT_SYMLINK_NOFOLLOW, STATX_INO | STATX_MNT_ID, &status);
    return status;
}

bool isSameEntry(const struct statx &a, const struct statx &b)
{
    return a.stx_ino == b.stx_ino && a.stx_mnt_id == b.stx_mnt_id;
}

bool isInProc(int folder)
{
    struct statfs status {};
    return ::fstatfs(folder, &status) != 0 || status.f_type == PROC_SUPER_MAGIC;
}

// In a shared folder such as /tmp, the kernel follows no link that another user planted.
bool isPlantedLink(int folder, const struct stat &link)
{
    struct stat status {};
    return link.st_uid != ::geteuid() && ::fstat(folder, &status) == 0 && link.st_uid != status.st_uid &&
           (status.st_mode & (S_ISVTX | S_IWOTH)) == (S_ISVTX | S_IWOTH);
}

std::optional<QByteArray> textOfLink(int folder, const QByteArray &name)
{
    std::array<char, PATH_MAX> buffer;
    const ssize_t size = ::readlinkat(folder, name, buffer.data(), buffer.size());
    return size < 0 ? std::nullopt : std::optional(QByteArray(buffer.data(), size));
}

QByteArrayList partsOf(const QByteArray &path)
{
    QByteArrayList parts = path.split('/');
    parts.removeAll(QByteArray());
    return parts;
}

UniqueFd copyOf(int descriptor)
{
    return UniqueFd(::fcntl(descriptor, F_DUPFD_CLOEXEC, 3));
}

} // namespace

UniqueFd openWithoutLinks(int folder, const QByteArray &path, int flags, mode_t mode)
{
    open_how how{__u64(unsigned(flags | O_CLOEXEC)), mode, RESOLVE_NO_SYMLINKS};
    return UniqueFd(int(::syscall(SYS_openat2, folder, path.constData(), &how, sizeof how)));
}

quint64 Lookup::mount() const
{
    return identityOf(folder ? folder.get() : file.get(), "").stx_mnt_id;
}

bool Lookup::isMountPoint() const
{
    return spot.status && (identityOf(folder.get(), name).stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0;
}

bool Lookup::isReadOnly() const
{
    const UniqueFd mounted = isMountPoint() ? openWithoutLinks(folder.get(), name, O_PATH) : UniqueFd();
    struct statfs status {};
    return ::fstatfs(mounted ? mounted.get() : folder.get(), &status) != 0 || (status.f_flags & ST_RDONLY) != 0;
}

std::optional<QByteArray> PathLookup::pathOf(int file) const
{
    return textOfLink(m_ownDescriptors, QByteArray::number(file));
}

Lookup PathLookup::nameIn(UniqueFd folder, const QByteArray &name) const
{
    const std::optional<QByteArray> path = pathOf(folder.get());
    if (!path)
        return failedLookup();
    struct stat status {};
    if (path->endsWith(" (deleted)") && (::fstat(folder.get(), &status) != 0 || status.st_nlink == 0))
        return failedLookup(ENOENT);
    const bool exists = ::fstatat(folder.get(), name, &status, AT_SYMLINK_NOFOLLOW) == 0;
    if (!exists && errno != ENOENT)
        return failedLookup();
    if (path->size() + name.size() + 1 >= PATH_MAX)
        return failedLookup(ENAMETOOLONG);
    return {.kind = Lookup::Kind::Name,
            .folder = std::move(folder),
            .name = name,
            .spot = {pathIn(*path, name), exists ? std::optional(status) : std::nullopt}};
}

Lookup PathLookup::nameOf(UniqueFd file, int descriptor) const
{
    const std::optional<QByteArray> path = pathOf(file.get());
    struct stat status {};
    if (!path || ::fstat(file.get(), &status) != 0)
        return failedLookup();
    if (path->size() > 1 && path->startsWith('/')) {
        UniqueFd folder = openWithoutLinks(m_root, '.' + folderPart(*path), folderFlags);
        const QByteArray name = namePart(*path);
        if (folder && isSameEntry(identityOf(folder.get(), name), identityOf(file.get(), "")))
            return {.kind = Lookup::Kind::Name, .folder = std::move(folder), .name = name, .spot = {*path, status}};
    }
    return {.kind = Lookup::Kind::Unnamed, .spot = {{}, status}, .file = std::move(file), .descriptor = descriptor};
}

Lookup PathLookup::findOpen(int descriptor)
{
    UniqueFd file = m_call.openOwn(descriptor == AT_FDCWD ? "cwd" : "fd/" + QByteArray::number(descriptor));
    return file ? nameOf(std::move(file), descriptor) : failedLookup(errno == ENOENT ? EBADF : errno);
}

Lookup PathLookup::find(int start, const QByteArray &path, FinalLink finalLink)
{
    if (path.isEmpty())
        return failedLookup(ENOENT);
    UniqueFd own;
    if (!path.startsWith('/')) {
        own = m_call.openOwn(start == AT_FDCWD ? "cwd" : "fd/" + QByteArray::number(start));
        if (!own)
            return failedLookup(errno == ENOENT ? EBADF : errno);
    }
    QByteArrayList parts = partsOf(path);
    // Most paths hold no link and no "..", and one call then finds their folder.
    if (parts.size() > 1 && !parts.contains("..")) {
        const QByteArray name = parts.takeLast();
        if (UniqueFd folder = openWithoutLinks(own ? own.get() : m_root, parts.join('/'), folderFlags)) {
            if (!path.contains("proc") || !isInProc(folder.get())) {
                own = std::move(folder);
                parts.clear();
            }
        } else if (errno != ELOOP) {
            return failedLookup();
        }
        parts << name;
    }
    Lookup found = walk(own ? std::move(own) : copyOf(m_root), parts, finalLink);
    found.endsInSlash = found.endsInSlash || path.endsWith('/');
    return found;
}

bool PathLookup::isCallersProcFolder(int folder, const QByteArray &name)
{
    const bool isAlias = name == "self" || name == "thread-self";
    if ((!isAlias && name.toInt() <= 0) || !isInProc(folder) || identityOf(folder, "").stx_ino != 1)
        return false;
    const std::optional<ThreadStatus> status = isAlias ? std::nullopt : m_call.status();
    return isAlias || (status && name.toInt() == status->processInside);
}

Lookup PathLookup::walk(UniqueFd folder, QByteArrayList parts, FinalLink finalLink)
{
    int links = 0;
    bool endsInSlash = false;
    const auto finished = [&](Lookup found) {
        found.followedLink = links > 0;
        found.endsInSlash = endsInSlash;
        return found;
    };
    while (!parts.isEmpty() && folder) {
        const QByteArray part = parts.takeFirst();
        if (part == "." || part == "..") {
            const bool isAtRoot = isSameEntry(identityOf(folder.get(), ""), identityOf(m_root, ""));
            folder = openWithoutLinks(folder.get(), isAtRoot ? "." : part, folderFlags);
            continue;
        }
        if (!parts.isEmpty() && isCallersProcFolder(folder.get(), part)) {
            const QByteArray entry = parts.takeFirst();
            bool isNumber = false;
            const int number = entry == "fd" && !parts.isEmpty() ? parts.takeFirst().toInt(&isNumber) : AT_FDCWD;
            if ((entry != "cwd" && entry != "root" && !isNumber) || (parts.isEmpty() && finalLink == FinalLink::Keep))
                return {.kind = Lookup::Kind::Foreign};
            ++links;
            folder = entry == "root" ? copyOf(m_root)
                                     : m_call.openOwn(isNumber ? "fd/" + QByteArray::number(number) : entry);
            if (folder && parts.isEmpty())
                return finished(nameOf(std::move(folder), number));
            continue;
        }
        struct stat link {};
        if (parts.isEmpty()) {
            Lookup found = nameIn(std::move(folder), part);
            if (!found.spot.isLink() || finalLink == FinalLink::Keep)
                return finished(std::move(found));
            folder = std::move(found.folder);
            link = *found.spot.status;
        } else if (UniqueFd next = openWithoutLinks(folder.get(), part, folderFlags)) {
            folder = std::move(next);
            continue;
        } else if (errno != ELOOP || ::fstatat(folder.get(), part, &link, AT_SYMLINK_NOFOLLOW) != 0) {
            return failedLookup();
        }
        if (isInProc(folder.get()))
            return {.kind = Lookup::Kind::Foreign};
        if (++links > maxLinksFollowed || isPlantedLink(folder.get(), link))
            return failedLookup(links > maxLinksFollowed ? ELOOP : EACCES);
        const std::optional<QByteArray> text = textOfLink(folder.get(), part);
        if (!text)
            return failedLookup();
        endsInSlash = endsInSlash || (parts.isEmpty() && text->endsWith('/'));
        parts = partsOf(*text) + parts;
        if (text->startsWith('/'))
            folder = copyOf(m_root);
    }
    if (!folder)
        return failedLookup();
    Lookup found = finished(nameOf(std::move(folder), -1));
    found.endsInDots = true;
    return found;
}

} // namespace cordon
