#include "core/base/host.h"

#include "core/base/paths.h"

#include <QCoreApplication>

namespace cordon {

Result<Host> Host::fromEnvironment(const QProcessEnvironment &environment)
{
    if (!environment.value("HOME").startsWith(u'/'))
        return Error{msg("Host", "HOME must be set to an absolute path.")};
    Host host;
    host.environment = environment;
    host.home = realPath(environment.value("HOME"));
    host.configFolder = realPath(host.baseFolder(xdgConfig) + "/cordon");
    host.dataFolder = realPath(host.baseFolder(xdgData) + "/cordon");
    host.cacheFolder = realPath(host.baseFolder(xdgCache) + "/cordon");
    return host;
}

QString Host::baseFolder(const XdgFolder &folder) const
{
    const QString value = environment.value(folder.variable);
    return value.startsWith(u'/') ? value : joinPath(home, folder.usualPlace);
}

bool Host::hasDisplay() const
{
    if (onMacOs)
        return !environment.contains("SSH_CONNECTION");
    return !environment.value("DISPLAY").isEmpty() || !environment.value("WAYLAND_DISPLAY").isEmpty();
}

QString siblingProgram(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

} // namespace cordon
