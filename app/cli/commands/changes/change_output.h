#pragma once

#include "app/cli/command.h"
#include "core/changes/restore/change_report.h"

namespace cordon::cli {

/// The diffs, if they are wanted, and then the list of changes.
void printPathChanges(const QList<PathChange> &changes, const QString &workspace, const DiffEditor &diffs);
/// One line for each of the records.
void printRecords(const QList<ChangeRecord> &records);
/// The changes, git's files, the build folders and the gaps.
void printChangeReport(const ChangeReport &report, const DiffEditor &diffs);
/// The first few, as notices.
void printObstacles(const QList<Error> &obstacles);
/// An ISO 8601 time in the local zone.
[[nodiscard]] QString localTime(const QString &time);
/// The start of a command, for one cell of a table.
[[nodiscard]] QString commandCell(const QString &command);

/// The runs that the arguments name: at most one of RUN, --session and --since. An error is one of usage.
[[nodiscard]] Result<ChangeSelection> selectionFor(const Invocation &invocation);
[[nodiscard]] QList<Option> selectionOptions();

} // namespace cordon::cli
