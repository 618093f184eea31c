#include "core/changes/restore/history.h"

#include "core/audit/reader.h"
#include "core/base/json.h"
#include "core/changes/restore/recovery.h"
#include "core/changes/restore/tree_survey.h"
#include "core/session/workspace.h"

#include <QSet>
#include <algorithm>

namespace cordon {
namespace {

Error noChangesStoredFor(const QString &run)
{
    return {msg("Changes", "No changes are stored for run “%1”. It changed no file, ran outside the sandbox, or is too "
                           "old.")
                .arg(run)};
}

Result<std::optional<ChangeRecord>> recordStartingWith(const QList<ChangeRecord> &records, const QString &id)
{
    std::optional<ChangeRecord> found;
    for (const ChangeRecord &record : records) {
        if (record.id() == id)
            return record;
        if (record.id().startsWith(id) && std::exchange(found, record))
            return Error{msg("Running", "Several runs start with “%1”. Give more of the ID.").arg(id)};
    }
    return found;
}

// A run that changed nothing has no record, but the audit log knows when it started.
std::optional<ChangeRecord> startInAuditLog(const Host &host, const QString &run)
{
    const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
    const AuditRows found = logs ? logs->newest({.events = {AuditEvent::Command}, .run = run}, 1) : AuditRows();
    const Result<Json> line = found.rows.empty() ? Error() : logs->record(found.rows.front());
    if (!line)
        return std::nullopt;
    return ChangeRecord{.author = {run, stringAt(*line, "session")}, .started = found.rows.front().time * 1'000'000};
}

} // namespace

QStringList idsOf(const QList<ChangeRecord> &records)
{
    QStringList ids;
    for (const ChangeRecord &record : records)
        ids << record.id();
    return ids;
}

QStringList rootsOf(const QList<ChangeRecord> &records)
{
    QStringList roots;
    for (const ChangeRecord &record : records)
        roots << record.author.roots << record.author.workspace;
    roots.removeAll(QString());
    roots.removeDuplicates();
    return roots;
}

Result<ChangeHistory> ChangeHistory::load(const ChangeStore &store, const QString &key, const QString &workspace)
{
    Result<QList<ChangeRecord>> records =
        store.list([&](const ChangeRecord::Name &name) { return name.workspaceKey == key; });
    if (!records)
        return records.error();
    recoverRecords(store, *records);
    QSet<QString> undone;
    for (auto record = records->rbegin(); record != records->rend(); ++record) {
        record->isUndone = undone.contains(record->id());
        if (record->isUndone || record->phase != ChangeRecord::Phase::Finished || record->isPartial)
            continue;
        for (const QString &id : std::as_const(record->author.reverts.records))
            undone.insert(id);
    }
    ChangeHistory history;
    history.m_workspace = workspace;
    history.m_records = *records;
    return history;
}

Result<ChangeHistory> ChangeHistory::of(const ChangeStore &store, const QString &workspace)
{
    return load(store, workspaceKey(workspace), workspace);
}

Result<ChangeHistory> ChangeHistory::of(const ChangeStore &store, const ChangeSelection &selection)
{
    const auto historyAround = [&](const ChangeRecord &record) {
        return load(store, ChangeRecord::Name::parse(namePart(record.folder))->workspaceKey,
                    record.problem ? selection.workspace : record.author.workspace);
    };
    if (const QString id = selection.run + selection.since; !id.isEmpty()) {
        const auto named = store.list([&](const ChangeRecord::Name &name) { return name.id.startsWith(id); });
        const auto record = named ? recordStartingWith(*named, id) : named.error();
        if (!record)
            return record.error();
        return *record ? historyAround(**record) : of(store, selection.workspace);
    }
    Result<ChangeHistory> here = of(store, selection.workspace);
    const auto isOfSession = [&](const ChangeRecord &record) { return record.author.session == selection.session; };
    if (!here || selection.session.isEmpty() || std::ranges::any_of(here->records(), isOfSession))
        return here;
    const Result<QList<ChangeRecord>> all = store.list([](const ChangeRecord::Name &) { return true; });
    if (!all)
        return all.error();
    const auto record = std::find_if(all->rbegin(), all->rend(), isOfSession);
    return record == all->rend() ? here : historyAround(*record);
}

QStringList ChangeHistory::selectWhere(const std::function<bool(const ChangeRecord &)> &isWanted) const
{
    QStringList ids;
    for (const ChangeRecord &record : m_records) {
        // A record that cannot be read may belong to them, and must not be passed over in silence.
        if (!record.isUndone && !record.isReversal() && (record.problem ? !ids.isEmpty() : isWanted(record)))
            ids << record.id();
    }
    return ids;
}

QStringList ChangeHistory::selectSession(const QString &session) const
{
    return selectWhere([&](const ChangeRecord &record) { return record.author.session == session; });
}

QStringList ChangeHistory::selectLatest(const QByteArrayList &paths) const
{
    for (auto record = m_records.rbegin(); record != m_records.rend(); ++record) {
        if (record->isUndone || record->isReversal())
            continue;
        const QList<ChangeRecord> chain = chainOf({record->id()});
        ChangeTree tree;
        tree.read(chain);
        const TreeSurvey survey(tree, rootsOf(chain), TreeSurvey::ClosedFolders::Skip);
        if (selectSlots(tree, paths) || !tree.damaged().isEmpty() || record->hasGaps)
            return {record->id()};
    }
    return {};
}

Result<QStringList> ChangeHistory::selectSince(const Host &host, const QString &run) const
{
    const Result<std::optional<ChangeRecord>> stored = recordStartingWith(m_records, run);
    if (!stored)
        return stored.error();
    const std::optional<ChangeRecord> first = *stored ? *stored : startInAuditLog(host, run);
    if (!first)
        return noChangesStoredFor(run);
    // Runs that name no session get a new one each day.
    const auto sessionOf = [unnamed = QString(workspaceKey(m_workspace) + u'-')](const ChangeRecord &record) {
        return record.author.session.startsWith(unnamed) ? unnamed : record.author.session;
    };
    return selectWhere([&](const ChangeRecord &record) {
        return record.started >= first->started && sessionOf(record) == sessionOf(*first);
    });
}

Result<QStringList> ChangeHistory::select(const Host &host, const ChangeSelection &selection,
                                          const QByteArrayList &paths) const
{
    if (!selection.since.isEmpty())
        return selectSince(host, selection.since);
    if (!selection.session.isEmpty())
        return selectSession(selection.session);
    if (selection.run.isEmpty())
        return selectLatest(paths);
    const Result<std::optional<ChangeRecord>> record = recordStartingWith(m_records, selection.run);
    if (!record || !*record)
        return record ? noChangesStoredFor(selection.run) : record.error();
    return QStringList{(*record)->id()};
}

QList<ChangeRecord> ChangeHistory::chainOf(const QStringList &ids) const
{
    QSet<QString> members(ids.begin(), ids.end());
    QList<ChangeRecord> chain;
    for (const ChangeRecord &record : m_records) {
        const bool isWhole = record.phase == ChangeRecord::Phase::Finished && !record.isPartial;
        const auto isMember = [&](const QString &id) { return members.contains(id); };
        if (record.isReversal() && !isWhole && !record.isUndone &&
            std::ranges::all_of(record.author.reverts.records, isMember))
            members.insert(record.id());
        if (isMember(record.id()))
            chain << record;
    }
    return chain;
}

QList<ChangeRecord> ChangeHistory::interrupted() const
{
    const auto first = std::ranges::find_if(m_records, [](const ChangeRecord &record) {
        return record.isReversal() && !record.isUndone && !record.isRunning &&
               record.phase != ChangeRecord::Phase::Finished;
    });
    return first == m_records.end() ? QList<ChangeRecord>() : chainOf({first->id()});
}

std::optional<ChangeRecord> ChangeHistory::latestUndo() const
{
    const auto latest = std::find_if(m_records.rbegin(), m_records.rend(), [](const ChangeRecord &record) {
        return record.author.kind == ChangeKind::Undo && !record.isUndone;
    });
    return latest == m_records.rend() ? std::nullopt : std::optional(*latest);
}

} // namespace cordon
