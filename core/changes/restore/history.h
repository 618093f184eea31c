#pragma once

#include "core/changes/change_store.h"

namespace cordon {

/// Which runs are meant. With none of the last three, it is the workspace's latest that changed something and is not
/// undone.
struct ChangeSelection {
    QString workspace;
    QString run; ///< Its id, or any beginning that only one run has.
    QString session;
    QString since; ///< This run, and the later ones of its session.
};

/// The records of one workspace, oldest first. Loading completes those of killed runs.
class ChangeHistory {
public:
    [[nodiscard]] static Result<ChangeHistory> of(const ChangeStore &store, const QString &workspace);
    /// That of the workspace in which the selected runs lie.
    [[nodiscard]] static Result<ChangeHistory> of(const ChangeStore &store, const ChangeSelection &selection);

    [[nodiscard]] const QString &workspace() const { return m_workspace; }
    [[nodiscard]] const QList<ChangeRecord> &records() const { return m_records; }

    /// The ids of the selected records. Only one that is named by its id may be undone already. With `paths`, the
    /// latest run is the latest that changed something within them.
    [[nodiscard]] Result<QStringList> select(const Host &host, const ChangeSelection &selection,
                                             const QByteArrayList &paths = {}) const;
    [[nodiscard]] QStringList selectSession(const QString &session) const;
    /// The records, with the undos that have taken back a part of them. Together they tell what is left to take back.
    [[nodiscard]] QList<ChangeRecord> chainOf(const QStringList &ids) const;
    /// An undo or a redo that was interrupted, and the interrupted attempts to take it back.
    [[nodiscard]] QList<ChangeRecord> interrupted() const;
    /// The undo that a redo would take back.
    [[nodiscard]] std::optional<ChangeRecord> latestUndo() const;

private:
    [[nodiscard]] static Result<ChangeHistory> load(const ChangeStore &store, const QString &key,
                                                    const QString &workspace);
    [[nodiscard]] Result<QStringList> selectSince(const Host &host, const QString &run) const;
    [[nodiscard]] QStringList selectLatest(const QByteArrayList &paths) const;
    [[nodiscard]] QStringList selectWhere(const std::function<bool(const ChangeRecord &)> &isWanted) const;

    QString m_workspace;
    QList<ChangeRecord> m_records;
};

[[nodiscard]] QStringList idsOf(const QList<ChangeRecord> &records);
/// The workspaces, git folders and added folders of the records.
[[nodiscard]] QStringList rootsOf(const QList<ChangeRecord> &records);

} // namespace cordon
