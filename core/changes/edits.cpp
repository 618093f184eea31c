#include "core/changes/edits.h"

#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/changes/lost_work.h"
#include "core/changes/recording.h"
#include "core/changes/restore/recovery.h"

#include <QFile>
#include <QSet>

namespace cordon {
namespace {

// The id of an edit starts with this, which is how the second hook finds the record.
QString keyOfEdit(const EditCall &call)
{
    return sha256(QString(call.session + u'\n' + call.callId).toUtf8()).left(8);
}

Result<> announceEdit(Recording &recording, const QByteArray &path, QSet<QByteArray> &announced)
{
    if (announced.contains(path))
        return {};
    announced.insert(path);
    const std::optional<FileState> state = lookAt(path);
    if (!state)
        return systemError(msg("Changes", "Cannot keep a copy for undoing: %1"), nameAsText(path));
    if (state->exists() && !state->isFile())
        return {};
    // The tool makes the missing folders too.
    if (const QByteArray folder = folderPart(path); !lookAt(folder).value_or(FileState()).exists()) {
        if (Result<> outer = announceEdit(recording, folder, announced); !outer)
            return outer;
    }
    Result<> saved = recording.before(state->exists() ? Recording::Act::Write : Recording::Act::Create, path, *state);
    recording.after(bool(saved));
    return saved;
}

} // namespace

Result<QString> saveBeforeEdit(const Host &host, const UndoSettings &limits, const EditCall &call,
                               const QStringList &paths)
{
    const QString id = keyOfEdit(call) + newRunId().left(4);
    if (const Result<> recorded =
            AuditLog(host, call.session, call.workspace).append(EditRecord{id, call.agent, call.description, paths});
        !recorded)
        return recorded.error();
    Recording recording(
        host, limits,
        {id, call.session, call.workspace, call.agent, call.description, {call.workspace}, ChangeKind::Edit});
    QSet<QByteArray> announced;
    Result<> saved;
    for (auto path = paths.begin(); saved && path != paths.end(); ++path)
        saved = announceEdit(recording, QFile::encodeName(realPath(*path)), announced);
    // The record stays open, with whatever was saved, since a person may allow the edit all the same.
    recording.writer().leaveOpen();
    recording.writer().store().tidy(QDeadlineTimer(5));
    return saved ? Result<QString>(id) : saved.error();
}

Result<> recordEdit(const Host &host, const UndoSettings &limits, const EditCall &call)
{
    const ChangeStore store(host, limits);
    const QString key = keyOfEdit(call);
    const qint64 since = nanosecondsNow() - std::chrono::nanoseconds(std::chrono::hours(12)).count();
    Result<QList<ChangeRecord>> records =
        store.list([&](const ChangeRecord::Name &name) { return name.id.startsWith(key); }, since);
    if (!records)
        return records.error();
    records->removeIf([&](const ChangeRecord &record) {
        return record.author.kind != ChangeKind::Edit || record.author.session != call.session;
    });
    if (records->isEmpty())
        return {};
    ChangeRecord &record = records->last();
    const Result<QList<JournalEntry>> left = sealRecord(store, record);
    if (!left)
        return left.error();
    WorkTrees trees(host, record.author.roots);
    LostWork work(store, record, trees);
    for (const JournalEntry &entry : *left) {
        if (entry.state.isFile())
            work.noteOwnFile(entry.path, entry.state);
    }
    work.conclude(false);
    return {};
}

} // namespace cordon
