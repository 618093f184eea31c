#include "platform/linux/launch_inputs.h"

#include "core/base/paths.h"
#include "core/network/client_setup.h"
#include "core/network/run_network.h"
#include "platform/linux/control.h"
#include "platform/linux/gate/gate_support.h"

#include <QFile>
#include <algorithm>

namespace cordon {

QByteArray launchFileFor(const Launch &launch, const Confinement &confinement, bool isInSession,
                         Inheritance &inheritance)
{
    QByteArray file;
    const auto add = [&](control::Tag tag, const QByteArray &value) { file += static_cast<char>(tag) + value + '\0'; };
    for (const QByteArray &argument : launch.arguments)
        add(control::Tag::Argument, argument);
    for (const QByteArray &variable : launch.variables())
        add(control::Tag::Variable, variable);
    add(control::Tag::Folder, QFile::encodeName(launch.folder));
    for (const int stream : launch.streams)
        add(control::Tag::Stream, inheritance.pass(stream));
    add(control::Tag::UserTerminal, inheritance.pass(launch.userTerminal));
    add(control::Tag::ProcessCeiling, QByteArray::number(confinement.settings.maxProcesses));
    if (isInSession)
        add(control::Tag::InSession, {});
    if (launch.terminalIsRaw)
        add(control::Tag::RawTerminal, {});
    if (confinement.settings.network.enabled && confinement.settings.network.allowAllUnixSockets)
        add(control::Tag::AnyUnixSocket, {});
    if (confinement.gate) {
        add(control::Tag::Gated, {});
        for (const QString &path : ungatedPathsOf(confinement.files))
            add(control::Tag::UngatedPath, QFile::encodeName(path));
    }
    if (const RunNetwork *network = confinement.network) {
        add(control::Tag::ProxyPort, QByteArray::number(network->proxyPort()));
        if (network->localAccess().sharesPorts() || network->asksAboutPorts())
            add(control::Tag::SharedPorts, {});
        if (network->localAccess().listsSockets() || network->asksAboutPorts())
            add(control::Tag::ListedSockets, {});
    }
    return file;
}

QStringList provideProxy(Launch &launch, const Confinement &confinement, const MountPlan &plan, const QString &init,
                         Inheritance &inheritance)
{
    if (!confinement.network || confinement.network->proxyPort() == 0)
        return {};
    const int port = confinement.network->proxyPort();
    // The sandbox's own /dev takes files without another mount.
    const bool hasOwnDev = std::ranges::find(plan.mounts, "/dev", &Mount::path) == plan.mounts.end();
    const ClientSetup setup =
        setUpClients({port, hasOwnDev ? "/dev/cordon" : "", "/dev/cordon/init tunnel " + QString::number(port),
                      "/dev/cordon/init stand-in " + QString::number(port), &confinement.network->signing(),
                      &confinement.network->lender()},
                     launch.environment, confinement.files);
    launch.environment = setup.environment;
    confinement.network->localAccess().shareAgentSocket(launch.environment);
    QStringList options;
    if (hasOwnDev)
        options << "--symlink" << init << "/dev/cordon/init";
    for (const auto &[path, content] : setup.helpers)
        options << "--perms"
                << "0555"
                << "--file" << inheritance.passContent(content) << path;
    for (const auto &[path, content] : setup.overrides)
        options << "--ro-bind-data" << inheritance.passContent(content) << path;
    return options;
}

QStringList provideExclusions(const FilePolicy &files, Inheritance &inheritance)
{
    QStringList options;
    for (const auto &[path, lines] : files.gitExclusions) {
        // Another run could put a link to a secret there at any moment.
        const UniqueFd file(::open(QFile::encodeName(path), O_PATH | O_NOFOLLOW | O_CLOEXEC));
        const auto content = readFileIfPresent("/proc/self/fd/" + QString::number(file.get()), 1 << 20).valueOr({});
        if (content && realPath(path) == path && files.judge(path).access >= Access::Read)
            options << QStringList{"--ro-bind-data", inheritance.passContent(*content + lines + '\n'), path};
    }
    return options;
}

} // namespace cordon
