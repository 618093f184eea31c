#include "core/sandbox/home_entries.h"

#include "core/base/folders.h"
#include "core/base/paths.h"

namespace cordon {

QList<HomeEntry> homeEntries(const FilePolicy &policy)
{
    using Kind = HomeEntry::Kind;
    const OwnHome &home = policy.home;
    std::map<QString, HomeEntry> entries;
    const auto add = [&](const QString &path, Kind kind, const Message &reason) {
        if (isWithin(path, home.path))
            entries.try_emplace(path, HomeEntry{path, kind, reason});
    };
    for (const auto &[path, content] : home.copies)
        add(path, Kind::Copy, msg("FilePolicy", "Commands see a copy of these settings without any credentials."));
    for (const auto &[path, cache] : home.caches)
        add(path, Kind::ShowsThrough, PathVerdict{Access::Read, PathRule{path, {}, PathReason::PackageCache}}.reason());
    for (const auto &[path, real] : home.aliases)
        add(path, Kind::ReadOnly, policy.judge(real).reason());
    for (const QString &path : policy.paths() + QStringList{home.path}) {
        const PathVerdict verdict = policy.judge(path);
        const bool differs = path == home.path || verdict.access > policy.judge(parentOf(path)).access;
        if (verdict.access >= Access::Read && differs && pathExists(path)) {
            add(path, verdict.access == Access::Write ? Kind::Writable : Kind::ReadOnly,
                verdict.rule ? verdict.reason() : msg("FilePolicy", "The read scope shows all but secrets."));
        }
    }
    for (const FolderEntry &entry : listFolder(home.layer.placeOf(home.path)).valueOr({})) {
        const QString path = joinPath(home.path, entry.name);
        if (entry.type == FolderEntry::Type::Folder && policy.keepsInLayer(path, true))
            add(path, Kind::Layer,
                msg("FilePolicy", "It is this workspace's own, and lasts from one command to the next."));
    }
    QList<HomeEntry> sorted;
    for (const auto &[path, entry] : entries)
        sorted << entry;
    return sorted;
}

} // namespace cordon
