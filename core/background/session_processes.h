#pragma once

#include "core/background/run_list.h"
#include "core/sandbox/backend.h"

namespace cordon {

/// A run that is going on, with the processes in its sandbox.
struct LiveRun {
    RunInfo run;
    QList<RunProcess> processes; ///< Empty for a run on the host, and where the backend cannot tell.

    /// The TCP ports on which its processes listen, in order.
    [[nodiscard]] QList<int> ports() const;
    /// The run's, with `processes` and `ports`.
    [[nodiscard]] nlohmann::json toJson() const;
};

/// What one session has running.
struct SessionProcesses {
    QString session;
    QList<LiveRun> runs; ///< Oldest first, and never empty.
};

/// Adds the processes to each run. It reads the whole process table once.
[[nodiscard]] QList<LiveRun> withProcesses(const QList<RunInfo> &runs, const Backend &backend);

/// Every session that has a run going, in the order of their oldest runs.
[[nodiscard]] QList<SessionProcesses> listSessionProcesses(const Host &host, const Backend &backend);

/// The runs of this session that are going on.
[[nodiscard]] QList<RunInfo> listRunsOf(const Host &host, const QString &session);

} // namespace cordon
