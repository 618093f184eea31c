#pragma once

#include "core/sandbox/backend.h"
#include "platform/linux/bwrap_arguments.h"
#include "platform/linux/control.h"
#include "platform/linux/holder.h"
#include "platform/linux/mount_watch.h"

#include <QProcess>

namespace cordon {

class CallListener;
class SessionLink;

/// One command under bubblewrap and cordon-init.
class BubblewrapJob : public Job {
public:
    BubblewrapJob();
    ~BubblewrapJob() override;

    Result<> start(const BubblewrapPrograms &programs, Launch launch, const Confinement &confinement);
    void sendSignal(int number) override;
    void kill() override;

private:
    enum class Mounting { Shared, ByBubblewrapAlone };

    /// Afterwards, `m_holder` says which overlays are there. Without a holder there are none.
    void joinHolder(const QStringList &overlayOptions);
    Result<> prepareHome();
    Result<> spawn(Mounting mounting);
    void spawnAgain(Mounting mounting, bool rejoins);
    void endSandbox();
    void noteCommandEnd(int waitStatus, bool othersAreLeft);
    void tell(control::Type type, int number);
    void completeSandbox(int question);
    std::optional<control::Type> readPacket();
    void handle(control::Packet packet);
    void listen(UniqueFd socketCalls);
    void fail(const Message &problem);
    void finish();

    BubblewrapPrograms m_programs;
    Confinement m_confinement;
    MountPlan m_plan;
    UniqueFd m_layerLock;
    // The supervisor makes these two parts of the plan itself, so bubblewrap is not told of them.
    QList<Mount> m_covers;
    QStringList m_sealed;
    Launch m_launch;
    std::vector<UniqueFd> m_streams;          // Those of m_launch, kept until no second attempt can need them.
    std::vector<control::Header> m_toldEarly; // For a second attempt.
    std::optional<Holder> m_holder;
    QStringList m_overlayOptions;
    std::unique_ptr<SessionLink> m_session; // Null unless the holder is a session's.
    int m_rejoinsLeft = 3;
    QProcess m_process;
    UniqueFd m_control;
    std::unique_ptr<QSocketNotifier> m_controlReady;
    SandboxHandles m_inside;
    UniqueFd m_rootForGate;
    UniqueFd m_trappedCalls;
    std::unique_ptr<CallListener> m_listener;
    std::unique_ptr<MountWatch> m_watch;
    std::optional<JobEnd> m_end;
    qint64 m_memoryKillsBefore = 0;
    bool m_isToldToEnd = false; // Then nothing that the command leaves behind is kept, or worth a word.
    bool m_isKilled = false;
    bool m_hasSurvivors = false;
    bool m_isEmpty = false; // cordon-init has reported that no process is left.
    bool m_hasFinished = false;
};

} // namespace cordon
