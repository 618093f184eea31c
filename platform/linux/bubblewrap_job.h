#pragma once

#include "core/sandbox/backend.h"
#include "platform/linux/bwrap_arguments.h"
#include "platform/linux/control.h"
#include "platform/linux/mount_watch.h"
#include "platform/linux/placeholders.h"

#include <QProcess>

namespace cordon {

struct BubblewrapPrograms {
    QString bwrap;
    QString init;
};

/// One command under bubblewrap and cordon-init.
class BubblewrapJob : public Job {
public:
    ~BubblewrapJob() override;

    Result<> start(const BubblewrapPrograms &programs, Launch launch, const Confinement &confinement);
    void sendSignal(int number) override;
    void kill() override;

private:
    Result<> spawn(const BubblewrapPrograms &programs, const std::optional<FolderAlias> &alias,
                   const Confinement &confinement);
    bool readPacket();
    void handle(control::Packet packet);
    void fail(const Message &problem);
    void finish();

    Placeholders m_placeholders; // First, so that they outlive the sandbox.
    MountPlan m_plan;
    Launch m_launch;
    RunNetwork *m_network = nullptr;
    QProcess m_process;
    UniqueFd m_control;
    std::unique_ptr<QSocketNotifier> m_controlReady;
    MountWatch::Sandbox m_inside;
    std::unique_ptr<MountWatch> m_watch;
    std::optional<JobEnd> m_end;
};

} // namespace cordon
