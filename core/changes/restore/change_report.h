#pragma once

#include "core/changes/restore/git_summary.h"
#include "core/changes/restore/history.h"

namespace cordon {

class ChangeTree;

/// What some runs changed, or what an undo changes.
struct ChangeReport {
    struct BuildFolder {
        QByteArray path;
        qint64 changes = 0;

        [[nodiscard]] Message summary(const QString &root) const;
    };

    QString workspace;
    QList<ChangeRecord> records; ///< Oldest first.
    QList<PathChange> changes;   ///< By path. Without git's own files, build folders and other noise.
    QList<GitSummary> git;
    QList<BuildFolder> buildFolders; ///< They are neither saved nor put back.
    QList<Message> gaps;             ///< Why changes are missing from the report, or cannot all be undone.

    [[nodiscard]] bool isComplete() const { return gaps.isEmpty(); }
    [[nodiscard]] bool isEmpty() const { return changes.isEmpty() && git.isEmpty() && buildFolders.isEmpty(); }
    [[nodiscard]] nlohmann::json toJson(const DiffEditor &diffs) const;
};

/// What the selected runs changed. With no such run, the report has no records. It changes nothing in the workspace.
[[nodiscard]] Result<ChangeReport> reportChanges(const Host &host, const ChangeSelection &selection);
/// The same for records that are known by their ids.
[[nodiscard]] ChangeReport reportRecords(const ChangeHistory &history, const QStringList &ids);
/// The same for a session, from a history that is loaded already.
[[nodiscard]] ChangeReport reportChangesOfSession(const ChangeStore &store, const ChangeHistory &history,
                                                  const QString &session);

/// What the plan that was made from the tree is about to change.
[[nodiscard]] ChangeReport reportPlan(ChangeTree &tree, const QString &workspace, const QList<ChangeRecord> &records);

/// The line for a session of which the store has removed records.
[[nodiscard]] Message olderChangesAreGone();

} // namespace cordon
