// The calls that change a mode, an owner or an extended attribute. Landlock knows none of them, so none is let through.

#include "core/base/byte_paths.h"
#include "platform/linux/gate/file_call.h"
#include "platform/linux/init/caller.h"

#include <linux/limits.h>
#include <sys/xattr.h>

namespace cordon {

Lookup FileCall::nextFile(int flags)
{
    if (m_kind.form == GatedCall::Form::Descriptor)
        return m_lookup.findOpen(int(nextArgument()));
    return nextPath((flags & AT_SYMLINK_NOFOLLOW) != 0 ? FinalLink::Keep : FinalLink::Follow,
                    (flags & AT_EMPTY_PATH) != 0);
}

// `change` gets the file, opened with O_PATH.
FileCall::Reply FileCall::setAttribute(const Lookup &found, bool changesNothing, const std::function<int(int)> &change)
{
    if (found.kind == Lookup::Kind::Failed || found.kind == Lookup::Kind::Foreign)
        return failure(found.kind == Lookup::Kind::Failed ? found.error : EACCES);
    if (!found.spot.status || (found.endsInSlash && !found.spot.isFolder()))
        return failure(found.spot.status ? ENOTDIR : ENOENT);
    // `chmod -R u+w .` must not ask about every protected file that it leaves as it is.
    if (changesNothing && found.spot.status->st_uid == ::geteuid())
        return failure(0);
    const bool isHostsDevice = S_ISCHR(found.spot.status->st_mode) && !liesWithin(found.spot.path, "/dev/pts");
    if (found.kind == Lookup::Kind::Unnamed)
        return !isHostsDevice && callerCanWrite(found) ? resultOf(change(found.file.get())) : failure(EPERM);
    return this->change({WriteCall::Kind::SetMode, found.spot}, found, [&] {
        const UniqueFd file = openWithoutLinks(found.folder.get(), found.name, O_PATH | O_NOFOLLOW);
        return isHostsDevice ? (errno = EPERM, -1) : file ? change(file.get()) : -1;
    });
}

FileCall::Reply FileCall::setMode()
{
    const Lookup found = nextFile(0);
    const mode_t mode = nextArgument() & 07777;
    if (found.spot.isLink())
        return failure(EOPNOTSUPP);
    return setAttribute(found, found.spot.status && (found.spot.status->st_mode & 07777) == mode, [&](int file) {
        return ::fchmodat(m_scene.ownDescriptors.get(), QByteArray::number(file), mode, 0);
    });
}

FileCall::Reply FileCall::setOwner()
{
    const int flags = flagsAt(4);
    if ((flags & ~(AT_SYMLINK_NOFOLLOW | AT_EMPTY_PATH)) != 0)
        return failure(EINVAL);
    const Lookup found = nextFile(flags);
    const auto user = uid_t(nextArgument());
    const auto group = gid_t(nextArgument());
    const std::optional<struct stat> &now = found.spot.status;
    const bool changesNothing = now && (user == uid_t(-1) || user == now->st_uid) &&
                                (group == gid_t(-1) || group == now->st_gid) &&
                                (now->st_mode & (S_ISUID | S_ISGID)) == 0;
    return setAttribute(found, changesNothing,
                        [&](int file) { return ::fchownat(file, "", user, group, AT_EMPTY_PATH); });
}

FileCall::Reply FileCall::setExtendedAttribute(bool removes)
{
    const Lookup found = nextFile(m_kind.flags);
    const std::optional<QByteArray> name = m_call.readText(nextArgument());
    if (!name)
        return failure(errno == ENAMETOOLONG ? ERANGE : errno);
    const auto pathOf = [](int file) { return init::nameOfDescriptor(file); };
    if (removes)
        return setAttribute(found, false, [&](int file) { return ::removexattr(pathOf(file).c_str(), *name); });
    const quint64 pointer = nextArgument();
    const size_t size = nextArgument();
    const int flags = int(nextArgument());
    if (size > XATTR_SIZE_MAX)
        return failure(E2BIG);
    QByteArray value(qsizetype(size), Qt::Uninitialized);
    if (size > 0 && !m_call.read(pointer, value.data(), size))
        return failure(errno);
    return setAttribute(found, false, [&](int file) {
        return ::setxattr(pathOf(file).c_str(), *name, value.constData(), size, flags);
    });
}

} // namespace cordon
