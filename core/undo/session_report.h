#pragma once

#include "core/background/run_list.h"
#include "core/changes/restore/change_report.h"

namespace cordon {

/// What one session did, from its audit log, the store of changes and the list of runs.
struct SessionReport {
    struct Run {
        QString id;
        QString time;
        QString command;
        bool sandboxed = false;
        std::optional<int> status; ///< Unset if it has not ended, or was killed.
    };
    struct Destination {
        QString name; ///< "host:port", or a socket's path.
        qint64 allowed = 0;
        qint64 refused = 0;
    };
    struct Refusal {
        QString time;
        QString event;
        QString subject;
        Message reason;
    };

    QString id;
    QString workspace;
    QStringList agents;
    QString firstTime; ///< ISO 8601, UTC, as is the next.
    QString lastTime;
    QList<Run> runs; ///< Those that were allowed, oldest first.
    QList<Destination> hosts;
    QList<Refusal> refusals;
    QList<RunInfo> processes; ///< The runs that are still going.
    ChangeReport files;       ///< Without what is undone.
    QList<Error> problems;    ///< What could not be read.

    /// Counts in place of the lists, unless `whole`.
    [[nodiscard]] nlohmann::json toJson(bool whole) const;
};

/// The sessions that were active last, newest first.
[[nodiscard]] Result<QList<SessionReport>> reportSessions(const Host &host, qsizetype limit);
[[nodiscard]] Result<SessionReport> reportSession(const Host &host, const QString &id);

struct EndedSession {
    QStringList stoppedRuns;
    QStringList endedGrants;
};

/// Stops the session's runs, and ends what was granted for it. Its changes can still be undone.
Result<EndedSession> endSession(const Host &host, const QString &id);

} // namespace cordon
