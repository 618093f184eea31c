#include "core/rehearsal/earlier_apply.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>

namespace cordon {
namespace {

bool linkOrCopy(const QByteArray &from, const QByteArray &to)
{
    if (::link(from, to) == 0 || errno == ENOENT)
        return true;
    const UniqueFd source =
        FolderHandle::open(folderPart(from)).openFile(namePart(from), FolderHandle::Reading::Insist);
    const UniqueFd target = source ? FolderHandle::open(folderPart(to)).makeFile(namePart(to)) : UniqueFd();
    return target && copyContent(source.get(), target.get()) &&
           setModificationTime(target.get(), lookAt(from).value_or(FileState()).modified);
}

// What an interrupted apply has left at a change's path. Nothing if it has not touched that yet.
std::optional<FileState> leftHalfway(const RehearsedChange &change, const QByteArray &oldFile)
{
    const FolderHandle parent = FolderHandle::open(folderPart(change.path));
    const FileState found = parent ? rehearsalState(parent, namePart(change.path)).value_or(change.after) : FileState();
    const bool isOldFile = found.isFile() && found.inode == lookAt(oldFile).value_or(FileState()).inode;
    if (found == change.before || isOldFile)
        return std::nullopt;
    return !found.exists() || found.isFolder() ? found : change.after;
}

// The entries that the apply would have written: it removed from the deepest name, and then made from the top.
QList<JournalEntry> entriesOfApply(const Rehearsal &rehearsal, const RehearsedChanges &changes)
{
    using Kind = JournalEntry::Kind;
    QList<JournalEntry> entries;
    for (qsizetype number = 0; number < changes.size(); ++number) {
        const RehearsedChange &change = changes[number];
        const auto left = rehearsal.isInterrupted() ? leftHalfway(change, rehearsal.oldFile(number)) : change.after;
        if (left && left->isFolder() && change.before.isFolder()) {
            entries << JournalEntry{Kind::SetMode, change.path, change.before} << JournalEntry{Kind::Done}
                    << JournalEntry{Kind::ModeLeft, change.path, *left};
            continue;
        }
        if (left && change.before.exists()) {
            entries.prepend({Kind::Done});
            entries.prepend({Kind::Remove, change.path, change.before, {}, change.before.isFile() ? number + 1 : 0});
        }
        if (left && left->exists())
            entries << JournalEntry{Kind::Make, change.path} << JournalEntry{Kind::Done}
                    << JournalEntry{Kind::Left, change.path, *left};
    }
    return entries;
}

} // namespace

Result<> adoptEarlierApply(const Host &host, const Rehearsal &rehearsal, const RehearsedChanges &changes)
{
    using Phase = ChangeRecord::Phase;
    const bool hasWritten = rehearsal.state == Rehearsal::State::Applied || rehearsal.isInterrupted();
    if (!hasWritten || ::access(rehearsal.oldFiles(), F_OK) != 0)
        return {};
    const ChangeStore store(host);
    const Result<QList<ChangeRecord>> attempts =
        store.list([&](const ChangeRecord::Name &name) { return name.id == rehearsal.id; });
    if (!attempts)
        return attempts.error();
    // The old files go only after the record is closed, so an attempt that was killed can simply be made again.
    for (const ChangeRecord &attempt : *attempts) {
        if (Result<> dropped = attempt.store(ChangeRecord::Field::Phase, qint64(Phase::Dropped)); !dropped)
            return dropped;
    }

    ChangeRecord record{.author = {rehearsal.id,
                                   rehearsal.session,
                                   rehearsal.workspace,
                                   {},
                                   rehearsal.command,
                                   QStringList{rehearsal.workspace} + rehearsal.addedFolders,
                                   ChangeKind::Apply,
                                   {},
                                   rehearsal.id},
                        .started = rehearsal.lastUsed * 1'000'000'000 + attempts->size()};
    const QList<JournalEntry> entries = entriesOfApply(rehearsal, changes);
    JournalWriter journal = store.create(record);
    const auto isKept = [&](const JournalEntry &entry) {
        return entry.number == 0 || linkOrCopy(rehearsal.oldFile(entry.number - 1), record.copy(entry.number));
    };
    if (!journal || !std::ranges::all_of(entries, isKept) || !journal.write(entries)) {
        const Error error = systemError(msg("Changes", "Cannot keep a copy for undoing: %1"), rehearsal.folder);
        if (journal)
            FolderHandle::open(folderPart(record.folder)).erase(namePart(record.folder));
        return error;
    }
    store.account(record, rehearsal.oldBytes + journal.length());
    if (Result<> closed =
            journal.close(record, rehearsal.isInterrupted() ? Phase::Interrupted : Phase::Finished, nanosecondsNow());
        !closed)
        return closed;
    // One rename takes them all away at once.
    if (std::rename(rehearsal.oldFiles(), rehearsal.oldFiles() + ".gone") != 0)
        return systemError(msg("Rehearsal", "Cannot remove this: %1"), nameAsText(rehearsal.oldFiles()));
    FolderHandle::open(folderPart(rehearsal.oldFiles())).erase(namePart(rehearsal.oldFiles()) + ".gone");
    return {};
}

} // namespace cordon
