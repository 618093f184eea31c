#include "platform/linux/bwrap_arguments.h"

#include "core/base/paths.h"

namespace cordon {
namespace {

void addWritable(QStringList &options, const Mount &mount)
{
    const QStringList bind{isWithin(mount.path, u"/dev") ? "--dev-bind" : "--bind", mount.path, mount.path};
    options << bind;
    if (mount.pinned.isEmpty())
        return;
    // The kernel renames no folder that has a mount on it anywhere in the namespace, even one that is covered. So the
    // pins go under a second bind. In sight, each would be a boundary that files cannot be moved or linked across.
    for (const QString &folder : mount.pinned)
        options << "--tmpfs" << folder;
    options << bind;
}

// `sealed` collects what must become read-only once the mounts inside it exist.
void addMount(QStringList &options, QStringList &sealed, const Mount &mount)
{
    switch (mount.kind) {
    case Mount::Kind::ReadOnly:
    case Mount::Kind::ReadOnlyLayer:
        options << "--ro-bind" << mount.origin() << mount.path;
        break;
    case Mount::Kind::Layer:
        options << "--bind" << mount.source << mount.path;
        break;
    case Mount::Kind::EmptyFolder:
        options << "--tmpfs" << mount.path;
        sealed << mount.path;
        break;
    case Mount::Kind::Writable:
        addWritable(options, mount);
        break;
    case Mount::Kind::HiddenFile: // The bind allows no devices, so opening this fails; it does not read as empty.
        options << "--ro-bind"
                << "/dev/null" << mount.path;
        break;
    case Mount::Kind::HiddenFolder:
    case Mount::Kind::PassageFolder:
        options << "--perms" << (mount.kind == Mount::Kind::HiddenFolder ? "0000" : "0111") << "--tmpfs" << mount.path;
        sealed << mount.path;
        break;
    case Mount::Kind::Link:
        options << "--symlink" << mount.linkTarget << mount.path;
        break;
    case Mount::Kind::Overlay:
        options << QStringList{"--overlay-src",       mount.path, "--overlay", mount.layer + "/upper",
                               mount.layer + "/work", mount.path};
        break;
    case Mount::Kind::ThrowawayOverlay:
        for (const QString &source : mount.lowerSources + QStringList{mount.origin()})
            options << "--overlay-src" << source;
        options << "--tmp-overlay" << mount.path;
        break;
    case Mount::Kind::Scratch:
        options << "--tmpfs" << mount.path;
        break;
    }
}

} // namespace

QStringList bwrapIsolation(bool isInSession)
{
    // No --die-with-parent: cordon-init watches the supervisor, and ends the command before it gives up its locks.
    const QStringList own{"--unshare-user",
                          "--unshare-uts",
                          "--unshare-cgroup-try",
                          "--cap-drop",
                          "ALL",
                          "--new-session",
                          "--chdir",
                          "/"};
    return isInSession ? own : own + QStringList{"--unshare-pid", "--unshare-ipc", "--unshare-net", "--as-pid-1"};
}

BwrapMounts bwrapMounts(const MountPlan &plan, const QString &home, const std::optional<FolderAlias> &alias)
{
    QStringList options;
    // Root needs no capability to write /proc/sys, through which it would run a program on the host.
    QStringList sealed{"/dev", "/proc"};
    QList<Mount> mounts = plan.mounts;
    if (!mounts.isEmpty() && mounts.first().path == u"/") {
        addMount(options, sealed, mounts.takeFirst());
    } else {
        options << "--dir" << home;
        sealed << "/";
    }
    options << "--proc"
            << "/proc"
            << "--dev"
            << "/dev"
            << "--tmpfs"
            << "/dev/shm";
    if (alias)
        options << "--bind" << alias->source << alias->target;
    for (const Mount &mount : std::as_const(mounts)) {
        addMount(options, sealed, mount);
        if (mount.path == u"/dev")
            sealed.removeFirst();
    }
    return {options, sealed};
}

void BwrapMounts::takeProcFrom(const QString &procfs)
{
    const qsizetype option = options.indexOf("--proc");
    options[option] = procfs;
    options.insert(option, "--ro-bind");
}

QStringList BwrapMounts::sealingOptions() const
{
    QStringList sealing;
    for (const QString &path : sealed)
        sealing << "--remount-ro" << path;
    return sealing;
}

} // namespace cordon
