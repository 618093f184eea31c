#pragma once

#include "core/changes/file_content.h"
#include "core/changes/record.h"

namespace cordon {

/// One line of a record's story. A change is announced by one or more entries before it is made, and then Done or
/// Failed follows.
struct JournalEntry {
    /// Journals store these numbers.
    enum class Kind {
        // These announce a change. `state` is what was there before it.
        Make,
        Write,
        Remove,
        SetMode,
        Move,     ///< To `target`. What it replaces is announced by a Remove before it.
        Exchange, ///< With `target`, which is announced by a SetMode before it.
        // These end a change.
        Done,
        Failed,
        // These stand alone.
        Left,        ///< The author has closed what it wrote, and left it in `state`.
        Seen,        ///< The state of a file that the author has only renamed.
        ModeLeft,    ///< The mode that a SetMode gave. It comes before the Done, so that no kill parts them.
        Mark,        ///< Mark `number` is here.
        BuildFolder, ///< Changes inside it are not recorded. There were `number` more. `isOwn` marks the last count.
        MarkedFolder ///< The run gave it a marker. It is a build folder if the run also made it.
    };

    Kind kind = Kind::Done;
    QByteArray path;
    FileState state;
    QByteArray target;  ///< The other end of a rename. The entry before a Move or an Exchange has it too.
    qint64 number = 0;  ///< For Write and Remove, the number of the copy, or 0 if there is none.
    bool isOwn = false; ///< The state is the one in which the author itself left the file.
    qint64 time = 0;    ///< Nanoseconds since 1970.

    [[nodiscard]] bool isAnnouncement() const { return kind < Kind::Done; }
    [[nodiscard]] FileVersion version(const ChangeRecord &record) const;
    void appendTo(QByteArray &bytes) const;
};

/// Reads a journal from its start, in little memory and with no file kept open.
class JournalReader {
public:
    explicit JournalReader(ChangeRecord record);

    /// The next entry that stands alone or belongs to a change that was made. Nothing at the end.
    [[nodiscard]] std::optional<JournalEntry> next();

    [[nodiscard]] const ChangeRecord &record() const { return m_record; }

    // These tell how the journal ended.
    /// Whether entries are lost. A kill can tear the last entry, but that change was never made.
    [[nodiscard]] bool isDamaged() const { return m_isDamaged; }
    /// The announcement of a change of which the journal does not say whether it was made.
    [[nodiscard]] const QList<JournalEntry> &unconfirmed() const { return m_announced; }
    /// Where the last whole entry ends.
    [[nodiscard]] qint64 end() const { return m_offset; }
    [[nodiscard]] qint64 highestCopy() const { return m_highestCopy; }
    [[nodiscard]] qint64 lastTime() const { return m_time; }

private:
    [[nodiscard]] std::optional<JournalEntry> nextStored();
    [[nodiscard]] QByteArrayView peek(qsizetype size);

    ChangeRecord m_record;
    QByteArray m_buffer;
    qint64 m_bufferOffset = 0;
    qint64 m_offset;
    qint64 m_time;
    qint64 m_highestCopy = 0;
    QList<JournalEntry> m_announced;
    QList<JournalEntry> m_ready;
    bool m_isDamaged = false;
};

/// Adds entries to a journal, and holds the lock that says that somebody is at work on it.
class JournalWriter {
public:
    JournalWriter() = default;
    /// `file` is open for writing, and its whole entries end at `length`.
    JournalWriter(UniqueFd file, qint64 length) : m_file(std::move(file)), m_length(length) {}
    /// Opens the journal of a record whose author is gone, if nobody else is at work on it.
    [[nodiscard]] static UniqueFd reopen(const ChangeRecord &record);

    explicit operator bool() const { return bool(m_file); }
    [[nodiscard]] qint64 length() const { return m_length; }

    /// The entry goes out with the next write(). Unless it has a time, it gets the present one.
    void add(JournalEntry entry);
    /// Writes what was added, and then these entries. After a failure errno says why, and they are dropped.
    [[nodiscard]] bool write(const QList<JournalEntry> &entries = {});
    /// Shows that the author is still alive.
    void touch() const;
    /// Writes what it can, stores the record's end and releases the lock.
    Result<> close(ChangeRecord &record, ChangeRecord::Phase phase, qint64 lastAlive);

private:
    UniqueFd m_file;
    qint64 m_length = 0;
    QByteArray m_waiting;
};

} // namespace cordon
