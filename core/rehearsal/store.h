#pragma once

#include "core/base/host.h"
#include "core/base/unique_fd.h"
#include "core/changes/restore/history.h"
#include "core/rehearsal/change.h"

#include <QHash>
#include <chrono>

namespace cordon {

struct RehearsalLimits {
    // Of one rehearsal. Past these it is not kept.
    qint64 bytes = 1LL << 30;
    qsizetype changes = 200'000;
    int depth = 128;
    // Of all together. Past these the oldest go, but never one that is half applied or half undone.
    qint64 totalBytes = 4LL << 30;
    qsizetype count = 100;
    std::chrono::days age{7};
};

/// A rehearsal as it is stored, in a folder of its own.
struct Rehearsal {
    /// Applying and Undoing are seen only after an interruption, or by another process meanwhile.
    enum class State { Pending, Applying, Applied, Undoing, Undone };

    QString id;
    QString folder;
    State state = State::Pending;
    qint64 lastUsed = 0; ///< Seconds since the epoch.

    qint64 started = 0; ///< Milliseconds since the epoch, by the clock that stamps files.
    QString time;       ///< When it ended.
    QString command;    ///< With recognisable secrets redacted.
    int status = 0;
    QString session;
    QString workspace;
    QStringList addedFolders;
    QString settingsFile;
    qint64 added = 0;
    qint64 changed = 0;
    qint64 deleted = 0;
    qint64 newBytes = 0;
    qint64 oldBytes = 0;

    /// For each path that its applies replaced, the copy in the store of changes.
    QHash<QByteArray, QByteArray> savedCopies;

    /// The file of change number N is named N in this folder, as the command left it.
    [[nodiscard]] QByteArray newFiles() const;
    [[nodiscard]] QByteArray newFile(qsizetype number) const { return newFiles() + '/' + QByteArray::number(number); }
    /// The same for what an apply replaced. Only version 0.1 kept that here.
    [[nodiscard]] QByteArray oldFiles() const;
    [[nodiscard]] QByteArray oldFile(qsizetype number) const { return oldFiles() + '/' + QByteArray::number(number); }
    /// The records of its applies that are not undone, oldest first.
    [[nodiscard]] QList<ChangeRecord> appliesIn(const ChangeHistory &history) const;

    [[nodiscard]] bool isInterrupted() const { return state == State::Applying || state == State::Undoing; }
    /// "pending", "applying", "applied", "undoing" or "undone".
    [[nodiscard]] QString stateName() const;
    [[nodiscard]] Message stateTitle() const;
    [[nodiscard]] Message counts() const;
    [[nodiscard]] nlohmann::json toJson() const;

    /// Stores a new rehearsal, and fills in its counts.
    Result<> save(const RehearsedChanges &changes);
    [[nodiscard]] Result<RehearsedChanges> loadChanges() const;
    /// Needs no free space.
    Result<> setState(State next);
};

/// The rehearsals in $XDG_DATA_HOME/cordon/rehearsals.
class RehearsalStore {
public:
    explicit RehearsalStore(const Host &host, const RehearsalLimits &limits = {});

    [[nodiscard]] QString folderOf(const QString &id) const;
    /// Makes the folder of a new rehearsal. It is swept away if the returned lock ends before the rehearsal is saved.
    [[nodiscard]] Result<UniqueFd> create(const QString &id) const;
    /// Keeps other processes from changing or removing a stored rehearsal.
    [[nodiscard]] Result<UniqueFd> lock(const QString &id) const;
    /// Its state follows the store of changes, where `cordon undo` and `cordon redo` act on its apply too.
    [[nodiscard]] Result<Rehearsal> load(const QString &id) const;
    /// Newest first. What cannot be read goes to `problems`.
    [[nodiscard]] QList<Rehearsal> list(QList<Error> *problems = nullptr) const;
    /// The caller holds its lock.
    Result<> remove(const QString &id) const;
    /// Enforces the limits, and clears up after killed rehearsals.
    void sweep() const;

private:
    [[nodiscard]] Result<UniqueFd> lockWithin(const QString &id, int milliseconds) const;
    [[nodiscard]] Result<Rehearsal> loadSummary(const QString &id) const;

    QString m_folder;
    ChangeStore m_changes;
    RehearsalLimits m_limits;
};

} // namespace cordon
