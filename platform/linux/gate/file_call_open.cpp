// The calls that open a file for writing, or truncate it.

#include "core/base/byte_paths.h"
#include "platform/linux/gate/file_call.h"

namespace cordon {
namespace {

// open() ignores the flags that it does not know, while openat2() refuses them. O_SYNC includes O_DSYNC, and
// O_TMPFILE includes O_DIRECTORY.
constexpr int knownOpenFlags = O_ACCMODE | O_CREAT | O_EXCL | O_TRUNC | O_APPEND | O_NONBLOCK | O_SYNC | O_ASYNC |
                               O_DIRECT | O_NOFOLLOW | O_NOATIME | O_TMPFILE;

bool opensForWriting(int flags)
{
    return (flags & O_ACCMODE) != O_RDONLY || (flags & O_TRUNC) != 0;
}

} // namespace

FileCall::Reply FileCall::open(bool isCreat)
{
    const int pathArguments = m_kind.form == GatedCall::Form::At ? 2 : 1;
    const auto &arguments = m_call.notification().data.args;
    const int flags = isCreat ? O_CREAT | O_WRONLY | O_TRUNC : int(arguments[pathArguments]);
    const mode_t mode = arguments[isCreat ? 1 : pathArguments + 1] & 07777;
    const bool isExclusive = (flags & (O_CREAT | O_EXCL)) == (O_CREAT | O_EXCL);
    // Landlock knows nothing of an open that truncates a file for reading, so that one is never let through.
    const bool mayPass = (flags & O_ACCMODE) == O_WRONLY || (flags & O_ACCMODE) == O_RDWR || (flags & O_TRUNC) == 0;
    const auto passOr = [&](int error) { return mayPass ? Reply{Reply::Kind::LetThrough} : failure(error); };
    if ((flags & O_PATH) != 0)
        return {Reply::Kind::LetThrough};

    Lookup found = nextPath(isExclusive || (flags & O_NOFOLLOW) != 0 ? FinalLink::Keep : FinalLink::Follow);
    if (found.kind == Lookup::Kind::Failed)
        return failure(found.error);
    if (found.kind == Lookup::Kind::Foreign)
        return passOr(EACCES);
    if (found.kind == Lookup::Kind::Unnamed) {
        const mode_t type = found.spot.status->st_mode & S_IFMT;
        return (type == S_IFREG || type == S_IFIFO) && callerCanWrite(found) ? openUnnamed(std::move(found), flags)
                                                                             : passOr(EACCES);
    }
    if (isUngated(found) && mayPass)
        return {Reply::Kind::LetThrough};
    if ((flags & O_TMPFILE) == O_TMPFILE && found.spot.isFolder())
        return openNamed(found, flags, mode);
    if (!found.spot.status && (flags & O_CREAT) == 0)
        return failure(ENOENT);
    if (found.endsInSlash || (flags & O_DIRECTORY) != 0 || found.spot.isFolder())
        return passOr(EISDIR);
    if (found.spot.status && (isExclusive || found.spot.isLink()))
        return failure(isExclusive ? EEXIST : ELOOP);
    if (found.spot.status && !opensForWriting(flags))
        return {Reply::Kind::LetThrough};
    return openNamed(found, flags, mode);
}

FileCall::Reply FileCall::openUnnamed(Lookup found, int flags)
{
    if (S_ISFIFO(found.spot.status->st_mode))
        return {Reply::Kind::OpenPipe, 0, std::move(found.file), flags};
    UniqueFd file(::openat(m_scene.ownDescriptors.get(), QByteArray::number(found.file.get()), flags | O_CLOEXEC, 0));
    return file ? Reply{Reply::Kind::Descriptor, 0, std::move(file), flags} : failure(errno);
}

FileCall::Reply FileCall::openNamed(const Lookup &found, int flags, mode_t mode)
{
    const int folder = found.folder.get();
    const Spot &spot = found.spot;
    UniqueFd file;
    const auto openWith = [&](int more) {
        const bool takesMode = (flags & O_CREAT) != 0 || spot.isFolder();
        file = openWithoutLinks(folder, found.name, (flags & knownOpenFlags) | O_NOCTTY | more, takesMode ? mode : 0);
        return file.get();
    };
    const bool isWritable = isUngated(found) || liesWithin(spot.path, "/dev/shm") ||
                            m_scene.gate.rules().isWritable(spot.path) ||
                            (m_scene.gate.layer().holds(spot) && !found.isReadOnly());
    Reply reply;
    if (spot.isFolder()) { // O_TMPFILE makes a file with no name, which is judged if it is given one.
        const std::optional<ThreadStatus> status = m_call.status();
        if (!status || !isWritable)
            return failure(EROFS);
        ::umask(status->umask);
        reply = resultOf(openWith(0));
    } else if (!spot.status) {
        reply = change({WriteCall::Kind::MakeFile, spot}, found, [&] { return openWith(O_EXCL); });
        // A program outside the sandbox made it meanwhile, so it has to be saved first.
        if (reply.error == EEXIST && (flags & O_EXCL) == 0)
            return {Reply::Kind::Again};
    } else if (!spot.isFile() && isWritable) { // Writing to a pipe or a device changes no file.
        UniqueFd pipe = openWithoutLinks(folder, found.name, O_PATH);
        struct stat status {};
        if (::fstat(pipe.get(), &status) != 0 || S_ISREG(status.st_mode))
            return {Reply::Kind::Again};
        return {Reply::Kind::OpenPipe, 0, std::move(pipe), flags};
    } else if (::faccessat(folder, found.name, W_OK, AT_EACCESS) != 0 && errno == EACCES) {
        return failure(EACCES);
    } else {
        // The turn must not be held up by a lease, nor by a pipe that has taken the file's place.
        const auto openAtOnce = [&] { return openWith(O_NONBLOCK) < 0 ? -1 : ::fcntl(file.get(), F_SETFL, flags); };
        reply = change({WriteCall::Kind::Write, spot}, found, openAtOnce, (flags & O_TRUNC) == 0);
    }
    if (reply.kind != Reply::Kind::Done || reply.error != 0)
        return reply;
    const bool isProgram = ((spot.isFile() ? spot.status->st_mode : mode) & 0111) != 0;
    return {Reply::Kind::Descriptor, 0, std::move(file), flags, isProgram};
}

// Opening a pipe waits for its reader. That is done without the turn, and in steps, so that the caller can give up.
void FileCall::openPipe(const Reply &reply)
{
    const QByteArray name = QByteArray::number(reply.file.get());
    const int flags = reply.flags & ~(O_CREAT | O_EXCL | O_TRUNC | O_NOFOLLOW);
    struct stat status {};
    const bool waits = (flags & O_NONBLOCK) == 0 && ::fstat(reply.file.get(), &status) == 0 && S_ISFIFO(status.st_mode);
    for (useconds_t pause = 100;; pause = std::min<useconds_t>(2 * pause, 10'000)) {
        UniqueFd file(::openat(m_scene.ownDescriptors.get(), name, flags | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
        if (file && ::fcntl(file.get(), F_SETFL, flags) == 0)
            return m_call.giveDescriptor(std::move(file), (flags & O_CLOEXEC) != 0, false);
        if (errno != ENXIO || !waits)
            return m_call.fail(errno);
        const std::optional<ThreadStatus> caller = m_call.status();
        if (!caller || caller->isInterrupted || !m_call.isWaiting())
            return m_call.fail(EINTR);
        ::usleep(pause);
    }
}

FileCall::Reply FileCall::truncate()
{
    Lookup found = nextPath(FinalLink::Follow);
    const auto length = off_t(nextArgument());
    if (found.kind == Lookup::Kind::Failed || found.kind == Lookup::Kind::Foreign)
        return failure(found.kind == Lookup::Kind::Failed ? found.error : EACCES);
    if (!found.spot.isFile() || length < 0)
        return failure(!found.spot.status ? ENOENT : found.spot.isFolder() ? EISDIR : EINVAL);
    if (found.endsInSlash)
        return failure(ENOTDIR);
    const bool isUnnamed = found.kind == Lookup::Kind::Unnamed;
    if (isUnnamed && !callerCanWrite(found))
        return failure(EACCES);
    Reply opened = isUnnamed ? openUnnamed(std::move(found), O_WRONLY) : openNamed(found, O_WRONLY, 0);
    return opened.kind == Reply::Kind::Descriptor ? resultOf(::ftruncate(opened.file.get(), length))
                                                  : std::move(opened);
}

} // namespace cordon
