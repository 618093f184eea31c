#include "core/rehearsal/transition.h"

#include "core/base/files.h"

#include <QDateTime>
#include <QSet>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {
namespace {

using Type = FileState::Type;

Error changedMeanwhile(const QByteArray &path)
{
    return {msg("Rehearsal", "It has changed meanwhile."), nameAsText(path)};
}

Error unwritableEntry(const QByteArray &path)
{
    return systemError(msg("Rehearsal", "Cannot write this: %1"), nameAsText(path));
}

// A folder may have been left open by a transition that was killed.
bool matchesState(const FileState &found, const FileState &known)
{
    return found == known || (found.isFolder() && known.isFolder() && found.mode == (known.mode | S_IRWXU));
}

bool copyContent(int source, int target)
{
    QByteArray buffer(1 << 17, Qt::Uninitialized);
    for (;;) {
        const ssize_t size = ::read(source, buffer.data(), buffer.size());
        if (size <= 0)
            return size == 0;
        if (!writeAll(target, QByteArrayView(buffer.data(), size)))
            return false;
    }
}

enum class Whose { Users, Commands };

// The user's own file is linked where possible: that needs no space, and keeps its owner, attributes and other links.
// The command's is always copied, which leaves behind the attributes that nobody was shown.
bool duplicateFile(const FolderHandle &from, const QByteArray &name, const FolderHandle &to, const QByteArray &newName,
                   Whose whose)
{
    if (whose == Whose::Users && ::linkat(from.get(), name, to.get(), newName, 0) == 0)
        return true;
    const UniqueFd source = from.openFile(name, FolderHandle::Reading::Insist);
    struct stat status {};
    if (!source || ::fstat(source.get(), &status) != 0)
        return false;
    UniqueFd target(::openat(to.get(), newName, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, modificationTime(status)}};
    return target && copyContent(source.get(), target.get()) && ::fchmod(target.get(), status.st_mode & 07777) == 0 &&
           ::futimens(target.get(), times.data()) == 0 && (whose == Whose::Commands || ::fsync(target.get()) == 0) &&
           ::close(target.release()) == 0;
}

} // namespace

Transition::Transition(const Rehearsal &rehearsal, const RehearsedChanges &changes, Direction direction)
    : m_rehearsal(rehearsal), m_changes(changes), m_direction(direction),
      m_delay(QDateTime::fromString(rehearsal.time, Qt::ISODateWithMs).msecsTo(QDateTime::currentDateTimeUtc())),
      m_draftName(".cordon-" + rehearsal.id.toLatin1())
{
}

Transition::~Transition()
{
    for (ParentFolders parents; !m_opened.isEmpty();) {
        const auto [path, mode] = m_opened.takeLast();
        if (parents.of(path).child(namePart(path)))
            std::ignore = parents.of(path).setMode(namePart(path), mode);
    }
}

const FileState &Transition::goalOf(const RehearsedChange &change) const
{
    return m_direction == Direction::Apply ? change.after : change.before;
}

bool Transition::isExpected(const RehearsedChange &change, const FileState &found) const
{
    if (matchesState(found, change.before) || (!found.exists() && change.before.type == Type::Special))
        return true;
    // Halfway, a name may be free, and a folder may not have its mode yet.
    const bool isUnfinishedFolder = found.isFolder() && (change.before.isFolder() || change.after.isFolder());
    if (m_rehearsal.isInterrupted() && (!found.exists() || isUnfinishedFolder))
        return true;
    // Before the first write, even a file that already equals the result is someone else's, and an undo would lose it.
    return (m_rehearsal.isInterrupted() || m_direction == Direction::Undo) && matchesState(found, change.after);
}

QList<Error> Transition::conflicts()
{
    QSet<QByteArray> known;
    for (const RehearsedChange &change : m_changes)
        known.insert(change.path);
    QList<Error> conflicts;
    ParentFolders parents;
    for (const RehearsedChange &change : m_changes) {
        const FolderHandle &parent = parents.of(change.path);
        const QByteArray name = namePart(change.path);
        if (parent && m_rehearsal.isInterrupted())
            ::unlinkat(parent.get(), m_draftName, 0);
        const std::optional<FileState> found = parent ? parent.stateOf(name) : FileState();
        const bool lostItsFolder = !parent && goalOf(change).exists() && !known.contains(folderPart(change.path));
        if (!found || lostItsFolder || !isExpected(change, *found)) {
            conflicts << changedMeanwhile(lostItsFolder ? folderPart(change.path) : change.path);
            continue;
        }
        if (found->isClosedFolder() && parent.setMode(name, found->mode | S_IRWXU))
            m_opened << std::pair(change.path, found->mode);
        if (!found->isFolder() || goalOf(change).isFolder())
            continue;
        for (const QByteArray &inside : parent.child(name).names().value_or(QByteArrayList())) {
            if (inside != m_draftName && !known.contains(change.path + '/' + inside))
                conflicts << Error{msg("Rehearsal", "It is new, in a folder that would be deleted."),
                                   nameAsText(change.path + '/' + inside)};
        }
    }
    return conflicts;
}

Result<> Transition::keepOldFiles() const
{
    const FolderHandle store = FolderHandle::open(folderPart(m_rehearsal.oldFiles()));
    const QByteArray oldName = namePart(m_rehearsal.oldFiles());
    if (!store.erase(oldName) || ::mkdirat(store.get(), oldName, 0700) != 0)
        return unwritableEntry(m_rehearsal.oldFiles());
    const FolderHandle old = store.child(oldName);
    ParentFolders parents;
    for (qsizetype number = 0; number < m_changes.size(); ++number) {
        const RehearsedChange &change = m_changes[number];
        if (change.before.type != Type::File && change.before.type != Type::Special)
            continue;
        if (!duplicateFile(parents.of(change.path), namePart(change.path), old, QByteArray::number(number),
                           Whose::Users) &&
            change.before.type == Type::File) {
            const Error error =
                systemError(msg("Rehearsal", "Cannot keep a copy for undoing: %1"), nameAsText(change.path));
            store.erase(oldName);
            return error;
        }
    }
    ::fsync(old.openForListing().get());
    return {};
}

