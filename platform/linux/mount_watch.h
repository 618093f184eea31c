#pragma once

#include "platform/linux/covers.h"

#include <QSocketNotifier>
#include <QTimer>

namespace cordon {

/// Puts a mount back when the host replaces the path under it, as every program that saves by
/// renaming does. It also covers a hidden path that appears during the run.
class MountWatch {
public:
    /// `lost` gets a path whose protection could not be restored; the run must then stop.
    MountWatch(SandboxHandles sandbox, const MountPlan &plan, std::function<void(const QString &)> lost);

private:
    struct Watched {
        Mount mount;
        bool wasMounted = false;
    };

    void check();
    [[nodiscard]] bool holds(const Watched &watched) const;

    SandboxHandles m_sandbox;
    QList<Watched> m_watched;
    std::function<void(const QString &)> m_lost;
    QSocketNotifier m_tableChanged;
    QTimer m_timer;
};

} // namespace cordon
