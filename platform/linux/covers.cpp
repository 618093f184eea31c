#include "platform/linux/covers.h"

#include "core/base/paths.h"
#include "platform/linux/holder.h"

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
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace cordon {
namespace {

struct Cover {
    enum class Kind { Hide, Protect, Seal, Show, ShowWritable };
    QByteArray path;
    Kind kind = Kind::Hide;
    QByteArray source;
    int tree = -1; ///< The source as a detached mount. It belongs to the child.
};

int newHiddenFolder()
{
    const UniqueFd context(::fsopen("tmpfs", FSOPEN_CLOEXEC));
    if (::fsconfig(context.get(), FSCONFIG_SET_STRING, "mode", "0000", 0) != 0 ||
        ::fsconfig(context.get(), FSCONFIG_CMD_CREATE, nullptr, nullptr, 0) != 0)
        return -1;
    return ::fsmount(context.get(), FSMOUNT_CLOEXEC, 0);
}

UniqueFd openResolved(int folder, const QByteArray &path, quint64 resolve)
{
    open_how how{O_PATH | O_CLOEXEC, 0, resolve | RESOLVE_NO_SYMLINKS};
    return UniqueFd(static_cast<int>(::syscall(SYS_openat2, folder, path.constData(), &how, sizeof how)));
}

// A source that the host has removed since the plan was made is left out.
bool detachSource(Cover &cover)
{
    if (cover.source.isEmpty())
        return true;
    const UniqueFd source = openResolved(AT_FDCWD, cover.source, 0);
    if (!source)
        return errno == ENOENT || errno == ELOOP;
    cover.tree = ::open_tree(source.get(), "", OPEN_TREE_CLONE | AT_EMPTY_PATH | AT_RECURSIVE);
    const quint64 readOnly = cover.kind == Cover::Kind::Show ? MOUNT_ATTR_RDONLY : 0;
    mount_attr attributes{readOnly | MOUNT_ATTR_NODEV | MOUNT_ATTR_NOSUID, 0, MS_SLAVE, 0};
    return ::mount_setattr(cover.tree, "", AT_EMPTY_PATH | AT_RECURSIVE, &attributes, sizeof attributes) == 0;
}

// The sandbox does not see the sources. A mount can be cloned only in a namespace of one's own, so this takes a copy of
// the host's.
bool detachSources(std::vector<Cover> &covers)
{
    if (std::ranges::all_of(covers, &QByteArray::isEmpty, &Cover::source))
        return true;
    rlimit descriptors{};
    ::getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    return ::setrlimit(RLIMIT_NOFILE, &descriptors) == 0 && ::unshare(CLONE_NEWNS) == 0 &&
           std::ranges::all_of(covers, detachSource);
}

bool placeCover(const SandboxHandles &sandbox, const Cover &cover)
{
    const UniqueFd target = sandbox.open(cover.path);
    if (!cover.source.isEmpty()) {
        return cover.tree < 0 ||
               ::move_mount(cover.tree, "", target.get(), "", MOVE_MOUNT_F_EMPTY_PATH | MOVE_MOUNT_T_EMPTY_PATH) == 0;
    }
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
[[noreturn, gnu::noinline]] void coverFromInside(const SandboxHandles &sandbox, std::vector<Cover> &covers,
                                                 const Holder *holder)
{
    const int mountNamespace = sandbox.mountNamespace.get();
    const bool isDone = (!holder || holder->enter()) &&
                        ::setns(::ioctl(mountNamespace, NS_GET_USERNS), CLONE_NEWUSER) == 0 && detachSources(covers) &&
                        ::setns(mountNamespace, CLONE_NEWNS) == 0 &&
                        std::ranges::all_of(covers, [&](const Cover &cover) { return placeCover(sandbox, cover); });
    ::_exit(isDone ? 0 : 1);
}

} // namespace

UniqueFd SandboxHandles::open(const QByteArray &path) const
{
    return openResolved(root.get(), path, RESOLVE_IN_ROOT);
}

bool SandboxHandles::cover(const QList<Mount> &covers, const QStringList &sealed, const Holder *holder) const
{
    std::vector<Cover> encoded;
    encoded.reserve(covers.size() + sealed.size());
    for (const Mount &mount : covers) {
        Cover::Kind kind = mount.kind == Mount::Kind::ReadOnly ? Cover::Kind::Protect : Cover::Kind::Hide;
        if (!mount.source.isEmpty())
            kind = mount.kind == Mount::Kind::Layer ? Cover::Kind::ShowWritable : Cover::Kind::Show;
        encoded.push_back({QFile::encodeName(mount.path), kind, QFile::encodeName(mount.source)});
    }
    for (const QString &path : sealed)
        encoded.push_back({QFile::encodeName(path), Cover::Kind::Seal});
    // A process with threads cannot join a user namespace, and a fork would take longer than all the mounts.
    const pid_t child = ::vfork();
    if (child == 0)
        coverFromInside(*this, encoded, holder);
    int status = 1;
    while (child > 0 && ::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

QList<Mount> takeCovers(MountPlan &plan, const QStringList &needed)
{
    QHash<QString, const Mount *> byPath;
    for (const Mount &mount : std::as_const(plan.mounts))
        byPath.insert(mount.path, &mount);
    // The folders above what bubblewrap needs, and the folders above any mount.
    QSet<QString> early(needed.begin(), needed.end());
    QSet<QString> holders;
    const auto addFoldersAbove = [](QString path, QSet<QString> &folders) {
        while (path.startsWith(u'/') && path != u"/")
            folders << (path = parentOf(path));
    };
    for (const QString &path : needed)
        addFoldersAbove(path, early);

    QList<Mount> covers;
    QList<Mount> others;
    for (auto next = plan.mounts.crbegin(); next != plan.mounts.crend(); ++next) {
        Mount mount = *next;
        QString outer = parentOf(mount.path);
        while (outer != u"/" && !byPath.contains(outer))
            outer = parentOf(outer);
        const Mount none{Mount::Kind::HiddenFolder};
        const Mount &around = *byPath.value(outer, &none);
        const bool hides = mount.kind == Mount::Kind::HiddenFile || mount.kind == Mount::Kind::HiddenFolder;
        const bool shows = around.isLayer() && (mount.kind == Mount::Kind::ReadOnly || mount.isLayer());
        const bool restricts = around.kind == Mount::Kind::Writable ? hides || mount.kind == Mount::Kind::ReadOnly
                                                                    : hides && around.kind == Mount::Kind::ReadOnly;
        const bool isCover =
            shows ? !early.contains(mount.path) : restricts && !holders.contains(mount.path) && mount.source.isEmpty();
        addFoldersAbove(mount.path, holders);
        if (isCover && mount.path != u"/" && !isWithin(mount.path, u"/dev")) {
            mount.source = shows ? mount.origin() : QString();
            covers.prepend(mount);
        } else {
            addFoldersAbove(mount.path, early);
            others.prepend(mount);
        }
    }
    plan.mounts = others;
    return covers;
}

} // namespace cordon
