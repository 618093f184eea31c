#pragma once

#include "platform/linux/covers.h"
#include "platform/linux/placeholders.h"

#include <QSocketNotifier>
#include <QTimer>

namespace cordon {

/// Puts a mount back when the host replaces the path under it, as `git config` and every program that saves by
/// renaming does. It also covers a denied path that appears during the run.
class MountWatch {
public:
    /// `lost` gets a path whose protection could not be restored; the run must then stop.
    MountWatch(SandboxHandles sandbox, const MountPlan &plan, Placeholders &placeholders,
               std::function<void(const QString &)> lost);

private:
    struct Guard {
        Mount mount;
        bool wasMounted = false;
    };

    void check();
    [[nodiscard]] bool holds(const Guard &guard) const;

    SandboxHandles m_sandbox;
    QList<Guard> m_guards;
    std::function<void(const QString &)> m_lost;
    QSocketNotifier m_tableChanged;
    QTimer m_timer;
};

} // namespace cordon
