#pragma once

#include "core/sandbox/finding.h"
#include "core/sandbox/mount_plan.h"
#include "core/sandbox/violation.h"

#include <QByteArrayList>
#include <QHash>
#include <QObject>
#include <array>
#include <memory>

namespace cordon {

class Overlays;
class RunNetwork;
class WriteGate;

/// A command, ready to start.
struct Launch {
    /// In `streams`: the command gets a terminal of its own there.
    static constexpr int ownTerminal = -1;

    QByteArrayList arguments; ///< The first is looked up on the environment's PATH.
    QProcessEnvironment environment;
    QByteArrayList assignments; ///< NAME=VALUE, applied over the environment.
    QString folder;
    std::array<int, 3> streams{0, 1, 2};
    int userTerminal = -1; ///< Lends its modes and size to the command's own terminal.
    /// Otherwise the user's terminal still echoes and ends lines, so the command's own must not do so too.
    bool terminalIsRaw = false;

    /// The environment and the assignments, as NAME=VALUE.
    [[nodiscard]] QByteArrayList variables() const;
};

/// What a backend enforces.
struct Confinement {
    Host host;
    SandboxSettings settings;
    QString workspace;
    FilePolicy files;
    QString temporaryFolder;
    QList<int> heldDescriptors;    ///< Locks that must last as long as any process of the sandbox.
    RunNetwork *network = nullptr; ///< Outlives the Job. Without it, nothing leads out.
    /// Outlives the Job. Without it, protected paths that exist are read-only, and nothing is saved.
    WriteGate *gate = nullptr;
    /// A rehearsal's own plan, for a backend with overlays(). It is mounted as it is.
    std::optional<MountPlan> mounts;
    /// A named session, whose runs share one localhost and one process space where the backend can do that.
    QString session;
    /// In such a session, what the command leaves behind lives on. See Job::commandEnded().
    bool keepsSurvivors = false;
    /// See RunRequest::caller.
    qint64 caller = 0;
    /// Gets what the run has to do without. A session hears each sentence once.
    std::function<void(const Message &)> notifyOnce = [](const Message &) {};
};

/// How a Job ended.
struct JobEnd {
    enum class Kind { Exited, Signalled, NotFound, Failed };
    Kind kind = Kind::Failed;
    int code = 0;             ///< The exit status or the signal.
    Message problem;          ///< For NotFound and Failed.
    QString backendOutput;    ///< What the backend's own program said when the sandbox did not start.
    bool endedOthers = false; ///< The command left processes running, which were ended.

    /// For a run that was ended as the largest of a session with more processes and threads than this.
    static JobEnd overCeiling(int ceiling);

    /// Says so if the command failed while the kernel, for want of memory, ended this many processes on the machine.
    void noteMemoryKills(qint64 count);

    /// For a sandbox that ended before the command began.
    static JobEnd noSandbox(const QString &backendOutput);

    /// For a program that could not be executed, with this errno.
    static JobEnd notStarted(const QByteArray &program, int error);
};

/// A running command with all that it starts. Destroying the Job ends them.
class Job : public QObject {
    Q_OBJECT

public:
    virtual void sendSignal(int number) = 0;
    /// Ends every process at once. finished() follows.
    virtual void kill() = 0;

signals:
    /// The receiver owns the descriptor: the other side of the command's own terminal.
    void terminalOpened(int master);
    void suspended();
    void blocked(const cordon::Violation &violation);
    /// The receiver owns the descriptor: a connection from the sandbox to the address in run_list_address.h.
    void runListReached(int socket);
    /// The process that Confinement::caller stands for has ended.
    void callerEnded();
    /// The command has ended, and processes that it left behind are kept. Signals go to all of them from now on.
    void commandEnded(const cordon::JobEnd &end);
    /// Emitted once, from the event loop, when no process is left.
    void finished(const cordon::JobEnd &end);
};

/// One process in a sandbox.
struct RunProcess {
    qint64 id = 0;       ///< On the host.
    qint64 idInside = 0; ///< For `kill` in a command of the same session.
    QString command;
    QList<int> ports;       ///< The TCP ports on which it listens.
    QList<int> sharedPorts; ///< Those of them that the host can reach.
};

/// The reason why there is no sandbox, followed by a pointer to `cordon doctor`.
[[nodiscard]] Message withDoctorHint(const Message &problem);

/// What it means that Backend::checkGate() failed with this error.
[[nodiscard]] Message withoutGateNotice(const Error &cause);

/// One operating system's sandbox.
class Backend {
public:
    virtual ~Backend() = default;

    [[nodiscard]] virtual QString name() const = 0;
    /// The programs that it runs, which a command must not replace. Fails if one is missing. Starts nothing.
    [[nodiscard]] virtual Result<QStringList> programs(const Host &host, const SandboxSettings &settings,
                                                       const QString &workspace) const = 0;
    /// Starts an empty sandbox to learn whether this system can.
    Result<> probe(const Host &host, const SandboxSettings &settings, const QString &workspace) const;
    /// For the doctor: as probe(), with each cause and its fix. A Problem among them means that no sandbox starts.
    [[nodiscard]] virtual Findings examine(const Host &host, const SandboxSettings &settings,
                                           const QString &workspace) const = 0;
    virtual Result<std::unique_ptr<Job>> start(const Launch &launch, const Confinement &confinement) const = 0;
    /// Fails, and says why, if start() cannot be given a write gate on this system. It is quick and starts nothing.
    virtual Result<> checkGate(const Host &host, const SandboxSettings &settings, const QString &workspace) const;
    /// The processes in the sandbox of each of these supervisors, parents first. Empty if it cannot tell.
    [[nodiscard]] virtual QHash<qint64, QList<RunProcess>> processesOf(const QList<qint64> &) const { return {}; }
    /// Null if it cannot rehearse.
    [[nodiscard]] virtual const Overlays *overlays() const { return nullptr; }
};

} // namespace cordon
