#include "platform/linux/mount_watch.h"

#include <QFile>
#include <QSet>
#include <cerrno>
#include <fcntl.h>
#include <linux/nsfs.h>
#include <linux/openat2.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace cordon {
namespace {

// The mount table signals a mount that was lifted. One that moved away with its file, or a new path, is only found by
// looking. (inotify would see all three, but closing it costs more than the rest of a launch.)
constexpr int watchMilliseconds = 200;

UniqueFd openInSandbox(int root, const QByteArray &path)
{
    open_how how{O_PATH | O_CLOEXEC, 0, RESOLVE_IN_ROOT | RESOLVE_NO_SYMLINKS};
    return UniqueFd(static_cast<int>(::syscall(SYS_openat2, root, path.constData(), &how, sizeof how)));
}

int newHiddenFolder()
{
    const int context = ::fsopen("tmpfs", FSOPEN_CLOEXEC);
    if (::fsconfig(context, FSCONFIG_SET_STRING, "mode", "0000", 0) != 0 ||
        ::fsconfig(context, FSCONFIG_CMD_CREATE, nullptr, nullptr, 0) != 0)
        return -1;
    return ::fsmount(context, FSMOUNT_CLOEXEC, 0);
}

// Runs in a child, since a process with threads cannot join a user namespace. Only system calls are safe here.
bool coverFromInside(int mountNamespace, int target, bool hide, bool folder)
{
    if (::setns(::ioctl(mountNamespace, NS_GET_USERNS), CLONE_NEWUSER) != 0 ||
        ::setns(mountNamespace, CLONE_NEWNS) != 0)
        return false;
    const int cover = !hide    ? ::open_tree(target, "", OPEN_TREE_CLONE | AT_EMPTY_PATH | AT_RECURSIVE)
                      : folder ? newHiddenFolder()
                               : ::open_tree(AT_FDCWD, "/dev/null", OPEN_TREE_CLONE);
    mount_attr attributes{MOUNT_ATTR_RDONLY | MOUNT_ATTR_NODEV | MOUNT_ATTR_NOSUID, 0, 0, 0};
    return ::mount_setattr(cover, "", AT_EMPTY_PATH | AT_RECURSIVE, &attributes, sizeof attributes) == 0 &&
           ::move_mount(cover, "", target, "", MOVE_MOUNT_F_EMPTY_PATH | MOVE_MOUNT_T_EMPTY_PATH) == 0;
}

bool coverPath(int mountNamespace, int target, bool hide, bool folder)
{
    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(coverFromInside(mountNamespace, target, hide, folder) ? 0 : 1);
    int status = 1;
    while (child > 0 && ::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

} // namespace

MountWatch::MountWatch(Sandbox sandbox, const MountPlan &plan, Placeholders &placeholders,
                       std::function<void(const QString &)> lost)
    : m_sandbox(std::move(sandbox)), m_lost(std::move(lost)),
      m_tableChanged(m_sandbox.mountTable.get(), QSocketNotifier::Exception)
{
    QSet<QString> mounted;
    for (const Mount &mount : plan.mounts)
        mounted.insert(mount.path);
    for (const Mount &mount : plan.guards)
        m_guards << Guard{mount, mounted.contains(mount.path)};
    QObject::connect(&m_tableChanged, &QSocketNotifier::activated, [this] { check(); });
    m_timer.callOnTimeout([this, &placeholders] {
        placeholders.tend();
        check();
    });
    m_timer.start(watchMilliseconds);
}

void MountWatch::check()
{
    for (const Guard &guard : std::as_const(m_guards)) {
        if (!holds(guard)) {
            m_timer.stop();
            m_tableChanged.setEnabled(false);
            m_lost(guard.mount.path);
            return;
        }
    }
}

bool MountWatch::holds(const Guard &guard) const
{
    // The host may replace the path again while it is being covered.
    constexpr int attempts = 20;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const UniqueFd target = openInSandbox(m_sandbox.root.get(), QFile::encodeName(guard.mount.path));
        if (!target)
            return errno != ELOOP || !guard.wasMounted; // A link in its place cannot be covered.
        struct statx status {};
        if (::statx(target.get(), "", AT_EMPTY_PATH, STATX_TYPE, &status) != 0)
            continue;
        if ((status.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0 ||
            coverPath(m_sandbox.mountNamespace.get(), target.get(), guard.mount.kind != Mount::Kind::ReadOnly,
                      S_ISDIR(status.stx_mode)))
            return true;
    }
    return false;
}

} // namespace cordon
