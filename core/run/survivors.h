#pragma once

#include "core/run/execution.h"

#include <QSet>

namespace cordon {

class Job;
class RunFindings;
class WriteGate;
struct BlockSearch;

/// Looks after the processes that a command of a named session has left behind. The run's caller goes on meanwhile, so
/// each later refusal is audited and told as it is found.
class Survivors {
public:
    /// The parts of the run, which all go on working.
    struct Parts {
        const Execution &run;
        Supervisor &supervisor;
        Streams &streams;
        RunNetwork &network;
        WriteGate &gate;
        const RunFindings &findings;
        const BlockSearch &search;
    };

    explicit Survivors(const Parts &parts) : m_parts(parts) {}

    /// Hands the command's outcome to the caller. Returns when the last process has ended, with all parts finished.
    void stay(const RunOutcome &outcome);

private:
    void reportRefusals();
    void report(const QList<Violation> &violations);

    Parts m_parts;
    QString m_id;
    QSet<QString> m_known;
    qsizetype m_refusedWrites = 0; // How many of the gate's have been looked at.
};

/// Answers `cordon ps`, `logs` and `stop` in the job's sandbox.
void serveRunList(const Execution &run, Job &job, RunNetwork &network);

/// What the caller should know about processes: those that were ended with the command, and those of the session's
/// other runs, if the command looked for them with a program that cannot see them.
[[nodiscard]] QList<Message> noticesOnProcesses(const Execution &run, const RunOutcome &outcome);

} // namespace cordon