// Looks again, since checking and keeping a large tree takes time in which the user may save a file.
Result<FileState> Transition::expectedStateOf(const FolderHandle &parent, const RehearsedChange &change) const
{
    const std::optional<FileState> found = parent ? parent.stateOf(namePart(change.path)) : FileState();
    if (!found || (found->exists() && !isExpected(change, *found)))
        return changedMeanwhile(change.path);
    return *found;
}

Result<> Transition::removeObsolete() const
{
    ParentFolders parents;
    for (auto change = m_changes.rbegin(); change != m_changes.rend(); ++change) {
        const FileState &goal = goalOf(*change);
        if (goal.exists() && change->before.isFolder() == change->after.isFolder())
            continue;
        const FolderHandle &parent = parents.of(change->path);
        const Result<FileState> found = expectedStateOf(parent, *change);
        if (!found)
            return found.error();
        if (found->exists() && (!goal.exists() || found->isFolder() != goal.isFolder()) &&
            ::unlinkat(parent.get(), namePart(change->path), found->isFolder() ? AT_REMOVEDIR : 0) != 0)
            return systemError(msg("Rehearsal", "Cannot remove this: %1"), nameAsText(change->path));
    }
    return {};
}

// Build tools would take a file with its old time for unchanged. An apply keeps the order of the command's writes.
void Transition::bringTimeForward(const FolderHandle &parent, const FileState &written) const
{
    struct stat status {};
    if (written.isKnownByTime() || !parent.status(m_draftName, status))
        return;
    timespec time{0, UTIME_NOW};
    if (m_direction == Direction::Apply) {
        const std::lldiv_t moved = std::lldiv(modificationTime(status).tv_nsec + m_delay * 1'000'000, 1'000'000'000);
        time = {modificationTime(status).tv_sec + moved.quot, moved.rem};
        if (modificationTime(status).tv_sec < m_rehearsal.started / 1000 || m_delay < 0)
            return;
    }
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, time}};
    ::utimensat(parent.get(), m_draftName, times.data(), AT_SYMLINK_NOFOLLOW);
}

bool Transition::create(const FolderHandle &parent, qsizetype number, const FolderHandle &stored) const
{
    const FileState &goal = goalOf(m_changes[number]);
    const QByteArray name = namePart(m_changes[number].path);
    if (goal.isFolder())
        return ::mkdirat(parent.get(), name, 0700) == 0;
    bool isWhole = false;
    if (goal.type == Type::Link)
        isWhole = ::symlinkat(goal.identity, parent.get(), m_draftName) == 0;
    else if (goal.type == Type::Pipe)
        isWhole = ::mkfifoat(parent.get(), m_draftName, 0600) == 0 && parent.setMode(m_draftName, goal.mode);
    else
        isWhole = duplicateFile(stored, QByteArray::number(number), parent, m_draftName,
                                m_direction == Direction::Undo ? Whose::Users : Whose::Commands);
    if (isWhole && goal.type == Type::File)
        bringTimeForward(parent, goal);
    const bool isPlaced = isWhole && ::renameat(parent.get(), m_draftName, parent.get(), name) == 0;
    const int cause = errno;
    ::unlinkat(parent.get(), m_draftName, 0);
    errno = cause;
    return isPlaced;
}

Result<> Transition::createMissing() const
{
    const bool isUndo = m_direction == Direction::Undo;
    const FolderHandle stored = FolderHandle::open(isUndo ? m_rehearsal.oldFiles() : m_rehearsal.newFiles());
    ParentFolders parents;
    for (qsizetype number = 0; number < m_changes.size(); ++number) {
        const RehearsedChange &change = m_changes[number];
        const FileState &goal = goalOf(change);
        if (!goal.exists())
            continue;
        const FolderHandle &parent = parents.of(change.path);
        if (!parent)
            return changedMeanwhile(folderPart(change.path));
        const Result<FileState> found = expectedStateOf(parent, change);
        if (!found)
            return found.error();
        if (*found == goal || (found->isFolder() && goal.isFolder()) || create(parent, number, stored))
            continue;
        // A full disk may have no room for both versions. The command's is stored, so it can give way.
        if (isUndo && (errno == ENOSPC || errno == EDQUOT) && found->exists() &&
            ::unlinkat(parent.get(), namePart(change.path), 0) == 0 && create(parent, number, stored))
            continue;
        if (goal.type != Type::Special)
            return unwritableEntry(change.path);
    }
    return {};
}

Result<> Transition::write()
{
    // Removing comes first, to make room.
    if (Result<> removed = removeObsolete(); !removed)
        return removed;
    if (Result<> created = createMissing(); !created)
        return created;
    m_opened.clear();
    ParentFolders parents;
    for (auto change = m_changes.rbegin(); change != m_changes.rend(); ++change) {
        const FileState &goal = goalOf(*change);
        if (!goal.isFolder())
            continue;
        const FolderHandle &parent = parents.of(change->path);
        if (parent.stateOf(namePart(change->path)) != goal && !parent.setMode(namePart(change->path), goal.mode))
            return unwritableEntry(change->path);
    }
    return {};
}

} // namespace cordon
