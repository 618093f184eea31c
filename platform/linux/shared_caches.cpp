#include "platform/linux/shared_caches.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "platform/linux/bubblewrap_overlays.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <cerrno>
#include <fcntl.h>
#include <sys/mount.h>
#include <sys/wait.h>
#include <sys/xattr.h>

namespace cordon {
namespace {

constexpr qsizetype wordsPerOverlay = 6;

// The mount point is named after the layer's birth, so that a holder is not taken for that of a layer made anew.
QStringList overlayWords(const Mount &mount, const HomeLayer &layer)
{
    const QString folder = layer.overlayOf(mount.path);
    const qint64 birth = QFileInfo(layer.labelFile()).lastModified().toMSecsSinceEpoch();
    return {"--overlay-src",   mount.cache->source, "--overlay",
            folder + "/upper", folder + "/work",    folder + "/merged-" + QString::number(birth)};
}

// The mount point comes last, so that its presence stands for the rest.
Result<> makeOverlayFolders(const QStringList &words, const QString &ownFolder)
{
    if (pathExists(words.last()))
        return {};
    const QString own = joinPath(words[3], ownFolder);
    if (!ownFolder.isEmpty() && !pathExists(own) && makePrivateFolder(own))
        ::lsetxattr(QFile::encodeName(own), "user.overlay.opaque", "y", 1, 0); // Where this fails, so does the mount.
    for (const QString &folder : words.mid(3)) {
        if (Result<> made = makePrivateFolder(folder); !made)
            return made;
    }
    return {};
}

// Runs in a child that shares this process's memory. Reconfiguring a file system drops the names that it has cached.
[[noreturn, gnu::noinline]] void reconfigureFromInside(const Holder &holder, const QByteArrayList &overlays)
{
    if (holder.enter()) {
        for (const QByteArray &path : overlays)
            ::fsconfig(::fspick(AT_FDCWD, path.constData(), 0), FSCONFIG_CMD_RECONFIGURE, nullptr, nullptr, 0);
    }
    ::_exit(0);
}

} // namespace

Result<QStringList> cacheOverlayOptions(const MountPlan &plan, const HomeLayer &layer)
{
    QStringList options;
    std::optional<QStringList> mountPoints;
    for (const Mount &mount : plan.mounts) {
        if (!mount.cache)
            continue;
        if (!mountPoints)
            mountPoints = bubblewrapOverlays().mountPoints();
        // No overlay can cover a mount point, and one that fails would take the others with it.
        const QString inside = mount.cache->source + u'/';
        if (std::ranges::any_of(*mountPoints, [&](const QString &point) { return point.startsWith(inside); }))
            continue;
        const QStringList words = overlayWords(mount, layer);
        if (const Result<> made = makeOverlayFolders(words, mount.cache->ownFolder); !made)
            return made.error();
        options << words;
    }
    return options;
}

void useCacheOverlays(MountPlan &plan, const HomeLayer &layer, const QStringList &inForce)
{
    for (Mount &mount : plan.mounts) {
        const QStringList words = mount.cache ? overlayWords(mount, layer) : QStringList();
        if (mount.cache && inForce.join(QChar(0)).contains(words.join(QChar(0)))) {
            mount.kind = Mount::Kind::Layer;
            mount.source = words.last();
        }
    }
}

void refreshCacheOverlays(const Holder &holder, HolderRequest ofWorkspace)
{
    ofWorkspace.overlayOptions = holder.overlayOptions();
    if (ofWorkspace.overlayOptions.isEmpty())
        return;
    if (holder.holdsSession()) {
        if (const Result<Holder> outer = Holder::join(ofWorkspace))
            refreshCacheOverlays(*outer, ofWorkspace);
        return;
    }
    QByteArrayList overlays;
    for (qsizetype last = wordsPerOverlay - 1; last < holder.overlayOptions().size(); last += wordsPerOverlay)
        overlays << QFile::encodeName(holder.overlayOptions()[last]);
    const pid_t child = ::vfork();
    if (child == 0)
        reconfigureFromInside(holder, overlays);
    while (child > 0 && ::waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
}

} // namespace cordon
