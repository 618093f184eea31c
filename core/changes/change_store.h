#pragma once

#include "core/base/host.h"
#include "core/changes/disk_space.h"
#include "core/changes/journal.h"
#include "core/settings/settings.h"

#include <QDeadlineTimer>
#include <functional>

namespace cordon {

/// The records in $XDG_DATA_HOME/cordon/changes. They lie in one folder for each day, which also counts their bytes,
/// so nothing that a run does here takes longer as the store grows.
class ChangeStore {
public:
    explicit ChangeStore(const Host &host, const UndoSettings &limits = {});

    [[nodiscard]] const QByteArray &folder() const { return m_folder; }

    /// Makes the folder and the journal of a record whose author and start are set. After a failure errno says why.
    [[nodiscard]] JournalWriter create(ChangeRecord &record) const;
    /// The records whose names pass the test, oldest first.
    [[nodiscard]] Result<QList<ChangeRecord>> list(const std::function<bool(const ChangeRecord::Name &)> &isWanted,
                                                   qint64 since = 0) const;
    /// Keeps other processes from undoing, redoing and applying.
    [[nodiscard]] Result<UniqueFd> lockForWriting() const;

    [[nodiscard]] qint64 size() const;
    /// Sets what the record counts for.
    void account(ChangeRecord &record, qint64 bytes) const;
    /// How large the store may be now: within the setting, and no larger than the room that it leaves on the disk.
    /// `incoming` is the size of a file that is about to be linked in, which takes no more room than it has already.
    [[nodiscard]] qint64 capacity(const DiskSpace &disk, qint64 incoming = 0) const;
    /// What the store keeps even on a full disk, where giving up a few small files would not help.
    [[nodiscard]] static qint64 capacityWhenFull(const DiskSpace &disk);

    /// Removes the oldest records until at most this is left, and returns whether that was possible. Those that are
    /// being written, or that an undo needs, stay.
    bool shrinkTo(qint64 bytes, QDeadlineTimer deadline = QDeadlineTimer::Forever) const;
    /// Enforces the limits of age and size for as long as the deadline allows.
    void tidy(QDeadlineTimer deadline = QDeadlineTimer::Forever) const;
    /// Removes the oldest records until the disk is no longer full, and returns how many bytes that freed.
    qint64 yieldToFullDisk() const;

    /// Whether records of the session were removed.
    [[nodiscard]] bool hasDroppedFrom(const QString &session) const;
    /// All that was added to the session's notes. They last as long as its records.
    [[nodiscard]] QByteArray notesOf(const QString &session) const;
    void addToNotes(const QString &session, const QByteArray &bytes) const;

private:
    /// Their numbers since 1970, oldest first.
    [[nodiscard]] QList<qint64> days() const;
    [[nodiscard]] QByteArray folderOfDay(qint64 day) const;
    [[nodiscard]] FolderHandle openDay(qint64 time) const;
    /// Removes the day's records, from the oldest, for as long as `wantsMore` says so. Returns whether none is left.
    bool dropFrom(qint64 day, const std::function<bool(const ChangeRecord &)> &wantsMore,
                  QDeadlineTimer deadline) const;
    bool drop(ChangeRecord &record, QDeadlineTimer deadline) const;
    void appendToDaysFile(const QByteArray &name, const QByteArray &bytes) const;

    QByteArray m_folder;
    UndoSettings m_limits;
};

/// What to say after ChangeStore::yieldToFullDisk() has freed anything.
[[nodiscard]] Message fullDiskNotice();

} // namespace cordon
