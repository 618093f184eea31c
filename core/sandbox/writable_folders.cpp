#include "core/sandbox/writable_folders.h"

#include "core/base/paths.h"
#include "core/sandbox/globs.h"

namespace cordon {

QStringList sharedTemporaryFolders(const Host &host)
{
    QStringList folders{"/tmp"};
    const QString hosts = host.environment.value("TMPDIR");
    if (hosts.startsWith(u'/') && !isWithin(host.home, realPath(hosts)))
        folders << hosts;
    return folders;
}

Result<QStringList> commandWritableFolders(const Host &host, const SandboxSettings &settings, const QStringList &roots)
{
    QStringList folders = roots + sharedTemporaryFolders(host) + QStringList{host.cacheFolder};
    for (const Entry &entry : settings.filesystem.allowWrite) {
        const Result<GlobMatches> matches = expandGlob(entry.text, host.home, roots.value(0));
        if (!matches)
            return Error{matches.error().cause, entry.origin.file};
        folders << matches->paths << matches->unsearched;
    }
    folders.removeAll(QString());
    for (QString &folder : folders)
        folder = realPath(folder);
    return folders;
}

bool couldBePlanted(const QString &path, const Result<QStringList> &writableFolders)
{
    if (!writableFolders || !path.startsWith(u'/'))
        return true;
    const ResolvedPath resolved = resolvePath(path);
    return std::ranges::any_of(resolved.links + QStringList{resolved.real},
                               [&](const QString &step) { return isWithinAny(step, *writableFolders); });
}

} // namespace cordon
