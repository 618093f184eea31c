#include "platform/linux/mount_watch.h"

#include <QFile>
#include <QSet>
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {
namespace {

// The mount table signals a mount that was lifted. One that moved away with its file, or a new path, is only found by
// looking. (inotify would see all three, but closing it costs more than the rest of a launch.)
constexpr int watchMilliseconds = 200;

} // namespace

MountWatch::MountWatch(SandboxHandles sandbox, const MountPlan &plan, std::function<void(const QString &)> lost)
    : m_sandbox(std::move(sandbox)), m_lost(std::move(lost)),
      m_tableChanged(m_sandbox.mountTable.get(), QSocketNotifier::Exception)
{
    QSet<QString> mounted;
    for (const Mount &mount : plan.mounts)
        mounted.insert(mount.path);
    for (const Mount &mount : plan.watched)
        m_watched << Watched{mount, mounted.contains(mount.path)};
    QObject::connect(&m_tableChanged, &QSocketNotifier::activated, [this] { check(); });
    m_timer.callOnTimeout([this] { check(); });
    m_timer.start(watchMilliseconds);
}

void MountWatch::check()
{
    for (const Watched &watched : std::as_const(m_watched)) {
        if (!holds(watched)) {
            m_timer.stop();
            m_tableChanged.setEnabled(false);
            m_lost(watched.mount.path);
            return;
        }
    }
}

bool MountWatch::holds(const Watched &watched) const
{
    // The host may replace the path again while it is being covered.
    constexpr int attempts = 20;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const UniqueFd target = m_sandbox.open(QFile::encodeName(watched.mount.path));
        if (!target)
            return errno != ELOOP || !watched.wasMounted; // A link in its place cannot be covered.
        struct statx status {};
        if (::statx(target.get(), "", AT_EMPTY_PATH, STATX_TYPE, &status) != 0)
            continue;
        if ((status.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0 || m_sandbox.cover({watched.mount}))
            return true;
    }
    return false;
}

} // namespace cordon
