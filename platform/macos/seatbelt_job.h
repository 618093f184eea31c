#pragma once

#include "core/base/pipe.h"
#include "core/sandbox/backend.h"

#include <QTemporaryDir>

namespace cordon {

/// One command under sandbox-exec.
class SeatbeltJob : public Job {
public:
    Result<> start(const QString &sandboxExec, Launch launch, const Confinement &confinement);
    void sendSignal(int number) override { m_process->sendSignal(number); }
    void kill() override { m_process->kill(); }

private:
    Result<QString> openTerminal(const Launch &launch);
    void connectStreams(const std::array<int, 3> &streams, const QList<int> &inherited) const;
    void finish(const JobEnd &end);

    UniqueFd m_layerLock;
    std::optional<QTemporaryDir> m_helpers;
    UniqueFd m_terminal;
    UniqueFd m_terminalMaster;
    Pipe m_startReport;
    std::unique_ptr<Job> m_process;
};

} // namespace cordon
