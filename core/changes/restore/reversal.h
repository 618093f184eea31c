#pragma once

#include "core/changes/restore/change_report.h"
#include "core/changes/restore/restore_plan.h"

namespace cordon {

/// The audit log of the steps that belong to no session.
inline constexpr const char *undoAuditSession = "undo";

struct UndoOptions {
    bool isDryRun = false;
    bool isForced = false;
    /// Stops a run that is still going, and returns once it has ended. Without it, such a run is an error.
    std::function<Result<>(const QString &run)> stopRun;
    /// Called when all is checked and the first file is about to change. After an error none does.
    std::function<Result<>()> starting = [] { return Result<>(); };
};

/// How an undo or a redo ended.
struct UndoOutcome {
    /// The id of its own record. It is empty if it changed nothing.
    QString id;
    /// What it changed, or would. The records are those that it takes back.
    ChangeReport report;
    /// With an error, what stood in the way. Otherwise, what force went past.
    QList<UndoConflict> conflicts;
    QList<Message> notices;
    std::optional<Error> error;

    [[nodiscard]] nlohmann::json toJson() const;
};

/// Puts back what the selected runs changed within `paths`, or everywhere if there are none. It changes nothing if
/// there is a conflict, or if the audit log cannot be written. With no run named, it first deals with an interrupted
/// step: an undo is finished, and a redo is taken back.
[[nodiscard]] UndoOutcome undoChanges(const Host &host, const UndoSettings &limits, const ChangeSelection &selection,
                                      const QByteArrayList &paths, const UndoOptions &options);
/// The same for records of the workspace that are known by their ids.
[[nodiscard]] UndoOutcome undoRecords(const Host &host, const UndoSettings &limits, const QString &workspace,
                                      const QStringList &ids, const UndoOptions &options);
/// Takes back the workspace's latest undo, whole or interrupted, or finishes an interrupted redo.
[[nodiscard]] UndoOutcome redoChanges(const Host &host, const UndoSettings &limits, const QString &workspace,
                                      const UndoOptions &options);
/// Undoes what a run that has just ended changed since one of its marks.
[[nodiscard]] UndoOutcome takeBackSince(const Host &host, const UndoSettings &limits, const ChangeRecord &record,
                                        int mark);

/// An error inside the sandbox, which hides the store anyway.
Result<> checkOutsideSandbox(const Host &host);

} // namespace cordon
