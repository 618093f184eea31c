#include "platform/linux/system_facts.h"

#include "core/base/paths.h"

#include <QFile>
#include <array>

namespace cordon {
namespace {

// Files in /proc report no size, so they are read to their end. One that cannot be read says nothing.
QString kernelText(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

QStringList distributionsIn(const QString &osRelease)
{
    QStringList names;
    for (const QString &line : osRelease.split(u'\n')) {
        if (line.startsWith("ID=") || line.startsWith("ID_LIKE="))
            names << line.section(u'=', 1).remove(u'"').split(u' ');
    }
    return names;
}

} // namespace

SystemFacts SystemFacts::read(const QString &root)
{
    SystemFacts facts;
    facts.distributions = distributionsIn(kernelText(root + "/etc/os-release"));
    const QString kernel = kernelText(root + "/proc/sys/kernel/osrelease");
    facts.isWsl1 = kernel.endsWith("-Microsoft");
    facts.isWsl2 = kernel.contains("microsoft-standard");
    if (pathExists(root + "/run/.containerenv"))
        facts.container = "podman";
    else if (pathExists(root + "/.dockerenv"))
        facts.container = "docker";
    facts.isInsideCordon = kernelText(root + "/proc/1/comm") == u"cordon-init";
    facts.hasSeccompFilter = kernelText(root + "/proc/self/status").contains("Seccomp:\t2");
    facts.forbidsUnprivilegedNamespaces = kernelText(root + "/proc/sys/kernel/unprivileged_userns_clone") == u"0";
    facts.allowsNoUserNamespaces = kernelText(root + "/proc/sys/user/max_user_namespaces") == u"0";
    facts.ptraceScope = kernelText(root + "/proc/sys/kernel/yama/ptrace_scope").toInt();
    return facts;
}

QString SystemFacts::installCommand(const QString &package) const
{
    constexpr std::array<std::pair<const char *, const char *>, 5> installers{{{"debian", "sudo apt-get install "},
                                                                               {"fedora", "sudo dnf install "},
                                                                               {"arch", "sudo pacman -S "},
                                                                               {"suse", "sudo zypper install "},
                                                                               {"alpine", "sudo apk add "}}};
    for (const auto &[distribution, command] : installers) {
        if (distributions.contains(distribution))
            return command + package;
    }
    return {};
}

} // namespace cordon
