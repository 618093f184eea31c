#pragma once

#include "platform/linux/gate/file_call.h"

#include <atomic>
#include <list>

namespace cordon {

/// Receives the trapped calls of one sandbox, on threads of its own. It answers those that change files, and passes
/// those on sockets back to cordon-init. A process can have only one listener, so this serves both.
class CallListener {
public:
    /// Without a scene, no call on a file is trapped.
    CallListener(UniqueFd listener, UniqueFd socketCalls, std::unique_ptr<GateScene> scene);
    /// Waits for the threads. Destroy it only when no process of the sandbox is left.
    ~CallListener();
    Q_DISABLE_COPY_MOVE(CallListener)

    [[nodiscard]] bool start() { return addWorker(); }

private:
    struct Worker {
        std::thread thread;
        std::atomic<bool> isDone = false;
    };

    bool addWorker();
    void work();
    void answer(TrappedCall &call);
    [[nodiscard]] bool hasCallers() const;

    UniqueFd m_listener;
    UniqueFd m_socketCalls;
    std::unique_ptr<GateScene> m_scene;
    std::mutex m_mutex;
    std::list<Worker> m_workers;
    std::atomic<int> m_idle = 0;
    std::atomic<bool> m_isStopping = false;
};

} // namespace cordon
