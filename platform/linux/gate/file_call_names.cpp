// The calls that add, remove or move a name.

#include "core/base/byte_paths.h"
#include "platform/linux/gate/file_call.h"
#include "platform/linux/gate/own_copy.h"

#include <cstdio>
#include <cstring>

#include <sys/socket.h>
#include <sys/un.h>

namespace cordon {
namespace {

// Whether only the kernel's own error can come of this path, such as for `rmdir .`.
bool isNoPlainName(const Lookup &found)
{
    return found.kind != Lookup::Kind::Name || found.endsInDots;
}

std::optional<QByteArray> contentOf(const Lookup &file)
{
    const UniqueFd opened = openWithoutLinks(file.folder.get(), file.name, O_RDONLY | O_NONBLOCK);
    if (!file.spot.isFile() || file.spot.status->st_size > maxCheckedConfigBytes)
        return std::nullopt;
    QByteArray content(file.spot.status->st_size, Qt::Uninitialized);
    return ::read(opened.get(), content.data(), content.size()) == content.size() ? std::optional(content)
                                                                                  : std::nullopt;
}

} // namespace

FileCall::Reply FileCall::make(const Lookup &found, const WriteCall &call, const std::function<int()> &change)
{
    // A failed lookup is answered here. Let through, it could race with the thread that makes the missing folder, and
    // Landlock would then refuse it.
    if (found.kind == Lookup::Kind::Failed)
        return failure(found.error);
    if (found.spot.status)
        return failure(EEXIST);
    if (isNoPlainName(found) || (isUngated(found) && call.kind != WriteCall::Kind::HardLink))
        return {Reply::Kind::LetThrough};
    if (found.endsInSlash && call.kind != WriteCall::Kind::MakeFolder)
        return failure(ENOENT);
    return this->change(call, found, change);
}

FileCall::Reply FileCall::makeFolder()
{
    const Lookup found = nextPath(FinalLink::Keep);
    const auto mode = mode_t(nextArgument());
    return make(found, {WriteCall::Kind::MakeFolder, found.spot},
                [&] { return ::mkdirat(found.folder.get(), found.name, mode); });
}

FileCall::Reply FileCall::makeNode()
{
    const Lookup found = nextPath(FinalLink::Keep);
    const auto mode = mode_t(nextArgument());
    if (S_ISCHR(mode) || S_ISBLK(mode))
        return failure(EPERM);
    return make(found, {WriteCall::Kind::MakeFile, found.spot},
                [&] { return ::mknodat(found.folder.get(), found.name, mode, 0); });
}

FileCall::Reply FileCall::makeSymbolicLink()
{
    const std::optional<QByteArray> text = m_call.readText(nextArgument());
    if (!text || text->isEmpty())
        return failure(text ? ENOENT : errno);
    const Lookup found = nextPath(FinalLink::Keep);
    return make(found, {WriteCall::Kind::MakeLink, found.spot, {}, text},
                [&] { return ::symlinkat(*text, found.folder.get(), found.name); });
}

FileCall::Reply FileCall::makeHardLink()
{
    const int flags = flagsAt(4);
    if ((flags & ~(AT_SYMLINK_FOLLOW | AT_EMPTY_PATH)) != 0)
        return failure(EINVAL);
    const Lookup from =
        nextPath((flags & AT_SYMLINK_FOLLOW) != 0 ? FinalLink::Follow : FinalLink::Keep, (flags & AT_EMPTY_PATH) != 0);
    const Lookup to = nextPath(FinalLink::Keep);
    if (from.kind == Lookup::Kind::Failed || from.kind == Lookup::Kind::Foreign)
        return failure(from.kind == Lookup::Kind::Failed ? from.error : EXDEV);
    if (!from.spot.status || (from.kind == Lookup::Kind::Unnamed && !callerCanWrite(from)))
        return failure(ENOENT);
    if (from.endsInSlash && !from.spot.isFolder())
        return failure(ENOTDIR);
    if (to.kind == Lookup::Kind::Name && !to.spot.status) {
        if (from.mount() != to.mount() || (from.kind == Lookup::Kind::Name && from.isMountPoint()))
            return failure(EXDEV);
        if (from.spot.isFolder())
            return failure(EPERM);
    }
    return make(to, {WriteCall::Kind::HardLink, to.spot, from.spot}, [&] {
        if (from.kind == Lookup::Kind::Name)
            return ::linkat(from.folder.get(), from.name, to.folder.get(), to.name, 0);
        return ::linkat(m_scene.ownDescriptors.get(), QByteArray::number(from.file.get()), to.folder.get(), to.name,
                        AT_SYMLINK_FOLLOW);
    });
}

FileCall::Reply FileCall::bind()
{
    const int number = int(nextArgument());
    const quint64 pointer = nextArgument();
    const auto size = socklen_t(nextArgument());
    sockaddr_un address{};
    if (size <= offsetof(sockaddr_un, sun_path) || size > sizeof address || !m_call.read(pointer, &address, size) ||
        address.sun_family != AF_UNIX || address.sun_path[0] == '\0')
        return {Reply::Kind::LetThrough};
    const QByteArray path(address.sun_path, qsizetype(::strnlen(address.sun_path, sizeof address.sun_path)));
    const Lookup found = m_lookup.find(AT_FDCWD, path, FinalLink::Keep);
    if (found.spot.status)
        return failure(EADDRINUSE);
    return make(found, {WriteCall::Kind::MakeFile, found.spot}, [&] {
        // Programs read the address back, so it stays as written wherever this thread finds the same folder by it.
        const bool staysAsWritten = !found.followedLink && (!path.startsWith('/') || path == found.spot.path);
        if (!staysAsWritten) {
            address = {AF_UNIX, {}};
            std::memcpy(address.sun_path, found.name.constData(), found.name.size());
        }
        const UniqueFd socket = m_call.descriptor(number);
        const UniqueFd start = staysAsWritten ? m_call.openOwn("cwd") : UniqueFd();
        if (!socket || ::fchdir(staysAsWritten ? start.get() : found.folder.get()) != 0)
            return -1;
        // Another thread of the caller may have changed its folder since the lookup.
        struct stat reached {};
        struct stat judged {};
        const QByteArray folder = staysAsWritten && path.contains('/') ? folderPart(path) : QByteArray(".");
        if (::stat(folder, &reached) != 0 || ::fstat(found.folder.get(), &judged) != 0 ||
            reached.st_dev != judged.st_dev || reached.st_ino != judged.st_ino)
            return errno = ENOENT, -1;
        return ::bind(socket.get(), reinterpret_cast<const sockaddr *>(&address),
                      staysAsWritten ? size : sizeof address);
    });
}

FileCall::Reply FileCall::remove()
{
    const int flags = flagsAt(2);
    const Lookup found = nextPath(FinalLink::Keep);
    if (found.kind == Lookup::Kind::Failed)
        return failure(found.error);
    if (isNoPlainName(found) || isUngated(found) || (flags & ~AT_REMOVEDIR) != 0)
        return {Reply::Kind::LetThrough};
    if (!found.spot.status)
        return failure(ENOENT);
    if (!found.spot.isFolder() && (flags != 0 || found.endsInSlash))
        return failure(ENOTDIR);
    if (found.spot.isFolder() && flags == 0)
        return failure(EISDIR);
    // The kernel protects only the mount points of the calling process's own namespace, which is not the sandbox's.
    return change({WriteCall::Kind::Remove, found.spot}, found, [&] {
        return found.isMountPoint() ? (errno = EBUSY, -1) : ::unlinkat(found.folder.get(), found.name, flags);
    });
}

FileCall::Reply FileCall::rename()
{
    const auto flags = unsigned(flagsAt(4));
    if (flags != 0 && flags != RENAME_NOREPLACE && flags != RENAME_EXCHANGE)
        return failure(EINVAL);
    const Lookup from = nextPath(FinalLink::Keep);
    const Lookup to = nextPath(FinalLink::Keep);
    if (from.kind == Lookup::Kind::Failed || to.kind == Lookup::Kind::Failed)
        return failure(from.kind == Lookup::Kind::Failed ? from.error : to.error);
    if (isNoPlainName(from) || isNoPlainName(to))
        return failure(from.endsInDots || to.endsInDots ? EBUSY : EXDEV);
    if (from.mount() != to.mount() || isUngated(from) != isUngated(to))
        return failure(EXDEV);
    const bool exchanges = flags == RENAME_EXCHANGE;
    if (!from.spot.status || (exchanges && !to.spot.status))
        return failure(ENOENT);
    if (flags == RENAME_NOREPLACE && to.spot.status)
        return failure(EEXIST);
    if ((from.endsInSlash && !from.spot.isFolder()) || (to.endsInSlash && !(exchanges ? to : from).spot.isFolder()))
        return failure(ENOTDIR);
    if (to.spot.status && to.spot.status->st_ino == from.spot.status->st_ino &&
        (from.spot.path == to.spot.path || (from.spot.isFile() && from.spot.status->st_nlink > 1)))
        return failure(0); // Two names of one file both stay.
    if (from.spot.isFolder() && liesWithin(to.spot.path, from.spot.path))
        return failure(EINVAL);
    if (to.spot.isFolder() && liesWithin(from.spot.path, to.spot.path))
        return failure(exchanges ? EINVAL : ENOTEMPTY);
    if (!exchanges && to.spot.status && from.spot.isFolder() != to.spot.isFolder())
        return failure(to.spot.isFolder() ? EISDIR : ENOTDIR);

    WriteCall call{exchanges ? WriteCall::Kind::Exchange : WriteCall::Kind::Move, to.spot, from.spot};
    if (!exchanges && m_scene.gate.rules().isGitConfiguration(to.spot.path))
        call.content = contentOf(from);
    return change(call, to, [&] {
        if (from.isMountPoint() || to.isMountPoint())
            return errno = EBUSY, -1;
        if (!call.content)
            return ::renameat2(from.folder.get(), from.name, to.folder.get(), to.name, flags);
        // The command may still hold the file open, so what is installed is a copy of the bytes that were judged.
        if (!replaceWithBytes(to, *call.content, from.spot.status->st_mode))
            return -1;
        ::unlinkat(from.folder.get(), from.name, 0);
        return 0;
    });
}

} // namespace cordon
