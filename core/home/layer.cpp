#include "core/home/layer.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/session/workspace.h"

#include <QFile>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace cordon {
namespace {

// The file holds each path, followed by a zero byte.
std::optional<QStringList> readSkeleton(int file)
{
    struct stat status {};
    if (::fstat(file, &status) != 0)
        return std::nullopt;
    QByteArray bytes(status.st_size, Qt::Uninitialized);
    if (::pread(file, bytes.data(), bytes.size(), 0) != bytes.size())
        return std::nullopt;
    return QString::fromUtf8(bytes).split(QChar(0), Qt::SkipEmptyParts);
}

QSet<QString> withFoldersAbove(const QStringList &paths)
{
    QSet<QString> all;
    for (QString path : paths) {
        for (; path.size() > 1 && !all.contains(path); path = parentOf(path))
            all << path;
    }
    return all;
}

/// Works in `files` by descriptors, since a command may have left a link at any name there.
class SkeletonBuilder {
public:
    explicit SkeletonBuilder(const HomeLayer &layer) : m_layer(layer) {}

    bool make(const QString &path, const SkeletonEntry &entry)
    {
        using Kind = SkeletonEntry::Kind;
        const int parent = folderAt(parentOf(path));
        const QByteArray name = QFile::encodeName(fileNameOf(path));
        const QByteArray target = QFile::encodeName(entry.linkTarget);
        struct stat status {};
        if (::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
            if (entry.kind == Kind::Folder && S_ISDIR(status.st_mode))
                return (status.st_mode & S_IRWXU) == S_IRWXU ||
                       ::fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW) == 0;
            if ((entry.kind == Kind::FolderStub && S_ISDIR(status.st_mode)) ||
                (entry.kind == Kind::FileStub && S_ISREG(status.st_mode)) ||
                (entry.kind == Kind::Link && textOfLink(parent, name) == target))
                return true;
            if (!discard(parent, name))
                return false;
        }
        switch (entry.kind) {
        case Kind::Folder:
        case Kind::FolderStub:
            return ::mkdirat(parent, name, entry.kind == Kind::Folder ? S_IRWXU : 0) == 0;
        case Kind::FileStub:
            return bool(UniqueFd(::openat(parent, name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0)));
        case Kind::Link:
            break;
        }
        return ::symlinkat(target, parent, name) == 0;
    }

    // A file or a folder in which a command keeps something stays.
    void removeIfUnused(const QString &path)
    {
        const int parent = folderAt(parentOf(path));
        const QByteArray name = QFile::encodeName(fileNameOf(path));
        struct stat status {};
        if (::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            (!S_ISREG(status.st_mode) || (status.st_mode & ACCESSPERMS) == 0))
            ::unlinkat(parent, name, S_ISDIR(status.st_mode) ? AT_REMOVEDIR : 0);
        m_folders.erase(path);
    }

private:
    static QByteArray textOfLink(int folder, const QByteArray &name)
    {
        std::array<char, PATH_MAX> buffer;
        return {buffer.data(), std::max<ssize_t>(::readlinkat(folder, name, buffer.data(), buffer.size()), 0)};
    }

    int folderAt(const QString &path)
    {
        constexpr int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
        UniqueFd &folder = m_folders[path];
        if (folder)
            return folder.get();
        if (path == u"/")
            folder.reset(::open(QFile::encodeName(m_layer.placeOf({})), flags));
        else if (make(path, {}))
            folder.reset(::openat(folderAt(parentOf(path)), QFile::encodeName(fileNameOf(path)), flags));
        return folder.get();
    }

    // It is moved out of every command's reach first.
    [[nodiscard]] bool discard(int parent, const QByteArray &name) const
    {
        const QString aside = m_layer.folder + "/discarded";
        removeTree(aside);
        ::fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW);
        return ::renameat(parent, name, AT_FDCWD, QFile::encodeName(aside)) == 0 && removeTree(aside);
    }

    const HomeLayer &m_layer;
    std::map<QString, UniqueFd> m_folders;
};

// `cordon cache` may move the whole layer away while this waits for the lock.
Result<UniqueFd> lockSkeleton(const HomeLayer &layer)
{
    for (;;) {
        Result<UniqueFd> lock = lockFile(layer.skeletonFile(), LockMode::Exclusive);
        struct stat held {};
        struct stat named {};
        if (!lock || (::fstat(lock->get(), &held) == 0 &&
                      ::stat(QFile::encodeName(layer.skeletonFile()), &named) == 0 && held.st_ino == named.st_ino))
            return lock;
    }
}

