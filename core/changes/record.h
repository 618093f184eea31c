#pragma once

#include "core/base/result.h"
#include "core/base/unique_fd.h"

#include <QByteArrayList>
#include <QStringList>
#include <optional>

namespace cordon {

enum class ChangeKind {
    Run,
    Edit,  ///< An agent's edit tool.
    Apply, ///< The apply of a rehearsal.
    Undo,
    Redo,
    Rollback, ///< It takes back an undo or a redo that was interrupted.
};

/// "run", "edit", "apply", "undo", "redo" or "rollback".
[[nodiscard]] QString nameOf(ChangeKind kind);

/// What an undo, a redo or a rollback takes back.
struct ChangeScope {
    QStringList records;
    QByteArrayList paths; ///< If there are any, only what lies within them.
    int mark = 0;         ///< If it is not 0, only what followed this mark.
};

/// Whose changes a recorder saves.
struct ChangeAuthor {
    QString run; ///< The audit log's `run`.
    QString session;
    QString workspace;
    QString agent;
    QString command;   ///< Not yet redacted.
    QStringList roots; ///< The workspace, its git folders and the added folders, as real paths.

    ChangeKind kind = ChangeKind::Run;
    ChangeScope reverts;
    QString rehearsal; ///< The id of the rehearsal that an Apply writes.
};

/// The stored changes of one author: a folder with a journal, and the copies that the journal names by number.
struct ChangeRecord {
    /// Journals store these numbers.
    enum class Phase {
        Open, ///< Its author is at work, or was killed and nobody has noticed yet.
        Finished,
        Interrupted,
        Dropped, ///< It is being removed.
    };
    /// The numbers at the start of the journal. Each is overwritten alone, which needs no free space.
    enum class Field { Phase, Bytes, Length, LastAlive, HasGaps, IsPartial, IsPinned };

    QByteArray folder;
    ChangeAuthor author;
    qint64 started = 0; ///< When its first change came, in nanoseconds since 1970.

    Phase phase = Phase::Open;
    qint64 bytes = 0;       ///< What it counts for in the store.
    qint64 length = 0;      ///< Of the journal, once the record is no longer open.
    qint64 lastAlive = 0;   ///< A file that was written after this time was not written by the author.
    bool hasGaps = false;   ///< Some changes could not even be noted.
    bool isPartial = false; ///< It takes back only a part of its records.
    bool isPinned = false;  ///< An undo needs it, so it is not removed to make room.

    bool isRunning = false;
    bool isUndone = false; ///< ChangeHistory works this out.
    bool isNewer = false;  ///< A newer Cordon wrote it.
    /// Why it cannot be read. Then only its folder, id and start are known.
    std::optional<Error> problem;
    qint64 firstEntry = 0; ///< Where the entries start in the journal.

    /// The name of a record's folder. Names sort by time.
    struct Name {
        qint64 started = 0;
        QString id;
        QString workspaceKey;

        [[nodiscard]] QByteArray text() const;
        [[nodiscard]] static std::optional<Name> parse(const QByteArray &text);
    };

    /// Nothing if the record is just being made or removed.
    [[nodiscard]] static std::optional<ChangeRecord> read(const QByteArray &folder);
    /// The start of the journal of a new record.
    [[nodiscard]] QByteArray header() const;
    Result<> store(Field field, qint64 value) const;

    [[nodiscard]] const QString &id() const { return author.run; }
    [[nodiscard]] bool isReversal() const { return !author.reverts.records.isEmpty(); }
    [[nodiscard]] QByteArray journal() const { return folder + "/journal"; }
    [[nodiscard]] QByteArray copy(qint64 number) const { return folder + '/' + QByteArray::number(number); }
    /// ISO 8601, UTC.
    [[nodiscard]] QString startTime() const;
    [[nodiscard]] Error damage() const;
    [[nodiscard]] nlohmann::json toJson() const;
};

} // namespace cordon
