#include "core/changes/restore/recovery.h"

#include "core/changes/path_map.h"
#include "core/changes/restore/change_tree.h"

#include <algorithm>
#include <sys/stat.h>

namespace cordon {
namespace {

/// A record that nobody else can write meanwhile.
struct ReopenedRecord {
    JournalWriter journal;
    qint64 lastTime = 0;
};

bool tookPlace(const QList<JournalEntry> &announced)
{
    using Kind = JournalEntry::Kind;
    const JournalEntry &entry = announced.last();
    const FileState now = lookAt(entry.path).value_or(FileState());
    if (entry.kind == Kind::Make)
        return now.exists();
    const bool freesTheName = entry.kind == Kind::Remove || entry.kind == Kind::Move || entry.kind == Kind::Exchange;
    return !freesTheName || now.inode != entry.state.inode;
}

void confirmLastChange(const ChangeRecord &record, const QList<JournalEntry> &announced, JournalWriter &journal)
{
    using Kind = JournalEntry::Kind;
    const qint64 time = announced.last().time;
    const bool happened = tookPlace(announced);
    for (const JournalEntry &entry : announced) {
        // The copy may be a second name of a file that is still in use.
        if (const QByteArray copy = entry.version(record).source; !happened && !copy.isEmpty())
            ::unlink(copy);
        if (const auto now = entry.kind == Kind::SetMode && entry.target.isEmpty() ? lookAt(entry.path) : std::nullopt)
            journal.add({.kind = Kind::ModeLeft, .path = entry.path, .state = *now, .time = time});
    }
    journal.add({.kind = happened ? Kind::Done : Kind::Failed, .time = time});
}

std::optional<ReopenedRecord> reopenRecord(ChangeRecord &record)
{
    UniqueFd file = JournalWriter::reopen(record);
    // Its own lock makes the record look as if it were running, so only the phase is taken from this.
    const std::optional<ChangeRecord> latest = file ? ChangeRecord::read(record.folder) : std::nullopt;
    if (latest && latest->phase != ChangeRecord::Phase::Open)
        record = *latest;
    if (!latest || record.phase != ChangeRecord::Phase::Open)
        return std::nullopt;
    JournalReader reader(record);
    while (reader.next()) {
    }
    // Writing moves the journal's time, by which the author's last moment was told.
    if (reader.isDamaged() || !record.store(ChangeRecord::Field::LastAlive, record.lastAlive) ||
        ::ftruncate(file.get(), reader.end()) != 0)
        return std::nullopt;
    ::unlink(record.copy(reader.highestCopy() + 1));
    JournalWriter journal(std::move(file), reader.end());
    if (!reader.unconfirmed().isEmpty())
        confirmLastChange(record, reader.unconfirmed(), journal);
    return journal.write() ? std::optional(ReopenedRecord{std::move(journal), reader.lastTime()}) : std::nullopt;
}

// Each path whose last state the record does not tell, with what was there at first.
PathMap<FileVersion> openPathsOf(const ChangeRecord &record)
{
    ChangeTree tree;
    tree.read({record});
    PathMap<FileVersion> paths;
    for (const TreeNode &node : tree.nodes()) {
        if (node.isOpen && node.place)
            paths[node.place->pathAfter()] = node.home ? node.before : FileVersion();
    }
    return paths;
}

std::optional<FileState> stateOnDisk(const QByteArray &path)
{
    const FolderHandle parent = FolderHandle::open(folderPart(path));
    return parent ? identifiedState(parent, namePart(path)) : lookAt(path);
}

void closeRecovered(const ChangeStore &store, ChangeRecord &record, JournalWriter &journal)
{
    qint64 bytes = 0;
    const FolderHandle folder = FolderHandle::open(record.folder);
    for (const QByteArray &name : folder.names().value_or(QByteArrayList()))
        bytes += (folder.look(name).value_or(FileState()).size + 4095) / 4096 * 4096;
    store.account(record, bytes);
    const bool isEdit = record.author.kind == ChangeKind::Edit;
    std::ignore = journal.close(record, isEdit ? ChangeRecord::Phase::Finished : ChangeRecord::Phase::Interrupted,
                                record.lastAlive);
}

struct Abandoned {
    ChangeRecord *record = nullptr;
    qint64 lastTime = 0;
    PathMap<FileVersion> open;
    PathMap<FileState> foundLater; ///< What a later record found at those paths.
};

// A later record that saved a path tells better than the disk how this one left it.
void consultLaterRecord(const ChangeRecord &later, PathMap<QList<Abandoned *>> &waiting)
{
    using Kind = JournalEntry::Kind;
    JournalReader reader(later);
    while (const std::optional<JournalEntry> entry = waiting.empty() ? std::nullopt : reader.next()) {
        const auto asked = waiting.find(entry->path);
        if (asked == waiting.end() ||
            (entry->kind != Kind::Make && entry->kind != Kind::Write && entry->kind != Kind::Remove))
            continue;
        FileState state = entry->state;
        if (state.isFile() && state.identity.isEmpty())
            state.identity = stateOnDisk(later.copy(entry->number)).value_or(FileState()).identity;
        asked->second.removeIf([&](Abandoned *one) {
            return entry->time > one->lastTime && one->foundLater.try_emplace(entry->path, state).second;
        });
        if (asked->second.isEmpty())
            waiting.erase(asked);
    }
}

void completeAbandoned(const ChangeStore &store, const Abandoned &abandoned)
{
    ChangeRecord &record = *abandoned.record;
    std::optional<ReopenedRecord> reopened = reopenRecord(record);
    if (!reopened)
        return;
    const bool mayStillCome = record.author.kind == ChangeKind::Edit && nanosecondsNow() < record.lastAlive;
    bool isWaiting = false;
    for (const auto &[path, before] : abandoned.open) {
        const auto later = abandoned.foundLater.find(path);
        const std::optional<FileState> left = later != abandoned.foundLater.end() ? later->second : stateOnDisk(path);
        if (!left || (left->isFile() && left->identity.isEmpty()) ||
            (!left->isFolder() && left->changed > record.lastAlive))
            continue;
        if (mayStillCome && haveSameContent({*left}, before))
            isWaiting = true;
        else
            reopened->journal.add(
                {.kind = JournalEntry::Kind::Left, .path = path, .state = *left, .time = abandoned.lastTime});
    }
    if (isWaiting)
        std::ignore = reopened->journal.write();
    else
        closeRecovered(store, record, reopened->journal);
}

} // namespace

void recoverRecords(const ChangeStore &store, QList<ChangeRecord> &records)
{
    std::deque<Abandoned> abandoned;
    PathMap<QList<Abandoned *>> waiting;
    for (ChangeRecord &record : records) {
        const bool isAbandoned = record.phase == ChangeRecord::Phase::Open && !record.isRunning && !record.problem;
        const std::optional<ReopenedRecord> reopened = isAbandoned ? reopenRecord(record) : std::nullopt;
        consultLaterRecord(record, waiting);
        if (!reopened)
            continue;
        Abandoned &one = abandoned.emplace_back(Abandoned{&record, reopened->lastTime, openPathsOf(record)});
        for (const auto &open : one.open)
            waiting[open.first] << &one;
    }
    for (const Abandoned &one : abandoned)
        completeAbandoned(store, one);
}

Result<QList<JournalEntry>> sealRecord(const ChangeStore &store, ChangeRecord &record)
{
    std::optional<ReopenedRecord> reopened = reopenRecord(record);
    if (!reopened)
        return record.phase == ChangeRecord::Phase::Open ? Result<QList<JournalEntry>>(record.damage())
                                                         : QList<JournalEntry>();
    QList<JournalEntry> entries;
    for (const auto &open : openPathsOf(record)) {
        if (const std::optional<FileState> left = stateOnDisk(open.first))
            entries << JournalEntry{JournalEntry::Kind::Left, open.first, *left};
    }
    if (!reopened->journal.write(entries))
        return systemError(msg("Files", "Cannot save the file: %1"), nameAsText(record.journal()));
    record.lastAlive = nanosecondsNow();
    closeRecovered(store, record, reopened->journal);
    return entries;
}

} // namespace cordon
