#pragma once

#include "core/audit/reader.h"
#include "core/background/run_list.h"
#include "core/changes/restore/change_report.h"

#include <QHash>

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
    struct Credential {
        Message act;
        qint64 lent = 0;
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
    QList<Run> runs;  ///< Those that were allowed, oldest first.
    qint64 edits = 0; ///< By the agent's edit tools.
    QList<Destination> hosts;
    QList<Credential> credentials;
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

enum class SessionFiles { LeftOut, Included };

/// The reports of these sessions, in their order. Finding the changed files takes most of the time.
[[nodiscard]] QList<SessionReport> reportSessions(const Host &host, const AuditSnapshot &logs, const QStringList &ids,
                                                  SessionFiles files);

/// What can be undone and redone in one session.
struct SessionSteps {
    struct Step {
        qsizetype files = 0; ///< How many files the run or the edit changed.
        bool changedGit = false;
        bool isUndone = false;
        bool isSettled = false; ///< It can change no more files.
    };

    QHash<QString, Step> byRun; ///< Only those that changed something.
    bool canRedo = false;       ///< The workspace's latest undo took back a part of this session.
};

/// The settled steps among `known` are not counted again.
[[nodiscard]] Result<SessionSteps> findSessionSteps(const Host &host, const ChangeSelection &session,
                                                    const SessionSteps &known, const IsCancelled &cancelled);

struct EndedSession {
    QStringList stoppedRuns;
    QStringList endedGrants;
};

/// Stops the session's runs, and ends what was granted for it. Its changes can still be undone.
Result<EndedSession> endSession(const Host &host, const QString &id);

} // namespace cordon
