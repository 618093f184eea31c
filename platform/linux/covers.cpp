#include "platform/linux/covers.h"

#include "core/base/paths.h"

#include <QFile>
#include <QSet>
#include <algorithm>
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

struct Cover {
    enum class Kind { Hide, Protect, Seal };
    QByteArray path;
    Kind kind = Kind::Hide;
};

int newHiddenFolder()
{
    const UniqueFd context(::fsopen("tmpfs", FSOPEN_CLOEXEC));
    if (::fsconfig(context.get(), FSCONFIG_SET_STRING, "mode", "0000", 0) != 0 ||
        ::fsconfig(context.get(), FSCONFIG_CMD_CREATE, nullptr, nullptr, 0) != 0)
        return -1;
    return ::fsmount(context.get(), FSMOUNT_CLOEXEC, 0);
}

bool placeCover(const SandboxHandles &sandbox, const Cover &cover)
{
    const UniqueFd target = sandbox.open(cover.path);
    if (cover.kind == Cover::Kind::Seal) {
        mount_attr readOnly{MOUNT_ATTR_RDONLY, 0, 0, 0};
        return ::mount_setattr(target.get(), "", AT_EMPTY_PATH, &readOnly, sizeof readOnly) == 0;
    }
    struct stat status {};
    if (::fstat(target.get(), &status) != 0)
        return false;
    // The mount allows no devices, so opening a hidden file fails; it does not read as empty.
    const UniqueFd mount(cover.kind == Cover::Kind::Protect
                             ? ::open_tree(target.get(), "", OPEN_TREE_CLONE | AT_EMPTY_PATH | AT_RECURSIVE)
                         : S_ISDIR(status.st_mode) ? newHiddenFolder()
                                                   : ::open_tree(sandbox.root.get(), "dev/null", OPEN_TREE_CLONE));
    mount_attr attributes{MOUNT_ATTR_RDONLY | MOUNT_ATTR_NODEV | MOUNT_ATTR_NOSUID, 0, 0, 0};
    return ::mount_setattr(mount.get(), "", AT_EMPTY_PATH | AT_RECURSIVE, &attributes, sizeof attributes) == 0 &&
           ::move_mount(mount.get(), "", target.get(), "", MOVE_MOUNT_F_EMPTY_PATH | MOVE_MOUNT_T_EMPTY_PATH) == 0;
}

// Runs in a child that shares this process's memory. Only system calls are safe here.
[[noreturn, gnu::noinline]] void coverFromInside(const SandboxHandles &sandbox, const std::vector<Cover> &covers)
{
    const int mountNamespace = sandbox.mountNamespace.get();
    const bool isDone = ::setns(::ioctl(mountNamespace, NS_GET_USERNS), CLONE_NEWUSER) == 0 &&
                        ::setns(mountNamespace, CLONE_NEWNS) == 0 &&
                        std::ranges::all_of(covers, [&](const Cover &cover) { return placeCover(sandbox, cover); });
    ::_exit(isDone ? 0 : 1);
}

} // namespace

UniqueFd SandboxHandles::open(const QByteArray &path) const
{
    open_how how{O_PATH | O_CLOEXEC, 0, RESOLVE_IN_ROOT | RESOLVE_NO_SYMLINKS};
    return UniqueFd(static_cast<int>(::syscall(SYS_openat2, root.get(), path.constData(), &how, sizeof how)));
}

bool SandboxHandles::cover(const QList<Mount> &covers, const QStringList &sealed) const
{
    std::vector<Cover> encoded;
    encoded.reserve(covers.size() + sealed.size());
    for (const Mount &mount : covers) {
        encoded.push_back({QFile::encodeName(mount.path),
                           mount.kind == Mount::Kind::ReadOnly ? Cover::Kind::Protect : Cover::Kind::Hide});
    }
    for (const QString &path : sealed)
        encoded.push_back({QFile::encodeName(path), Cover::Kind::Seal});
    // A process with threads cannot join a user namespace, and a fork would take longer than all the mounts.
    const pid_t child = ::vfork();
    if (child == 0)
        coverFromInside(*this, encoded);
    int status = 1;
    while (child > 0 && ::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

QList<Mount> takeCovers(MountPlan &plan)
{
    QHash<QString, Mount::Kind> kinds;
    QSet<QString> holders;
    for (const Mount &mount : std::as_const(plan.mounts)) {
        kinds.insert(mount.path, mount.kind);
        for (QString folder = mount.path; folder != u"/";)
            holders << (folder = parentOf(folder));
    }
    const auto isCover = [&](const Mount &mount) {
        if (mount.path == u"/" || holders.contains(mount.path) || isWithin(mount.path, u"/dev"))
            return false;
        QString outer = parentOf(mount.path);
        while (outer != u"/" && !kinds.contains(outer))
            outer = parentOf(outer);
        const Mount::Kind around = kinds.value(outer, Mount::Kind::HiddenFolder);
        const bool hides = mount.kind == Mount::Kind::HiddenFile || mount.kind == Mount::Kind::HiddenFolder;
        return around == Mount::Kind::Writable ? hides || mount.kind == Mount::Kind::ReadOnly
                                               : hides && around == Mount::Kind::ReadOnly;
    };
    QList<Mount> covers;
    QList<Mount> others;
    for (const Mount &mount : std::as_const(plan.mounts))
        (isCover(mount) ? covers : others) << mount;
    plan.mounts = others;
    return covers;
}

} // namespace cordon
