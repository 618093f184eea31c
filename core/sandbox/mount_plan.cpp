#include "core/sandbox/mount_plan.h"

#include "core/base/folders.h"
#include "core/base/path_pattern.h"
#include "core/base/paths.h"

#include <QFile>
#include <algorithm>
#include <set>
#include <sys/stat.h>

namespace cordon {
namespace {

// What a command may do with the host's files below a mount.
Access accessOf(const Mount &mount)
{
    if (mount.kind == Mount::Kind::Writable)
        return Access::Write;
    const bool showsHost = mount.kind == Mount::Kind::ReadOnly || mount.cache;
    return showsHost ? Access::Read : Access::Denied;
}

Mount::Kind kindFor(Access access, FileType type)
{
    if (access >= Access::Read)
        return access == Access::Write ? Mount::Kind::Writable : Mount::Kind::ReadOnly;
    return type == FileType::Folder ? Mount::Kind::HiddenFolder : Mount::Kind::HiddenFile;
}

class Planner {
public:
    Planner(const FilePolicy &policy, const Disk &disk, bool isGated)
        : m_policy(policy), m_disk(disk), m_isGated(isGated)
    {
    }

    MountPlan plan()
    {
        const OwnHome &home = m_policy.home;
        if (!m_isGated)
            findKeptFolders();
        for (const QString &path : m_policy.paths() + home.roots + m_kept + QStringList{"/"})
            m_paths.insert(path);
        for (const auto &copy : home.copies)
            m_paths.insert(copy.first);
        for (const auto &cache : home.caches)
            m_paths.insert(cache.first);
        for (const auto &alias : home.aliases)
            m_paths.insert(alias.first);
        // Showing a folder entry by entry adds paths, which all sort after it.
        for (const QString &path : m_paths) {
            if (!considerInHome(path))
                consider(path);
        }
        for (const QString &link : m_policy.grantLinks)
            copyLink(link);
        for (const PathRule &link : m_policy.protectedLinks)
            pinAncestors(link.path);

        for (auto &[path, mount] : m_mounts) {
            const std::set<QString> &pins = m_pins[path];
            mount.pinned = QStringList(pins.rbegin(), pins.rend());
            m_plan.mounts << mount;
        }
        return m_plan;
    }

private:
    // The innermost mount above a path.
    Mount *above(const QString &path)
    {
        for (QString folder = path; folder != u"/";) {
            folder = parentOf(folder);
            if (const auto found = m_mounts.find(folder); found != m_mounts.end())
                return &found->second;
        }
        return nullptr;
    }

    Access inheritedAccess(const QString &path)
    {
        // The sandbox has its own /dev, in which the host's entries are absent.
        const Mount *outer = above(path);
        if (!outer || (isWithin(path, u"/dev") && outer->path == u"/"))
            return Access::Absent;
        return accessOf(*outer);
    }

    // Without the gate HOME is read-only, and these folders of the layer are mounted in it.
    void findKeptFolders()
    {
        const OwnHome &home = m_policy.home;
        for (QString folder : home.knownFolders) {
            while (m_policy.keepsInLayer(parentOf(folder), true))
                folder = parentOf(folder);
            if (m_policy.keepsInLayer(folder, true) && !m_kept.contains(folder))
                m_kept << folder;
        }
    }

    // False if the path needs nothing else than any other.
    bool considerInHome(const QString &path)
    {
        const OwnHome &home = m_policy.home;
        const Mount *outer = above(path);
        const bool isOnLayer = outer && outer->isLayer() && !outer->cache;
        if (const auto copy = home.copies.find(path); copy != home.copies.end()) {
            add({.kind = Mount::Kind::ReadOnly, .path = path, .source = home.layer.copyOf(copy->second)});
            if (!isOnLayer)
                m_plan.watched << Mount{Mount::Kind::HiddenFile, path};
            pinAncestors(path);
            return true;
        }
        const bool isRoot = home.roots.contains(path);
        if (!isRoot && !isOnLayer)
            return false;
        if (considerCache(path))
            return true;
        if (const auto alias = home.aliases.find(path); alias != home.aliases.end() && !home.needsFolderAt(path)) {
            add({.kind = Mount::Kind::ReadOnly, .path = path, .source = alias->second});
            return true;
        }
        const bool isMounted = isRoot || m_kept.contains(path);
        if (isMounted) {
            const bool isWritable = m_isGated || m_kept.contains(path);
            add({.kind = isWritable ? Mount::Kind::Layer : Mount::Kind::ReadOnlyLayer,
                 .path = path,
                 .source = home.layer.placeOf(path)});
        }
        // A cover inside a folder that is shown whole would be lost when the host replaces the file under it.
        if (m_policy.judge(path).access != Access::Read || m_disk.typeOf(path) != FileType::Folder ||
            !(isMounted || m_policy.hidesBelow(path) || home.needsFolderAt(path)))
            return isMounted;
        showEntries(path);
        return true;
    }

    bool considerCache(const QString &path)
    {
        const OwnHome &home = m_policy.home;
        const auto found = home.caches.find(path);
        if (found == home.caches.end())
            return false;
        const HostCache &cache = found->second;
        const QString prefix = path + u'/';
        for (auto inside = m_paths.lower_bound(prefix); inside != m_paths.end() && inside->startsWith(prefix);
             ++inside) {
            if (m_policy.judge(*inside).access != Access::Read)
                return false;
        }
        if (m_policy.hidesBelow(cache.source) || !m_policy.keepsInLayer(path, true))
            return false;
        add({.kind = cache.isDownload ? Mount::Kind::ReadOnly : Mount::Kind::Layer,
             .path = path,
             .source = cache.isDownload ? cache.source : home.layer.placeOf(path),
             .cache = cache});
        return true;
    }

