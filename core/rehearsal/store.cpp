#include "core/rehearsal/store.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/changes/folder_handle.h"

#include <QDateTime>
#include <QFile>
#include <algorithm>
#include <cstdio>
#include <map>
#include <sys/stat.h>
#include <sys/time.h>

namespace cordon {
namespace {

constexpr int rehearsalFormat = 1;
constexpr qint64 maxRecordBytes = 1LL << 30;
constexpr std::array stateNames{"pending", "applying", "applied", "undoing", "undone"};

// The state is the name of the summary, so that changing it is one rename.
QString summaryFile(const QString &folder, Rehearsal::State state)
{
    return folder + u'/' + stateNames[static_cast<size_t>(state)] + ".json";
}

std::optional<Rehearsal::State> storedStateIn(const QString &folder)
{
    for (size_t index = 0; index < stateNames.size(); ++index) {
        if (const auto state = static_cast<Rehearsal::State>(index); pathExists(summaryFile(folder, state)))
            return state;
    }
    return std::nullopt;
}

bool isRehearsalId(const QString &id)
{
    return !id.isEmpty() && QByteArray::fromHex(id.toLatin1()).toHex() == id.toLatin1();
}

Error unknownRehearsal(const QString &id)
{
    return {msg("Rehearsal", "There is no rehearsal “%1”. See “cordon rehearse list”.").arg(id)};
}

Error damagedRecord(const QString &file)
{
    return {msg("Rehearsal", "This rehearsal is damaged, or a newer Cordon stored it."), file};
}

Result<Json> readRecord(const QString &file)
{
    const auto content = readFileIfPresent(file, maxRecordBytes);
    if (!content)
        return content.error();
    Result<Json> json = parseJson(content->value_or(""));
    if (!json || integerAt(*json, "v") != rehearsalFormat)
        return damagedRecord(file);
    return json;
}

void followHistory(Rehearsal &rehearsal, const ChangeHistory &history)
{
    const auto isOwn = [&](const ChangeRecord &record) { return record.author.rehearsal == rehearsal.id; };
    if (std::ranges::none_of(history.records(), isOwn))
        return;
    const QList<ChangeRecord> applies = rehearsal.appliesIn(history);
    Rehearsal::State state = Rehearsal::State::Undone;
    if (!applies.isEmpty() && history.interrupted().value(0).author.reverts.records.contains(applies.last().id()))
        state = Rehearsal::State::Undoing;
    else if (!applies.isEmpty())
        state = applies.last().phase == ChangeRecord::Phase::Finished ? Rehearsal::State::Applied
                                                                      : Rehearsal::State::Applying;
    if (state != rehearsal.state)
        std::ignore = rehearsal.setState(state); // The next reader works it out again.
    rehearsal.state = state;
}

} // namespace

QByteArray Rehearsal::newFiles() const
{
    return QFile::encodeName(folder + "/new");
}

QByteArray Rehearsal::oldFiles() const
{
    return QFile::encodeName(folder + "/old");
}

QList<ChangeRecord> Rehearsal::appliesIn(const ChangeHistory &history) const
{
    QList<ChangeRecord> applies = history.records();
    applies.removeIf([this](const ChangeRecord &record) { return record.author.rehearsal != id || record.isUndone; });
    return applies;
}

QString Rehearsal::stateName() const
{
    return stateNames[static_cast<size_t>(state)];
}

Message Rehearsal::stateTitle() const
{
    switch (state) {
    case State::Pending:
        return msg("Rehearsal", "not applied");
    case State::Applying:
        return msg("Rehearsal", "half applied");
    case State::Applied:
        return msg("Rehearsal", "applied");
    case State::Undoing:
        return msg("Rehearsal", "half undone");
    case State::Undone:
        break;
    }
    return msg("Rehearsal", "undone");
}

Message Rehearsal::counts() const
{
    if (added + changed + deleted == 0)
        return msg("Rehearsal", "No file would change.");
    return msg("Rehearsal", "Added: %1. Changed: %2. Deleted: %3.").arg(added).arg(changed).arg(deleted);
}

Json Rehearsal::toJson() const
{
    return {{"v", rehearsalFormat},
            {"id", id},
            {"state", stateName()},
            {"started", started},
            {"time", time},
            {"command", command},
            {"status", status},
            {"session", session},
            {"workspace", workspace},
            {"addedFolders", addedFolders},
            {"settingsFile", settingsFile},
            {"added", added},
            {"changed", changed},
            {"deleted", deleted},
            {"newBytes", newBytes},
            {"oldBytes", oldBytes}};
}

Result<> Rehearsal::save(const RehearsedChanges &changes)
{
    QByteArrayList lines;
    for (const RehearsedChange &change : changes) {
        lines << dumpJson(change.toStored());
        if (change.isShown())
            ++(!change.before.exists() ? added : change.after.exists() ? changed : deleted);
        newBytes += change.after.size;
        oldBytes += change.before.size;
    }
    const QByteArray list =
        "{\"v\":" + QByteArray::number(rehearsalFormat) + ",\"changes\":[\n" + lines.join(",\n") + "]}\n";
    if (Result<> saved = saveFile(folder + "/changes.json", list); !saved)
        return saved;
    Json summary = toJson();
    summary.erase("state");
    return saveFile(summaryFile(folder, state), dumpJson(summary, 2) + '\n');
}

Result<RehearsedChanges> Rehearsal::loadChanges() const
{
    const QString file = folder + "/changes.json";
    const Result<Json> record = readRecord(file);
    if (!record)
        return record.error();
    if (!memberAt(*record, "changes").is_array())
        return damagedRecord(file);
    RehearsedChanges changes;
    for (const Json &stored : memberAt(*record, "changes")) {
        const std::optional<RehearsedChange> change = RehearsedChange::fromStored(stored);
        if (!change)
            return damagedRecord(file);
        changes << *change;
    }
    return changes;
}

Result<> Rehearsal::setState(State next)
{
    const QByteArray file = QFile::encodeName(summaryFile(folder, next));
    if (std::rename(QFile::encodeName(summaryFile(folder, storedStateIn(folder).value_or(state))), file) != 0)
        return systemError(msg("Files", "Cannot save the file: %1"), summaryFile(folder, next));
    state = next;
    ::utimes(file, nullptr);
    ::fsync(FolderHandle::open(folderPart(file)).openForListing().get());
    return {};
}

RehearsalStore::RehearsalStore(const Host &host, const RehearsalLimits &limits)
    : m_folder(realPath(host.dataFolder + "/rehearsals")), m_changes(host), m_limits(limits)
{
}

QString RehearsalStore::folderOf(const QString &id) const
{
    return joinPath(m_folder, id);
}

Result<UniqueFd> RehearsalStore::create(const QString &id) const
{
    // A sweep must not find the folder before it is locked.
    const Result<UniqueFd> noSweep = lockFile(m_folder + "/sweep.lock", LockMode::Shared, 120'000);
    return noSweep ? lockWithin(id, 0) : noSweep.error();
}

Result<UniqueFd> RehearsalStore::lockWithin(const QString &id, int milliseconds) const
{
    return lockFile(folderOf(id) + "/lock", LockMode::Exclusive, milliseconds);
}

Result<UniqueFd> RehearsalStore::lock(const QString &id) const
{
    if (!isRehearsalId(id) || !isFolder(folderOf(id)))
        return unknownRehearsal(id);
    return lockWithin(id, 10'000);
}

Result<Rehearsal> RehearsalStore::load(const QString &id) const
{
    Result<Rehearsal> rehearsal = loadSummary(id);
    if (!rehearsal || rehearsal->state == Rehearsal::State::Pending)
        return rehearsal;
    const Result<ChangeHistory> history = ChangeHistory::of(m_changes, rehearsal->workspace);
    if (!history)
        return history.error();
    followHistory(*rehearsal, *history);
    for (const ChangeRecord &apply : rehearsal->appliesIn(*history)) {
        JournalReader reader(apply);
        while (const std::optional<JournalEntry> entry = reader.next()) {
            if (const QByteArray copy = entry->version(apply).source;
                !copy.isEmpty() && !rehearsal->savedCopies.contains(entry->path))
                rehearsal->savedCopies.insert(entry->path, copy);
        }
    }
    return rehearsal;
}

Result<Rehearsal> RehearsalStore::loadSummary(const QString &id) const
{
    const std::optional<Rehearsal::State> state = isRehearsalId(id) ? storedStateIn(folderOf(id)) : std::nullopt;
    if (!state)
        return unknownRehearsal(id);
    const QString file = summaryFile(folderOf(id), *state);
    const Result<Json> json = readRecord(file);
    if (!json)
        return json.error();
    struct stat status {};
    ::stat(QFile::encodeName(file), &status);
    return Rehearsal{id,
                     folderOf(id),
                     *state,
                     status.st_mtime,
                     integerAt(*json, "started"),
                     stringAt(*json, "time"),
                     stringAt(*json, "command"),
                     static_cast<int>(integerAt(*json, "status")),
                     stringAt(*json, "session"),
                     stringAt(*json, "workspace"),
                     stringsAt(*json, "addedFolders"),
                     stringAt(*json, "settingsFile"),
                     integerAt(*json, "added"),
                     integerAt(*json, "changed"),
                     integerAt(*json, "deleted"),
                     integerAt(*json, "newBytes"),
                     integerAt(*json, "oldBytes")};
}

QList<Rehearsal> RehearsalStore::list(QList<Error> *problems) const
{
    QList<Rehearsal> found;
    for (const FolderEntry &entry : listFolder(m_folder).valueOr({})) {
        if (const Result<Rehearsal> rehearsal = loadSummary(entry.name))
            found << *rehearsal;
        else if (problems && !rehearsal.error().file.isEmpty())
            *problems << rehearsal.error();
    }
    std::map<QString, Result<ChangeHistory>> histories;
    for (Rehearsal &rehearsal : found) {
        if (rehearsal.state == Rehearsal::State::Pending)
            continue;
        if (!histories.contains(rehearsal.workspace))
            histories.emplace(rehearsal.workspace, ChangeHistory::of(m_changes, rehearsal.workspace));
        if (const Result<ChangeHistory> &history = histories.at(rehearsal.workspace))
            followHistory(rehearsal, *history);
        else if (problems)
            *problems << history.error();
    }
    std::ranges::sort(found, std::greater(), &Rehearsal::time);
    return found;
}

Result<> RehearsalStore::remove(const QString &id) const
{
    // The summary goes first: what an interruption leaves is then swept, and never applied.
    if (const std::optional<Rehearsal::State> state = storedStateIn(folderOf(id)))
        QFile::remove(summaryFile(folderOf(id), *state));
    if (!FolderHandle::open(QFile::encodeName(m_folder)).erase(id.toLatin1()))
        return systemError(msg("Rehearsal", "Cannot remove this: %1"), folderOf(id));
    return {};
}

void RehearsalStore::sweep() const
{
    const Result<UniqueFd> alone =
        isFolder(m_folder) ? lockFile(m_folder + "/sweep.lock", LockMode::Exclusive, 0) : Error();
    if (!alone)
        return;
    const auto removeIfStill = [this](const QString &id, std::optional<Rehearsal::State> state) {
        if (const Result<UniqueFd> unused = lockWithin(id, 0); unused && storedStateIn(folderOf(id)) == state)
            std::ignore = remove(id);
    };
    for (const FolderEntry &entry : listFolder(m_folder).valueOr({})) {
        if (isRehearsalId(entry.name) && !storedStateIn(folderOf(entry.name)))
            removeIfStill(entry.name, std::nullopt);
    }

    // The newest stays whatever its size. After it, one that is applied outlasts one that is not.
    QList<Rehearsal> all = list();
    const auto isApplied = [](const Rehearsal &rehearsal) { return rehearsal.state == Rehearsal::State::Applied; };
    std::ranges::stable_sort(all, std::greater(), &Rehearsal::lastUsed);
    std::stable_partition(all.begin() + (all.isEmpty() ? 0 : 1), all.end(), isApplied);
    const qint64 oldest = QDateTime::currentSecsSinceEpoch() - std::chrono::seconds(m_limits.age).count();
    qint64 bytes = 0;
    qsizetype count = 0;
    for (const Rehearsal &rehearsal : std::as_const(all)) {
        const qint64 size = rehearsal.newBytes + (::access(rehearsal.oldFiles(), F_OK) == 0 ? rehearsal.oldBytes : 0);
        const bool fits = count == 0 || (count < m_limits.count && bytes + size <= m_limits.totalBytes);
        if (rehearsal.isInterrupted() || (fits && rehearsal.lastUsed >= oldest)) {
            bytes += size;
            ++count;
        } else {
            removeIfStill(rehearsal.id, rehearsal.state);
        }
    }
}

} // namespace cordon
