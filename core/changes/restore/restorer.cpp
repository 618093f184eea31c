#include "core/changes/restore/restorer.h"

#include "core/changes/restore/slot_check.h"

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {
namespace {

Error cannotRestore(const QByteArray &path)
{
    return systemError(msg("Changes", "Cannot write this: %1"), nameAsText(path));
}

class Restorer {
public:
    Restorer(Recording &recording, const RestoreOptions &options) : m_recording(recording), m_options(options) {}

    RestoreResult result;

    Result<> take(const RestoreStep &step)
    {
        using Kind = RestoreStep::Kind;
        m_recording.allowUnsaved(step.unsaved == RestoreStep::Unsaved::Always ||
                                 (step.unsaved == RestoreStep::Unsaved::IfForced && m_options.isForced));
        const Result<FolderHandle> parent =
            enter(folderPart(step.path), step.kind == Kind::SetMode ? S_IXUSR : S_IXUSR | S_IWUSR);
        if (!parent && (errno == ENOENT || errno == ENOTDIR) && step.kind != Kind::Move)
            return skip(step);
        if (!parent)
            return parent.error();
        switch (step.kind) {
        case Kind::Remove:
            return isAsPlanned(*parent, step) ? remove(*parent, step) : skip(step);
        case Kind::Move:
            return move(*parent, step);
        case Kind::MakeFolder:
            return makeFolder(*parent, step);
        case Kind::Write:
            return write(*parent, step);
        case Kind::SetMode:
            break;
        }
        if (!isAsPlanned(*parent, step))
            return skip(step);
        if (!step.found.isFolder())
            return setMode(step.path, step.goal.state.mode);
        m_finalModes[step.path] = step.goal.state.mode;
        return {};
    }

    Result<> closeFolders()
    {
        Result<> closed;
        for (auto folder = m_finalModes.rbegin(); folder != m_finalModes.rend(); ++folder) {
            if (const Result<> set = setMode(folder->first, folder->second); !set)
                closed = set;
        }
        return closed;
    }

private:
    using Act = Recording::Act;

    // Makes the change that was announced. After a failure, errno says why.
    Result<> perform(const Result<> &announced, const QByteArray &path, const std::function<bool()> &change)
    {
        const bool happened = announced && change();
        const int cause = announced ? errno : 0;
        m_recording.after(happened);
        errno = cause;
        if (!happened)
            return announced ? cannotRestore(path) : announced;
        result.hasChangedFiles = true;
        return {};
    }

    Result<> skip(const RestoreStep &step)
    {
        result.skipped << step.path;
        return {};
    }

    // Checking a large tree takes time, in which the user may save a file.
    static bool isAsPlanned(const FolderHandle &parent, const RestoreStep &step)
    {
        const std::optional<FileState> now = parent.look(namePart(step.path));
        return now && (now->isUnwrittenSince(step.found) || (step.kind == RestoreStep::Kind::Remove && !now->exists()));
    }

    Result<> setMode(const QByteArray &path, int mode)
    {
        const FolderHandle parent = FolderHandle::open(folderPart(path));
        const std::optional<FileState> state = parent ? parent.look(namePart(path)) : std::nullopt;
        if (!state)
            return cannotRestore(path);
        if (state->mode == mode || state->type == FileState::Type::Link)
            return {};
        return perform(m_recording.before(Act::SetMode, path, *state), path,
                       [&] { return parent.setMode(namePart(path), mode); });
    }

    // Opens a folder in which its owner needs these rights.
    Result<FolderHandle> enter(const QByteArray &path, int rights)
    {
        FolderHandle folder = FolderHandle::open(path);
        if (!folder && errno == EACCES && path != "/") {
            if (const Result<FolderHandle> outer = enter(folderPart(path), S_IXUSR); !outer)
                return outer.error();
            folder = FolderHandle::open(path);
        }
        struct stat status {};
        if (!folder || ::fstat(folder.get(), &status) != 0)
            return cannotRestore(path);
        const int mode = static_cast<int>(status.st_mode & 07777);
        if ((mode & rights) != rights && status.st_uid == ::geteuid()) {
            if (Result<> opened = setMode(path, mode | S_IRWXU); !opened)
                return opened.error();
            m_finalModes.try_emplace(path, mode);
        }
        return folder;
    }

    Result<> unlink(const FolderHandle &parent, const QByteArray &path)
    {
        const std::optional<FileState> state = parent.look(namePart(path));
        if (!state || !state->exists())
            return state ? Result<>() : cannotRestore(path);
        return perform(m_recording.before(Act::Remove, path, *state), path, [&] {
            return ::unlinkat(parent.get(), namePart(path), state->isFolder() ? AT_REMOVEDIR : 0) == 0;
        });
    }

    Result<> remove(const FolderHandle &parent, const RestoreStep &step)
    {
        const Result<> removed = unlink(parent, step.path);
        if (!removed)
            return errno == ENOTEMPTY ? skip(step) : removed;
        m_finalModes.erase(step.path);
        return {};
    }

    Result<> rename(const FolderHandle &source, const QByteArray &from, const FolderHandle &target,
                    const QByteArray &to)
    {
        return perform(m_recording.beforeMove(from, to, false), to,
                       [&] { return ::renameat(source.get(), namePart(from), target.get(), namePart(to)) == 0; });
    }

    Result<> move(const FolderHandle &parent, const RestoreStep &step)
    {
        // A folder that changes its parent is written too.
        if (const auto folder = step.found.isFolder() ? enter(step.path, S_IWUSR) : FolderHandle(); !folder)
            return folder.error();
        const Result<FolderHandle> target = enter(folderPart(step.target), S_IXUSR | S_IWUSR);
        if (!target)
            return target.error();
        if (target->look(namePart(step.target)).value_or(FileState()).exists())
            return Error{changedMeanwhile(), nameAsText(step.target)};
        if (Result<> moved = rename(parent, step.path, *target, step.target); !moved)
            return moved;
        followRename(m_finalModes, step.path, step.target, false);
        return {};
    }

    static void giveOwner(const FolderHandle &parent, const QByteArray &name, const FileState &goal)
    {
        // Only root can give a file away, but anybody can choose among their own groups.
        if (goal.owner >= 0 && ::fchownat(parent.get(), name, goal.owner, goal.group, AT_SYMLINK_NOFOLLOW) != 0)
            std::ignore = ::fchownat(parent.get(), name, -1, goal.group, AT_SYMLINK_NOFOLLOW);
    }

    Result<> makeFolder(const FolderHandle &parent, const RestoreStep &step)
    {
        const QByteArray name = namePart(step.path);
        if (const FileState now = parent.look(name).value_or(FileState()); now.exists())
            return now.isFolder() ? Result<>() : skip(step);
        const Result<> made =
            perform(m_recording.before(Act::Create, step.path, {}), step.path, [&] { return parent.makeFolder(name); });
        if (made) {
            giveOwner(parent, name, step.goal.state);
            m_finalModes[step.path] = step.goal.state.mode;
        }
        return made;
    }

    // A file is always copied, since a write through a link would change the saved one too.
    [[nodiscard]] bool fillFile(const FolderHandle &parent, const UniqueFd &draft, const FileVersion &goal) const
    {
        const UniqueFd source =
            FolderHandle::open(folderPart(goal.source)).openFile(namePart(goal.source), FolderHandle::Reading::Insist);
        struct stat status {};
        if (!source || ::fstat(source.get(), &status) != 0 || !copyContent(source.get(), draft.get()))
            return false;
        if (m_options.keepsAttributes) {
            copyAttributes(source.get(), draft.get());
            giveOwner(parent, m_options.draftName, goal.state);
        }
        // Build tools would take a file with its old time for unchanged. But a file that is known by its time keeps it.
        const qint64 modified = FileState::of(status).modified;
        const bool keepsTime = status.st_size > maxHashedBytes || (goal.state.mode & S_IRUSR) == 0;
        const std::optional<qint64> time = keepsTime ? modified : m_options.timeFor(modified);
        return ::fchmod(draft.get(), goal.state.mode) == 0 && (!time || setModificationTime(draft.get(), *time));
    }

    Result<> writeDraft(const FolderHandle &parent, const QByteArray &draft, const RestoreStep &step)
    {
        const FileState &goal = step.goal.state;
        const QByteArray &name = m_options.draftName;
        UniqueFd file;
        const Result<> made = perform(m_recording.before(Act::Create, draft, {}), step.path, [&] {
            if (goal.type == FileState::Type::Link)
                return ::symlinkat(goal.identity, parent.get(), name) == 0;
            if (goal.type == FileState::Type::Pipe)
                return ::mkfifoat(parent.get(), name, S_IRUSR) == 0;
            return bool(file = parent.makeFile(name));
        });
        if (!made || goal.type == FileState::Type::Link)
            return made;
        if (file ? fillFile(parent, file, step.goal) && ::close(file.release()) == 0 : parent.setMode(name, goal.mode))
            return {};
        const int cause = errno;
        const Error error = cannotRestore(step.path);
        file.reset();
        std::ignore = unlink(parent, draft);
        errno = cause;
        return error;
    }

    Result<> write(const FolderHandle &parent, RestoreStep step)
    {
        const QByteArray draft = pathIn(folderPart(step.path), m_options.draftName);
        Result<> written = writeDraft(parent, draft, step);
        // A full disk may have no room for both versions. The one that goes is saved first.
        if (!written && (errno == ENOSPC || errno == EDQUOT) && step.found.isFile() && isAsPlanned(parent, step) &&
            unlink(parent, step.path)) {
            step.found = {};
            written = writeDraft(parent, draft, step);
        }
        if (!written)
            return written;
        const bool isFree = isAsPlanned(parent, step);
        written = isFree ? rename(parent, draft, parent, step.path) : skip(step);
        if (!written || !isFree)
            std::ignore = unlink(parent, draft);
        return written;
    }

    Recording &m_recording;
    const RestoreOptions &m_options;
    PathMap<int> m_finalModes;
};

} // namespace

RestoreResult takeSteps(const QList<RestoreStep> &steps, Recording &recording, const RestoreOptions &options)
{
    Restorer restorer(recording, options);
    Result<> done;
    QDeadlineTimer nextSettling;
    for (auto step = steps.begin(); done && step != steps.end(); ++step) {
        done = restorer.take(*step);
        if (nextSettling.hasExpired()) {
            recording.settle();
            nextSettling.setRemainingTime(20);
        }
    }
    if (const Result<> closed = restorer.closeFolders(); !done || !closed)
        restorer.result.error = done ? closed.error() : done.error();
    return restorer.result;
}

QList<UndoConflict> skippedAsConflicts(const RestoreResult &result)
{
    QList<UndoConflict> conflicts;
    for (const QByteArray &path : result.skipped)
        conflicts << UndoConflict{path, changedMeanwhile()};
    return conflicts;
}

Message sentenceThen(const Message &failure, const Message &advice)
{
    return Message("Changes", failure.english().endsWith(u'.') ? "%1 %2" : "%1. %2").arg(failure).arg(advice);
}

std::optional<UndoConflict> checkRoomFor(const QList<RestoreStep> &steps, const ChangeStore &store, qint64 pinned)
{
    qint64 bytes = 0;
    const RestoreStep *largest = nullptr;
    for (const RestoreStep &step : steps) {
        const bool replaces = step.kind == RestoreStep::Kind::Remove || step.kind == RestoreStep::Kind::Write;
        if (!replaces || step.unsaved == RestoreStep::Unsaved::Always || step.found.size == 0)
            continue;
        bytes += step.found.size;
        largest = largest && largest->found.size >= step.found.size ? largest : &step;
    }
    if (!largest)
        return std::nullopt;
    const DiskSpace disk = DiskSpace::of(store.folder());
    const bool canLink = DiskSpace::of(folderPart(largest->path)).device == disk.device;
    const qint64 room = disk.isFull() ? ChangeStore::capacityWhenFull(disk) : store.capacity(disk, canLink ? bytes : 0);
    if (bytes <= room - pinned)
        return std::nullopt;
    // Not even force destroys somebody else's work without a copy.
    const bool isOthersWork = largest->unsaved == RestoreStep::Unsaved::Never;
    return UndoConflict{largest->path, msg("Changes", "There is no room to keep a copy of it."),
                        isOthersWork ? UndoConflict::IfForced::Refused : UndoConflict::IfForced::Unsaved};
}

} // namespace cordon
