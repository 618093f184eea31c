#include "core/changes/file_content.h"

#include "core/base/files.h"
#include "core/changes/git_index.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <xxhash.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace cordon {
namespace {

constexpr qsizetype sha256Length = 64;

QByteArray quickHashOf(const QByteArray &content)
{
    const QByteArray staged = stagedContent(content);
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(&hash, XXH3_128bits(staged.constData(), staged.size()));
    return QByteArray(reinterpret_cast<const char *>(hash.digest), sizeof hash.digest).toHex();
}

std::optional<QByteArray> contentToCompare(const FileVersion &version)
{
    return contentAt(version.source, maxHashedBytes, FolderHandle::Reading::Insist);
}

bool readsAs(const FileVersion &version, const QByteArray &hash)
{
    const std::optional<QByteArray> content = contentToCompare(version);
    if (!content)
        return false;
    if (hash.size() != sha256Length)
        return quickHashOf(*content) == hash;
    return sha256(*content).toLatin1() == hash || sha256(stagedContent(*content)).toLatin1() == hash;
}

bool hasIdentity(const FileVersion &version, const FileState &known)
{
    if (version.state.identity == known.identity)
        return true;
    if (known.isKnownByTime())
        return version.state.identityByTime() == known.identity;
    const bool isSameKindOfHash =
        !version.state.isKnownByTime() && version.state.identity.size() == known.identity.size();
    return !isSameKindOfHash && readsAs(version, known.identity);
}

} // namespace

QByteArray identityOf(int file, const FileState &state)
{
    const std::optional<QByteArray> content = contentOf(file, maxHashedBytes);
    return content ? quickHashOf(*content) : state.identityByTime();
}

std::optional<FileState> identifiedState(const FolderHandle &folder, const QByteArray &name)
{
    std::optional<FileState> state = folder.look(name);
    if (state && state->isFile())
        state->identity = identityOf(folder.openFile(name, FolderHandle::Reading::Insist).get(), *state);
    return state;
}

std::optional<FileState> rehearsalState(const FolderHandle &folder, const QByteArray &name)
{
    std::optional<FileState> state = folder.look(name);
    if (!state || !state->isFile())
        return state;
    // The mode decides, and not an attempt, so that root and the file's owner come to the same answer.
    const auto content = (state->mode & S_IRUSR) != 0 ? folder.read(name, maxHashedBytes) : std::nullopt;
    state->identity =
        content ? sha256(name == "index" ? stagedContent(*content) : *content).toLatin1() : state->identityByTime();
    return state;
}

bool haveSameContent(const FileVersion &one, const FileVersion &other)
{
    if (one.state.type != other.state.type)
        return false;
    if (!one.state.isFile())
        return one.state.identity == other.state.identity;
    if (!other.state.identity.isEmpty())
        return hasIdentity(one, other.state);
    if (!one.state.identity.isEmpty())
        return hasIdentity(other, one.state);
    if (other.state.size > maxHashedBytes)
        return one.state.identityByTime() == other.state.identityByTime();
    const std::optional<QByteArray> content = contentToCompare(other);
    return content && readsAs(one, quickHashOf(*content));
}

bool isIntact(const FileVersion &version)
{
    const std::optional<FileState> copy = version.source.isEmpty() ? std::nullopt : lookAt(version.source);
    if (!copy || !copy->isFile() || copy->size != version.state.size)
        return false;
    if (!version.state.identity.isEmpty() && !version.state.isKnownByTime())
        return readsAs({*copy, version.source}, version.state.identity);
    // Only the seconds count, since the store may lie on a file system that keeps no more.
    return version.state.modified == 0 || std::abs(copy->modified - version.state.modified) < 1'000'000'000;
}

Writers writersOf(int file)
{
#ifdef __linux__
    // The kernel refuses a read lease on a file that is open for writing. Whoever opens the file during the moment
    // of the lease sends a signal, which would be the deadly SIGIO. A stray SIGCHLD does no harm.
    if (::fcntl(file, F_SETSIG, SIGCHLD) == 0 && ::fcntl(file, F_SETLEASE, F_RDLCK) == 0) {
        ::fcntl(file, F_SETLEASE, F_UNLCK);
        return Writers::None;
    }
    if (errno == EAGAIN)
        return Writers::Some;
#endif
    // Only the owner gets a lease, and not on every file system. A database still shows itself by its lock.
    struct flock lock {};
    lock.l_type = F_WRLCK;
    return ::fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK ? Writers::Some : Writers::Unknown;
}

bool copyContent(int source, int target)
{
#ifdef __linux__
    // This stops at once between two file systems, and the loop below carries on from wherever it stopped.
    while (::copy_file_range(source, nullptr, target, nullptr, 1 << 30, 0) > 0) {
    }
#endif
    for (QByteArray buffer(1 << 16, Qt::Uninitialized);;) {
        const ssize_t size = ::read(source, buffer.data(), buffer.size());
        if (size < 0 && errno == EINTR)
            continue;
        if (size <= 0)
            return size == 0;
        if (!writeAll(target, QByteArrayView(buffer.data(), size)))
            return false;
    }
}

void copyAttributes([[maybe_unused]] int source, [[maybe_unused]] int target)
{
#ifdef __linux__
    if (::flistxattr(source, nullptr, 0) <= 0)
        return;
    constexpr qsizetype kernelLimit = 1 << 16;
    QByteArray names(kernelLimit, Qt::Uninitialized);
    QByteArray value(kernelLimit, Qt::Uninitialized);
    names.resize(std::max<ssize_t>(::flistxattr(source, names.data(), names.size()), 0));
    for (const QByteArray &name : names.split('\0')) {
        // A security label belongs to the place, and must not travel to the store and back.
        if (name.isEmpty() || name.startsWith("security."))
            continue;
        if (const ssize_t size = ::fgetxattr(source, name, value.data(), value.size()); size >= 0)
            ::fsetxattr(target, name, value.constData(), size, 0);
    }
#endif
}

bool setModificationTime(int file, qint64 nanoseconds)
{
    constexpr qint64 second = 1'000'000'000;
    const qint64 fraction = (nanoseconds % second + second) % second;
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, {(nanoseconds - fraction) / second, fraction}}};
    return ::futimens(file, times.data()) == 0;
}

} // namespace cordon
