#include "core/changes/recorder.h"

#include "core/changes/lost_work.h"
#include "core/changes/recording.h"
#include "core/changes/restore/reversal.h"

#include <sys/stat.h>

namespace cordon {

ChangeRecorder::ChangeRecorder(const Host &host, const Settings &settings, ChangeAuthor author)
    : m_recording(std::make_unique<Recording>(host, settings.undo, std::move(author)))
{
}

ChangeRecorder::~ChangeRecorder()
{
    if (!m_keepsMarks)
        m_recording->writer().dropCopiesForMarks();
}

Result<> ChangeRecorder::before(Act act, const QByteArray &path, const struct stat *status)
{
    return m_recording->before(act, path, status ? FileState::of(*status) : FileState());
}

Result<> ChangeRecorder::beforeMove(const QByteArray &from, const QByteArray &to, bool exchange)
{
    return m_recording->beforeMove(from, to, exchange);
}

void ChangeRecorder::after(bool happened)
{
    m_recording->after(happened);
}

void ChangeRecorder::allowUnsaved()
{
    m_recording->allowUnsaved(true);
}

bool ChangeRecorder::settle()
{
    return m_recording->settle();
}

ChangeRecorder::Mark ChangeRecorder::mark()
{
    return m_recording->mark();
}

QList<Message> ChangeRecorder::finish()
{
    RecordWriter &writer = m_recording->writer();
    const bool hasRecord = writer.isOpen();
    QList<Message> notices = m_recording->finish(ChangeRecord::Phase::Finished);
    if (!hasRecord)
        return notices;
    if (!writer.record().author.agent.isEmpty()) {
        LostWork lost(writer.store(), writer.record(), m_recording->workTrees());
        m_recording->touched().forEachOwnFile(
            [&](const QByteArray &path, const FileState &state) { lost.noteOwnFile(path, state); });
        if (const std::optional<Message> line = lost.conclude(true))
            notices << *line;
    }
    // The next runs carry on, so that none of them pays for a backlog.
    writer.store().tidy(QDeadlineTimer(10));
    return notices;
}

Result<> ChangeRecorder::takeBack(Mark mark)
{
    const ChangeRecord &record = m_recording->writer().record();
    if (record.folder.isEmpty())
        return record.hasGaps ? Error{msg("Changes", "Some changes of run %1 could not be saved.").arg(record.id())}
                              : Result<>();
    const UndoOutcome outcome = takeBackSince(m_recording->host(), m_recording->limits(), record, mark);
    m_keepsMarks = outcome.error.has_value();
    if (!outcome.conflicts.isEmpty())
        return Error{outcome.conflicts.first().reason, nameAsText(outcome.conflicts.first().path)};
    return outcome.error ? *outcome.error : Result<>();
}

} // namespace cordon
