#pragma once

#include "core/changes/change_store.h"

#include <deque>

namespace cordon {

/// Fills one new record with entries and copies, within the store's limits. The record is made at the first of them.
class RecordWriter {
public:
    /// The record starts no earlier than `notBefore`, whatever the clock says.
    RecordWriter(const Host &host, const UndoSettings &limits, ChangeAuthor author, qint64 notBefore);

    [[nodiscard]] bool isOpen() const { return bool(m_journal); }
    [[nodiscard]] const ChangeRecord &record() const { return m_record; }
    [[nodiscard]] const ChangeStore &store();
    Result<> open();

    /// Writes the entries at once.
    Result<> announce(const QList<JournalEntry> &entries);
    /// The entry goes out with the next announcement or flush.
    void add(const JournalEntry &entry);
    /// Also shows that the author is alive.
    void flush();
    void noteGap();

    /// Saves the file of a Write or a Remove, and gives the entry the number of the copy. A file that is being removed
    /// is saved by a hard link where that is a true copy.
    Result<> saveFile(JournalEntry &entry);
    void dropCopy(const JournalEntry &entry);
    /// The copy serves only a return to a mark. Such copies are the first to go.
    void holdForMark(const JournalEntry &entry);
    void dropCopiesForMarks(qint64 keptBytes = 0);

    /// Whether the disk that holds both the store and the path is full, or was so a moment ago.
    [[nodiscard]] bool isDiskFullAt(const QByteArray &path);
    /// How many bytes of older records were given up because the disk was full.
    [[nodiscard]] qint64 yieldedBytes() const { return m_yielded; }

    /// Writes all that was added, for another process to carry on from.
    void leaveOpen();
    Result<> close(ChangeRecord::Phase phase, bool isPartial = false);

private:
    Result<> makeRoom(qint64 bytes, bool isLink);
    [[nodiscard]] Error cannotSave(const QByteArray &path);
    [[nodiscard]] qint64 usedBytes() const;

    Host m_host;
    UndoSettings m_limits;
    std::optional<ChangeStore> m_store;
    ChangeRecord m_record;
    JournalWriter m_journal;
    FolderHandle m_folder;
    quint64 m_device = 0;
    qint64 m_earlyMark = 0; ///< The latest one from before the record was made.
    qint64 m_lastCopy = 0;
    qint64 m_copiedBytes = 0;
    qint64 m_checkedLength = 0;
    qint64 m_yielded = 0;
    std::deque<std::pair<qint64, qint64>> m_copiesForMarks; ///< Each one's number and size.
    qint64 m_bytesForMarks = 0;
    /// Deleting frees the disk, but the rest of the same `rm` must still free it.
    QDeadlineTimer m_countsAsFull;
    DiskSpace m_disk;
};

} // namespace cordon
