#include "platform/linux/programs.h"

#include "core/base/paths.h"
#include "core/sandbox/writable_folders.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <algorithm>

namespace cordon {
namespace {

bool isProgram(const QString &path)
{
    const QFileInfo file(path);
    return file.isFile() && file.isExecutable();
}

} // namespace

Result<QString> findBubblewrap(const Host &host, const SandboxSettings &settings, const QString &workspace)
{
    const Result<QStringList> writable = commandWritableFolders(host, settings, {workspace});
    if (!writable)
        return writable.error();
    if (!settings.bwrapPath.isEmpty()) {
        const QString path = expandPath(settings.bwrapPath, host.home, workspace);
        if (!isProgram(path))
            return Error{msg("Backend", "sandbox.bwrapPath does not name a program."), path};
        if (couldBePlanted(path, writable))
            return Error{msg("Backend", "sandbox.bwrapPath names a place that commands can write."), path};
        return path;
    }
    // The system's comes first: AppArmor grants user namespaces by its path. PATH may hold another workspace's folders,
    // so a program found there must belong to root.
    for (const QString &folder : ("/usr/bin:/usr/local/bin:" + host.environment.value("PATH")).split(u':')) {
        const QString path = folder + "/bwrap";
        if (folder.startsWith(u'/') && isProgram(path) &&
            (path == u"/usr/bin/bwrap" || QFileInfo(path).ownerId() == 0) && !couldBePlanted(path, writable))
            return path;
    }
    return Error{msg("Backend", "bubblewrap is not installed. Install the package “bubblewrap”.")};
}

Result<QString> findInit(const QString &helperFolder)
{
    const QString own = QCoreApplication::applicationDirPath();
    const QStringList folders = helperFolder.isEmpty() ? QStringList{own, joinPath(own, CORDON_HELPERS_FROM_PROGRAMS)}
                                                       : QStringList{helperFolder};
    QString init;
    for (const QString &folder : folders) {
        if (init = realPath(folder + "/cordon-init"); isProgram(init))
            return init;
    }
    return Error{msg("Backend", "This part of Cordon is missing. Build or install Cordon again."), init};
}

} // namespace cordon
