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
    enum class Mounting { Shared, ByBubblewrapAlone };

    Result<> spawn(Mounting mounting);
    void endSandbox();
    void tell(control::Type type, int number);
    void completeSandbox(int question);
    std::optional<control::Type> readPacket();
    void handle(control::Packet packet);
    void fail(const Message &problem);
    void finish();

    Placeholders m_placeholders; // First, so that they outlive the sandbox.
    BubblewrapPrograms m_programs;
    Confinement m_confinement;
    MountPlan m_plan;
    QList<Mount> m_covers; // Like the next, of the plan but left out of bubblewrap's arguments.
    QStringList m_sealed;
    Launch m_launch;
    std::vector<UniqueFd> m_streams;          // Those of m_launch, kept until no second attempt can need them.
    std::vector<control::Header> m_toldEarly; // For a second attempt.
    QProcess m_process;
    UniqueFd m_control;
    std::unique_ptr<QSocketNotifier> m_controlReady;
    SandboxHandles m_inside;
    std::unique_ptr<MountWatch> m_watch;
    std::optional<JobEnd> m_end;
    bool m_hasFinished = false;
};

} // namespace cordon
