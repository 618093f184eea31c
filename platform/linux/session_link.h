#pragma once

#include "core/base/unique_fd.h"

#include <QSocketNotifier>
#include <functional>
#include <memory>

namespace cordon {

/// What one run needs of its session's holder. A command can kill or stop cordon-init, which is not process 1 there, so
/// the holder is the one that signals and ends the run's processes.
class SessionLink {
public:
    /// `holder` is a Holder's socket, which outlives the link. `overCeiling` gets the ceiling if the holder ends the
    /// run for passing it.
    SessionLink(int holder, std::function<void(int)> overCeiling);
    Q_DISABLE_COPY_MOVE(SessionLink)
    ~SessionLink() = default;

    /// From now on the run ends with this process. Call it before the command starts.
    void adopt(const UniqueFd &userNamespace, int processCeiling);
    void signalAll(int number) const;
    /// Starts to kill every process of the run.
    void end() const;
    /// As end(), and waits until they are gone.
    void endAndWait();
    /// Whether the holder has died, or does so in a moment.
    [[nodiscard]] bool isLost() const;

    /// Calls `ended` when this process ends or, if it is a shell or the like, the program that started it.
    void watchCaller(qint64 process, const std::function<void()> &ended);

private:
    /// False once there is nothing more to wait for.
    bool readPacket();

    int m_holder;
    std::function<void(int)> m_overCeiling;
    bool m_hasRun = false;
    QSocketNotifier m_ready;
    UniqueFd m_caller;
    std::unique_ptr<QSocketNotifier> m_callerEnded;
};

} // namespace cordon