    void showEntries(const QString &folder)
    {
        m_plan.skeleton[folder] = {};
        // The policy is older than this listing, so a name that fits a secret's wildcard may have no rule.
        QByteArrayList secrets;
        for (const PathRule &rule : m_policy.denialsBelow(folder)) {
            if (rule.reason == PathReason::Secret && parentOf(rule.path) == folder && rule.path.contains(u'*'))
                secrets << QFile::encodeName(fileNameOf(rule.path));
        }
        const OwnHome &home = m_policy.home;
        for (const FolderEntry &entry : m_disk.list(folder)) {
            const QString path = joinPath(folder, entry.name);
            const auto fits = [&](const QByteArray &glob) { return nameFits(glob, QFile::encodeName(entry.name)); };
            if (home.mixedFiles.contains(path) || std::ranges::any_of(secrets, fits))
                continue;
            if (entry.type != FolderEntry::Type::Link)
                m_paths.insert(path);
            else if (!home.needsFolderAt(path))
                copyLink(path);
        }
    }

    void consider(const QString &path)
    {
        const Access wanted = m_policy.judge(path).access;
        const Access inherited = inheritedAccess(path);
        if (isWithin(path, u"/proc") || wanted == inherited ||
            (wanted <= Access::Denied && inherited <= Access::Denied))
            return;
        const FileType type = m_disk.typeOf(path);
        // Devices are dead on a read-only mount, so one of /dev or /dev/null must not cover the sandbox's own.
        if (isWithin(path, u"/dev") && inherited == Access::Absent && wanted == Access::Read &&
            (type == FileType::Device || path == u"/dev" || !m_policy.grants(path)))
            return;
        const Mount mount{kindFor(wanted, type), path};
        if (wanted < inherited && (wanted < Access::Read || (!m_isGated && type != FileType::Missing)))
            m_plan.watched << mount;
        if (type != FileType::Missing) {
            add(mount);
            pinAncestors(path);
        }
    }

    void add(const Mount &mount)
    {
        Mount *outer = above(mount.path);
        if (outer && outer->kind == Mount::Kind::HiddenFolder) {
            const bool isClosed = m_policy.judge(outer->path).access == Access::Absent;
            outer->kind = isClosed ? Mount::Kind::EmptyFolder : Mount::Kind::PassageFolder;
        }
        const bool isOnLayer = outer && outer->isLayer();
        if (isOnLayer && mount.kind == Mount::Kind::Link) {
            m_plan.skeleton[mount.path] = {SkeletonEntry::Kind::Link, mount.linkTarget};
            return;
        }
        if (mount.isLayer()) {
            m_plan.skeleton[mount.path] = {};
        } else if (isOnLayer) {
            const bool isFolder = m_disk.typeOf(mount.origin()) == FileType::Folder;
            m_plan.skeleton[mount.path] = {isFolder ? SkeletonEntry::Kind::FolderStub : SkeletonEntry::Kind::FileStub};
        }
        m_mounts.emplace(mount.path, mount);
    }

    void copyLink(const QString &link)
    {
        const QString target = m_disk.linkTarget(link);
        if (!target.isEmpty() && inheritedAccess(link) <= Access::Denied && !m_mounts.contains(link))
            add({Mount::Kind::Link, link, target});
    }

    void pinAncestors(const QString &path)
    {
        const Mount *outer = above(path);
        if (m_isGated || !outer || outer->kind != Mount::Kind::Writable)
            return;
        for (QString folder = parentOf(path); folder != outer->path; folder = parentOf(folder))
            m_pins[outer->path].insert(folder);
    }

    const FilePolicy &m_policy;
    const Disk &m_disk;
    bool m_isGated;
    std::set<QString> m_paths;
    QStringList m_kept;
    std::map<QString, Mount> m_mounts;
    std::map<QString, std::set<QString>> m_pins;
    MountPlan m_plan;
};

} // namespace

Disk Disk::real()
{
    const auto typeOnDisk = [](const QString &path) {
        struct stat status {};
        // A link here ends a loop, and leads nowhere.
        if (::lstat(QFile::encodeName(path), &status) != 0 || S_ISLNK(status.st_mode))
            return FileType::Missing;
        if (S_ISCHR(status.st_mode))
            return FileType::Device;
        return S_ISDIR(status.st_mode) ? FileType::Folder : FileType::Other;
    };
    // A folder that cannot be listed shows nothing.
    return {typeOnDisk, cordon::linkTarget, [](const QString &folder) { return listFolder(folder).valueOr({}); }};
}

Result<MountPlan> planMounts(FilePolicy policy, const Disk &disk, WriteProtection protection)
{
    const bool isGated = protection == WriteProtection::Gate;
    if (isGated)
        policy.removeIf([](const PathRule &rule) {
            return rule.asks() || (rule.effect == PathEffect::DenyWrite && !rule.entry.fileRule.isEmpty());
        });
    MountPlan plan = Planner(policy, disk, isGated).plan();
    qsizetype count = 0;
    for (const Mount &mount : std::as_const(plan.mounts))
        count += 1 + mount.pinned.size();
    if (count > maxMounts) {
        return Error{msg("FilePolicy", "The policy needs %1 mounts, and the limit is %2. Deny whole folders instead of "
                                       "many files.")
                         .arg(count)
                         .arg(maxMounts)};
    }
    return plan;
}

Result<UniqueFd> prepareLayerFor(const MountPlan &plan, const FilePolicy &policy)
{
    QByteArrayList copies;
    for (const auto &[path, content] : policy.home.copies)
        copies << content;
    if (plan.skeleton.empty() && copies.isEmpty())
        return UniqueFd();
    return prepareLayer(policy.home.layer, plan.skeleton, copies);
}

} // namespace cordon
