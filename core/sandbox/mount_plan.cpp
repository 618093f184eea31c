#include "core/sandbox/mount_plan.h"

#include "core/base/folders.h"
#include "core/base/paths.h"

#include <QFile>
#include <algorithm>
#include <set>
#include <sys/stat.h>

namespace cordon {
namespace {

Access accessOf(Mount::Kind kind)
{
    return kind == Mount::Kind::Writable   ? Access::Write
           : kind == Mount::Kind::ReadOnly ? Access::Read
                                           : Access::Denied;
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
        QStringList paths = m_policy.paths();
        if (paths.value(0) != u"/")
            paths.prepend("/");
        for (const QString &path : std::as_const(paths))
            consider(path);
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
        return accessOf(outer->kind);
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
        if (Mount *outer = above(mount.path); outer && outer->kind == Mount::Kind::HiddenFolder)
            outer->kind = Mount::Kind::PassageFolder;
        m_mounts.emplace(mount.path, mount);
    }

    void copyLink(const QString &link)
    {
        const QString target = m_disk.linkTarget(link);
        if (!target.isEmpty() && inheritedAccess(link) <= Access::Denied)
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
    return {typeOnDisk, cordon::linkTarget};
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

} // namespace cordon
