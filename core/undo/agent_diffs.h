#pragma once

#include "core/changes/restore/change_report.h"

namespace cordon {

class Backend;

/// Where a run's changes were made.
struct ChangedRoots {
    QString workspace;
    QStringList addedFolders;
    QString settingsFile;
};

/// Shows an agent no more of these changes' diffs than its commands could show it. Secret values are masked, also those
/// that only a saved copy still holds, and a file that the sandbox hides gets no diff.
[[nodiscard]] Result<DiffEditor> diffsForAgent(const Host &host, const Backend &backend, const ChangedRoots &roots,
                                               const QList<PathChange> &changes);
[[nodiscard]] Result<DiffEditor> diffsForAgent(const Host &host, const Backend &backend, const ChangeReport &report);

} // namespace cordon
