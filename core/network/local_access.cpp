#include "core/network/local_access.h"

#include "core/base/paths.h"
#include "core/network/upstream.h"
#include "core/sandbox/globs.h"

#include <QUrl>
#include <algorithm>

namespace cordon {
namespace {

/// An entry opens a socket in a denied place as an `allowRead` would: by being the more specific.
bool outranks(const QString &listed, const PathVerdict &verdict)
{
    if (verdict.access != Access::Denied || !verdict.rule)
        return true;
    const PathRule &denial = *verdict.rule;
    if (denial.reason == PathReason::OwnFiles || denial.entry.origin.layer == Layer::Managed)
        return false;
    return isWithin(listed, denial.path) && (listed != denial.path || denial.reason == PathReason::Secret);
}

} // namespace

LocalAccess::LocalAccess(const Host &host, const Settings &settings, QString workspace, FilePolicy files)
    : m_settings(settings.sandbox.network), m_host(host), m_judgeUrl(settings.guard.judge.baseUrl),
      m_workspace(std::move(workspace)), m_files(std::move(files))
{
}

bool LocalAccess::sharesPorts() const
{
    return m_settings.enabled && (m_settings.allowLocalBinding || !m_settings.allowLocalPorts.isEmpty());
}

NetworkEvent LocalAccess::decidePort(const Destination &loopback) const
{
    NetworkEvent event{.via = NetworkVia::LocalPort, .destination = loopback, .decidedBy = DecidedBy::Policy};
    // A denied wildcard is about other machines; only an entry that names this one closes a local port.
    for (const Entry &entry : m_settings.deniedDomains) {
        const Result<HostRule> rule = HostRule::parse(entry);
        if (rule && rule->kind == HostRule::Kind::Exact &&
            (rule->matches(loopback) || rule->matches({"localhost", loopback.port}))) {
            event.rule = entry;
            event.decidedBy = DecidedBy::Rule;
            event.reason = HostVerdict{HostVerdict::Reason::Denied, entry}.explanation(loopback);
            return event;
        }
    }
    if (!m_settings.enabled) {
        event.reason = HostVerdict{HostVerdict::Reason::NetworkOff}.explanation(loopback);
    } else if (m_settings.allowLocalPorts.contains(loopback.port)) {
        event.rule.text = "sandbox.network.allowLocalPorts";
    } else if (isReserved(loopback.port)) {
        event.reason = msg("Network", "Port %1 belongs to an upstream proxy or to the judge.").arg(loopback.port);
    } else if (m_settings.allowLocalBinding) {
        event.rule.text = "sandbox.network.allowLocalBinding";
    } else {
        event.reason =
            msg("Network", "The sandbox has its own localhost, and the host's port %1 is not shared with it.")
                .arg(loopback.port);
        event.canBeListed = true;
    }
    return event;
}

/// A command could leave through an upstream proxy unfiltered, or answer in the place of either.
bool LocalAccess::isReserved(int port) const
{
    const QUrl judge(m_judgeUrl);
    return Upstreams(m_host, m_settings).ports().contains(port) ||
           (!m_judgeUrl.isEmpty() && judge.port(judge.scheme() == u"https" ? 443 : 80) == port);
}

std::optional<NetworkEvent> LocalAccess::allowSocket(const QString &real, const QString &boundAs) const
{
    if (!m_settings.enabled)
        return std::nullopt;
    const Access access = m_files.judge(real).access;
    if (m_settings.allowAllUnixSockets && access >= Access::Read)
        return NetworkEvent{.via = NetworkVia::Socket, .rule = {"sandbox.network.allowAllUnixSockets"}, .path = real};
    const std::optional<Entry> entry = entryFor(real);
    if (!entry)
        return std::nullopt;
    if (access == Access::Write && !boundAs.isEmpty()) {
        const std::optional<QString> original =
            resolveUnlessPlanted(boundAs.startsWith(u'/') ? boundAs : joinPath(parentOf(real), fileNameOf(boundAs)));
        if (!original || !entryFor(*original))
            return std::nullopt;
    }
    return NetworkEvent{.via = NetworkVia::Socket, .rule = *entry, .path = real};
}

bool LocalAccess::isContainerDaemon(const QString &real) const
{
    const PathVerdict verdict = m_files.judge(real);
    const bool isDenied =
        verdict.access == Access::Denied && verdict.rule && verdict.rule->reason != PathReason::Secret;
    return (real.endsWith(u"/docker.sock") || real.endsWith(u"/podman.sock")) && verdict.access != Access::Write &&
           !isDenied;
}

QList<int> LocalAccess::namedPorts() const
{
    QList<int> ports = m_settings.allowLocalPorts + Upstreams(m_host, m_settings).ports();
    ports << QUrl(m_judgeUrl).port(80) << 443;
    for (const Entry &entry : m_settings.deniedDomains) {
        if (const Result<HostRule> rule = HostRule::parse(entry); rule && rule->target.port != 0)
            ports << rule->target.port;
    }
    return ports;
}

QStringList LocalAccess::namedSockets() const
{
    QStringList paths;
    for (const Entry &entry : m_settings.allowUnixSockets) {
        for (const QString &path : expandGlob(entry.text, m_host.home, m_workspace).valueOr({}).paths)
            paths << realPath(path);
    }
    return paths;
}

void LocalAccess::shareAgentSocket(QProcessEnvironment &environment) const
{
    const QString agent = m_host.environment.value("SSH_AUTH_SOCK");
    if ((listsSockets() || m_settings.allowAllUnixSockets) && agent.startsWith(u'/') && allowSocket(realPath(agent)))
        environment.insert("SSH_AUTH_SOCK", agent);
}

/// A link that a command could have made never widens a grant.
std::optional<QString> LocalAccess::resolveUnlessPlanted(const QString &path) const
{
    const ResolvedPath resolved = resolvePath(path);
    const auto isWritable = [&](const QString &link) { return m_files.judge(link).access == Access::Write; };
    return std::ranges::any_of(resolved.links, isWritable) ? std::nullopt : std::optional(resolved.real);
}

/// Entries are resolved for each connection, so a server may start after the command.
std::optional<Entry> LocalAccess::entryFor(const QString &real) const
{
    for (const Entry &entry : m_settings.allowUnixSockets) {
        for (const QString &path : expandGlob(entry.text, m_host.home, m_workspace).valueOr({}).paths) {
            const std::optional<QString> listed = resolveUnlessPlanted(path);
            if (listed && isWithin(real, *listed) && outranks(*listed, m_files.judge(real)))
                return entry;
        }
    }
    return std::nullopt;
}

} // namespace cordon