Result<> checkLabel(const HomeLayer &layer)
{
    const auto label = readFileIfPresent(layer.labelFile(), 1 << 20);
    if (!label)
        return label.error();
    if (*label && integerAt(parseJson(**label).valueOr({}), "v") > homeLayerVersion)
        return Error{msg("Session", "A newer version of Cordon wrote this file."), layer.labelFile()};
    if (Result<> made = makePrivateFolder(layer.placeOf({})); !made || *label)
        return made;
    return saveFile(layer.labelFile(), dumpJson({{"v", homeLayerVersion}, {"workspace", layer.workspace}}));
}

Result<> provideCopies(const HomeLayer &layer, const QByteArrayList &copies, bool isAlone)
{
    const QString folder = layer.folder + "/copies";
    QSet<QString> unused;
    for (const FolderEntry &entry : listFolder(folder).valueOr({}))
        unused << joinPath(folder, entry.name);
    const QSet<QString> present = unused;
    for (const QByteArray &content : copies) {
        const QString file = layer.copyOf(content);
        unused.remove(file);
        if (Result<> saved = present.contains(file) ? Result<>() : saveFile(file, content); !saved)
            return saved;
    }
    for (const QString &file : isAlone ? unused : QSet<QString>())
        QFile::remove(file);
    return {};
}

} // namespace

HomeLayer HomeLayer::of(const Host &host, const QString &workspace)
{
    return {joinPath(parentFolder(host), workspaceKey(workspace)), workspace};
}

QString HomeLayer::copyOf(const QByteArray &content) const
{
    return folder + "/copies/" + sha256(content);
}

QString HomeLayer::overlayOf(const QString &path) const
{
    return folder + "/overlays/" + workspaceKey(path);
}

Result<UniqueFd> prepareLayer(const HomeLayer &layer, const Skeleton &skeleton, const QByteArrayList &copies)
{
    const Message failure = msg("Home", "Cannot prepare the sandbox's HOME: %1");
    const Result<UniqueFd> list = lockSkeleton(layer);
    if (!list)
        return list.error();
    if (const Result<> checked = checkLabel(layer); !checked)
        return checked.error();
    const bool isAlone = bool(lockFile(layer.useFile(), LockMode::Exclusive, 0));
    Result<UniqueFd> use = lockFile(layer.useFile(), LockMode::Shared);
    const std::optional<QStringList> listed = readSkeleton(list->get());
    if (!use || !listed)
        return use ? systemError(failure, layer.skeletonFile()) : use.error();

    QStringList wanted;
    for (const auto &[path, entry] : skeleton)
        wanted << path;
    SkeletonBuilder builder(layer);
    if (*listed != wanted) {
        // While other runs go on the list only grows, so a gate can tell a change by its size.
        QStringList added = wanted;
        if (isAlone) {
            QStringList stale = (withFoldersAbove(*listed) - withFoldersAbove(wanted)).values();
            std::ranges::sort(stale, std::greater<>());
            for (const QString &path : std::as_const(stale))
                builder.removeIfUnused(path);
        } else {
            added.removeIf([known = QSet(listed->begin(), listed->end())](auto &path) { return known.contains(path); });
        }
        if ((isAlone && ::ftruncate(list->get(), 0) != 0) || ::lseek(list->get(), 0, SEEK_END) < 0 ||
            (!added.isEmpty() && !writeAll(list->get(), added.join(QChar(0)).toUtf8() + '\0')))
            return systemError(failure, layer.skeletonFile());
    }
    for (const auto &[path, entry] : skeleton) {
        if (!builder.make(path, entry))
            return systemError(failure, layer.placeOf(path));
    }
    if (const Result<> provided = provideCopies(layer, copies, isAlone); !provided)
        return provided.error();
    ::futimens(list->get(), nullptr);
    return use;
}

bool SkeletonGuard::lock()
{
    if (!m_file)
        m_file.reset(::open(QFile::encodeName(m_path), O_RDONLY | O_CLOEXEC));
    while (::flock(m_file.get(), LOCK_SH) != 0) {
        if (errno != EINTR)
            return false;
    }
    const off_t size = ::lseek(m_file.get(), 0, SEEK_END);
    if (size == m_size)
        return true;
    const std::optional<QStringList> listed = readSkeleton(m_file.get());
    if (!listed) {
        unlock();
        return false;
    }
    m_paths = withFoldersAbove(*listed);
    m_size = size;
    return true;
}

void SkeletonGuard::unlock()
{
    ::flock(m_file.get(), LOCK_UN);
}

} // namespace cordon
