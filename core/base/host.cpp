#include "core/base/host.h"

#include "core/base/paths.h"

namespace cordon {

Result<Host> Host::fromEnvironment(const QProcessEnvironment &environment)
{
    if (!environment.value("HOME").startsWith(u'/'))
        return Error{msg("Host", "HOME must be set to an absolute path.")};
    Host host;
    host.environment = environment;
    host.home = realPath(environment.value("HOME"));
    const auto folder = [&](const QString &variable, const QString &fallback) {
        const QString value = environment.value(variable);
        return realPath((value.startsWith(u'/') ? value : joinPath(host.home, fallback)) + "/cordon");
    };
    host.configFolder = folder("XDG_CONFIG_HOME", ".config");
    host.dataFolder = folder("XDG_DATA_HOME", ".local/share");
    host.cacheFolder = folder("XDG_CACHE_HOME", ".cache");
    return host;
}

bool Host::hasDisplay() const
{
#ifdef Q_OS_LINUX
    return !environment.value("DISPLAY").isEmpty() || !environment.value("WAYLAND_DISPLAY").isEmpty();
#else
    return !environment.contains("SSH_CONNECTION");
#endif
}

} // namespace cordon
