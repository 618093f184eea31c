#pragma once

#include "core/base/host.h"
#include "core/base/unique_fd.h"

#include <QDateTime>
#include <optional>

namespace cordon {

struct RunOutcome;

/// A run that is going on, or a background run that has ended.
struct RunInfo {
    QString id; ///< The audit log's `run`.
    QString command;
    QString workspace;
    QString session;
    QString agent;
    QDateTime started;       ///< UTC
    bool background = false; ///< Its output is stored: under --background, or since it left processes behind.
    bool sandboxed = false;

    bool isRunning = false;
    qint64 supervisor = 0; ///< The process id of its `cordon run`; 0 if that has ended or is in another PID namespace.
    std::optional<int> status; ///< The command's. Unset while that runs, and if its supervisor was killed before.

    /// Whether the command has ended, and processes that it left behind still run.
    [[nodiscard]] bool hasSurvivors() const { return isRunning && status; }

    /// A foreground run that this process is about to start.
    [[nodiscard]] static RunInfo startedHere(const RunOutcome &run, const QString &command, const QString &agent);
    [[nodiscard]] nlohmann::json toJson() const;
    [[nodiscard]] static RunInfo fromJson(const nlohmann::json &json);
};

enum class RunSelection { Running, WithEnded };

/// How many background runs are kept, with their output, after they have ended.
inline constexpr int endedRunsKept = 50;

/// Oldest first. Also clears away what killed runs left.
[[nodiscard]] QList<RunInfo> listRuns(const Host &host, RunSelection selection = RunSelection::Running);
/// `id` may be any beginning that only one run has.
[[nodiscard]] Result<RunInfo> findRun(const Host &host, const QString &id);
/// As findRun(), among these.
[[nodiscard]] Result<RunInfo> pickRun(QList<RunInfo> runs, const QString &id);

/// Asks the run's supervisor to send SIGTERM, and SIGKILL two seconds later. Returns at once.
Result<> requestStop(const Host &host, const QString &id);
/// Stops the run and blocks until it has ended, for about ten seconds at most. One that has ended already is a success.
Result<> stopRun(const Host &host, const QString &id);

/// Changes when a run starts or ends, but not when a supervisor is killed.
[[nodiscard]] QString runsFolder(const Host &host);

/// This process's entry in the list. It counts as running for exactly as long as this object and its process exist.
class RunListing {
public:
    RunListing() = default;
    ~RunListing();
    Q_DISABLE_COPY_MOVE(RunListing)

    Result<> open(const Host &host, const RunInfo &run);
    /// A background run stays listed, with this status.
    void recordEnd(int status);
    /// The command has ended and left processes behind. From now on this is a background run.
    void recordSurvivors(const Host &host, int status);

private:
    UniqueFd m_file;
    QString m_removeAtEnd;
};

} // namespace cordon
