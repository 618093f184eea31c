#pragma once

#include "core/changes/build_folders.h"
#include "core/changes/record_writer.h"
#include "core/changes/recorder.h"
#include "core/changes/touched_paths.h"

namespace cordon {

/// Decides what each change needs saved. It is the inside of a ChangeRecorder, where its functions are described.
/// Undo, redo, apply and the agents' edits save through it too.
class Recording {
public:
    using Act = ChangeRecorder::Act;

    Recording(const Host &host, const UndoSettings &limits, ChangeAuthor author, qint64 notBefore = 0);
    Q_DISABLE_COPY_MOVE(Recording)

    /// `state` is what the path holds now.
    Result<> before(Act act, const QByteArray &path, const FileState &state);
    Result<> beforeMove(const QByteArray &from, const QByteArray &to, bool exchange);
    void after(bool happened);
    void allowUnsaved(bool isAllowed) { m_allowsUnsaved = isAllowed; }

    bool settle();
    [[nodiscard]] int mark();
    /// Settles all that is left and closes the record. Returns what was not saved, and what was given up for it.
    QList<Message> finish(ChangeRecord::Phase phase, bool isPartial = false);

    [[nodiscard]] const Host &host() const { return m_host; }
    [[nodiscard]] const UndoSettings &limits() const { return m_limits; }
    [[nodiscard]] RecordWriter &writer() { return m_writer; }
    /// As they were before the first change.
    [[nodiscard]] WorkTrees &workTrees() { return m_trees; }
    [[nodiscard]] const TouchedPaths &touched() const { return m_touched; }

private:
    [[nodiscard]] QByteArray buildFolderOf(const QByteArray &path);
    void countInBuildFolder(const QByteArray &folder);
    Result<> saveContent(JournalEntry &entry);
    Result<> announce(QList<JournalEntry> entries);
    /// Returns nothing if the change may go on unsaved.
    Result<> unsaved(const JournalEntry &entry, const Error &error);
    void follow(const JournalEntry &entry);
    void followMove(const JournalEntry &entry);
    void dropNeedlessCopies();
    [[nodiscard]] QList<Message> notices() const;

    Host m_host;
    UndoSettings m_limits;
    RecordWriter m_writer;
    WorkTrees m_trees;
    BuildFolders m_buildFolders;
    TouchedPaths m_touched;

    QList<JournalEntry> m_announced;
    bool m_isInJournal = false; ///< Whether the journal holds any of those.
    int m_mark = 0;
    bool m_allowsUnsaved = false;
    bool m_wasBusy = false;
    PathMap<qint64> m_buildChanges;
    QList<JournalEntry> m_largeWrites;

    struct Unsaved {
        qint64 count = 0;
        QByteArray first;
        QByteArray latest;
    };
    Unsaved m_allowedUnsaved;
    Unsaved m_freed;
};

} // namespace cordon
