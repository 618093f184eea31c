#include "platform/linux/placeholders.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/sandbox/mount_plan.h"
#include "core/session/placeholder.h"
#include "core/session/workspace.h"

#include <QFile>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {
namespace {

using PlaceholderKind = Reservation::Kind;

constexpr int listVersion = 1;
constexpr qint64 maxListBytes = 64 << 20;

// Every run that reserves a path must arrive at the same owner, whichever workspace it has.
QString ownerOf(const QString &path)
{
    const qsizetype gitFolder = path.indexOf("/.git/");
    return gitFolder > 0 ? path.left(gitFolder) : parentOf(path);
}

// Git stops at an empty `commondir`, so a file gets its name only once it has its content.
bool createFile(const QString &path, const QByteArray &content)
{
    const QByteArray name = QFile::encodeName(path);
    UniqueFd file(::open(QFile::encodeName(parentOf(path)), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
    if (file) {
        const QByteArray source = "/proc/self/fd/" + QByteArray::number(file.get());
        return writeAll(file.get(), content) && ::linkat(AT_FDCWD, source, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    }
    file.reset(::open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666));
    return file && writeAll(file.get(), content);
}

// `git clean -fd` leaves a folder alone while it holds an ignored file.
QByteArray ignoreTextOf(PlaceholderKind kind)
{
    return kind == PlaceholderKind::IgnoredFolder ? placeholderIgnoreText
                                                  : "# Cordon keeps this folder while a command runs.\n/.gitignore\n";
}

bool createPlaceholder(const Reservation &wanted)
{
    const QByteArray name = QFile::encodeName(wanted.path);
    switch (wanted.kind) {
    case PlaceholderKind::IgnoredFolder:
    case PlaceholderKind::ParentFolder:
        return ::mkdir(name, 0777) == 0 && createFile(wanted.path + "/.gitignore", ignoreTextOf(wanted.kind));
    case PlaceholderKind::EmptyFolder:
        return ::mkdir(name, 0700) == 0;
    case PlaceholderKind::File:
        return createFile(wanted.path, wanted.content);
    case PlaceholderKind::Socket: // Windows drives and some network file systems have no socket nodes.
        return ::mknod(name, S_IFSOCK | 0444, 0) == 0 || (errno != EEXIST && createFile(wanted.path, {}));
    }
    return false;
}

void removeIfHolding(const QString &path, const QByteArray &content)
{
    const auto found = readFileIfPresent(path, content.size());
    if (found && found->value_or(content) == content && linkTarget(path).isEmpty())
        ::unlink(QFile::encodeName(path));
}

// Whatever the user saved there meanwhile stays.
void removePlaceholder(const Reservation &made)
{
    if (realPath(made.path) != made.path)
        return;
    if (made.kind == PlaceholderKind::File || made.kind == PlaceholderKind::Socket) {
        removeIfHolding(made.path, made.content);
        return;
    }
    removeIfHolding(made.path + "/.gitignore", ignoreTextOf(made.kind));
    ::rmdir(QFile::encodeName(made.path));
}

// Listed before it is made, so that a kill in between leaves nothing unknown.
Result<> listAndCreate(int list, const Reservation &wanted)
{
    if (pathExists(wanted.path))
        return {};
    const QString parent = parentOf(wanted.path);
    if (Result<> made = listAndCreate(list, {parent, PlaceholderKind::ParentFolder}); !made)
        return made;
    struct stat status {};
    // What the user cannot create, the command cannot either, unless it owns the folder and can change its mode.
    if (::lstat(QFile::encodeName(parent), &status) != 0 || !S_ISDIR(status.st_mode) ||
        (::access(QFile::encodeName(parent), W_OK) != 0 && (errno == EROFS || status.st_uid != ::getuid())))
        return {};
    const Json record{{"v", listVersion},
                      {"path", wanted.path},
                      {"kind", static_cast<int>(wanted.kind)},
                      {"content", wanted.content.toStdString()}};
    if (writeAll(list, '\n' + dumpJson(record)) && (createPlaceholder(wanted) || errno == EEXIST))
        return {};
    return systemError(msg("Backend", "Cannot reserve this protected name: %1"), wanted.path);
}

void sweepPlaceholders(const QString &listFile)
{
    const Result<UniqueFd> lock = lockFile(listFile, LockMode::Exclusive, 0);
    if (!lock)
        return;
    const QByteArrayList lines = readFileIfPresent(listFile, maxListBytes).valueOr({}).value_or("").split('\n');
    for (auto line = lines.crbegin(); line != lines.crend(); ++line) {
        const Json record = line->isEmpty() ? Json() : parseJson(*line).valueOr({});
        if (integerAt(record, "v") == listVersion) {
            removePlaceholder({stringAt(record, "path"), static_cast<PlaceholderKind>(integerAt(record, "kind")),
                               stringAt(record, "content").toUtf8()});
        }
    }
    std::ignore = ::ftruncate(lock->get(), 0);
}

} // namespace

Placeholders::~Placeholders()
{
    for (auto &[file, lock] : m_locks) {
        lock.reset();
        sweepPlaceholders(file);
    }
}

Result<> Placeholders::hold(const Host &host, const QList<Reservation> &reservations)
{
    if (reservations.size() > maxMounts)
        return Error{msg("Backend", "The policy protects more than %1 paths.").arg(maxMounts)};
    QHash<QString, int> lists; // By owner.
    for (const Reservation &reservation : reservations) {
        const QString owner = ownerOf(reservation.path);
        if (!lists.contains(owner)) {
            const QString file = host.dataFolder + "/locks/placeholders-" + workspaceKey(owner);
            Result<UniqueFd> lock = lockFile(file, LockMode::Shared);
            if (!lock)
                return lock.error();
            ::fcntl(lock->get(), F_SETFL, O_APPEND);
            lists.insert(owner, lock->get());
            m_locks.emplace(file, std::move(*lock));
        }
        if (Result<> made = listAndCreate(lists.value(owner), reservation); !made)
            return made;
        m_held << Held{reservation, lists.value(owner)};
    }
    return {};
}

void Placeholders::tend()
{
    for (Held &held : m_held) {
        const Reservation &wanted = held.reservation;
        const bool isMissing = !pathExists(wanted.path);
        // Not at the first look: git removes a file just before it writes the new one.
        if (isMissing && held.wasMissing && isFolder(parentOf(wanted.path)) && realPath(wanted.path) == wanted.path)
            std::ignore = listAndCreate(held.list, wanted);
        held.wasMissing = isMissing;
        if (wanted.kind == PlaceholderKind::IgnoredFolder && listFolder(wanted.path, 2).valueOr({}).size() > 1 &&
            realPath(wanted.path) == wanted.path)
            removeIfHolding(wanted.path + "/.gitignore", placeholderIgnoreText);
    }
}

QList<int> Placeholders::locks() const
{
    QList<int> descriptors;
    for (const auto &[file, lock] : m_locks)
        descriptors << lock.get();
    return descriptors;
}

} // namespace cordon
