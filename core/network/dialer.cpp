#include "core/network/dialer.h"

#include "core/network/host_gate.h"
#include "core/network/network_log.h"
#include "core/network/sockets.h"

namespace cordon {
namespace {

NetworkVia viaOf(ProxyProtocol protocol)
{
    switch (protocol) {
    case ProxyProtocol::Http:
    case ProxyProtocol::Https:
        return NetworkVia::Http;
    case ProxyProtocol::Connect:
        return NetworkVia::Connect;
    case ProxyProtocol::Socks:
        return NetworkVia::Socks;
    }
    Q_UNREACHABLE();
}

} // namespace

Dialer::Dialer(HostGate &gate, NetworkLog &log, const Workers &workers, Upstreams upstreams)
    : m_gate(gate), m_log(log), m_workers(workers), m_upstreams(std::move(upstreams))
{
}

Dialed Dialer::dial(const Destination &destination, ProxyProtocol protocol) const
{
    return dial(destination, protocol, m_gate.admit(destination));
}

Dialed Dialer::dial(const Destination &destination, ProxyProtocol protocol, const Admission &admission) const
{
    NetworkEvent event{viaOf(protocol),     destination,       admission.verdict.rule,
                       admission.decidedBy, admission.refusal, admission.verdict.canBeListed()};
    const Result<std::optional<Upstream>> upstream = m_upstreams.route(destination, protocol);
    Result<QList<Destination>> addresses = QList<Destination>();
    if (event.reason.isEmpty()) {
        if (!upstream)
            addresses = upstream.error();
        else if (const std::optional<Upstream> &proxy = *upstream)
            addresses = resolve(proxy->server, m_workers, QDeadlineTimer(connectTime));
        else
            addresses = permittedAddresses(admission, event);
    }
    if (!event.reason.isEmpty()) {
        m_log.refuse(event);
        const Message withRemedy =
            msg("Network", "%1 The user can allow it under sandbox.network.allowedDomains.").arg(event.reason);
        return {.problem = event.canBeListed ? withRemedy : event.reason, .isRefused = true};
    }
    if (const Result<> audited = m_log.allow(event); !audited)
        return {.problem = audited.error().message(), .isRefused = true};
    if (!addresses)
        return {.problem = addresses.error().message()};
    return connectVia(*upstream, *addresses, destination, protocol);
}

Message Dialer::refusalOfAddresses(const Destination &destination, const HostVerdict &ofName) const
{
    const Result<QList<Destination>> resolved = resolve(destination, m_workers, QDeadlineTimer(connectTime));
    if (!resolved)
        return resolved.error().message();
    for (const Destination &address : *resolved) {
        if (const HostVerdict verdict = m_gate.rules().decideAddress(address, ofName); !verdict.allows()) {
            m_log.refuse({NetworkVia::Connect, destination, verdict.rule, DecidedBy::Rule,
                          verdict.explanation(destination), verdict.canBeListed()});
            return verdict.explanation(destination);
        }
    }
    return {};
}

bool Dialer::stillAllows(const Destination &destination) const
{
    return m_gate.admit(destination).refusal.isEmpty();
}

void Dialer::noteBadRequest(ProxyProtocol protocol, const Message &reason) const
{
    m_log.refuse({.via = viaOf(protocol), .decidedBy = DecidedBy::Policy, .reason = reason});
}

/// If the rules leave no address, `event` becomes a refusal.
Result<QList<Destination>> Dialer::permittedAddresses(const Admission &admission, NetworkEvent &event) const
{
    Result<QList<Destination>> resolved = resolve(event.destination, m_workers, QDeadlineTimer(connectTime));
    if (!resolved)
        return resolved;
    QList<Destination> permitted;
    std::optional<HostVerdict> refusal;
    for (const Destination &address : std::as_const(*resolved)) {
        if (const HostVerdict verdict = m_gate.rules().decideAddress(address, admission.verdict); verdict.allows())
            permitted << address;
        else
            refusal = verdict;
    }
    if (permitted.isEmpty() && refusal) {
        event.rule = refusal->rule;
        event.canBeListed = refusal->canBeListed();
        event.reason = refusal->explanation(event.destination);
    }
    return permitted;
}

Dialed Dialer::connectVia(const std::optional<Upstream> &upstream, const QList<Destination> &addresses,
                          const Destination &destination, ProxyProtocol protocol) const
{
    const QDeadlineTimer deadline(connectTime);
    UniqueFd socket = connectToAny(addresses, m_workers, deadline);
    if (!socket) {
        const int error = errno;
        const Message problem = upstream ? msg("Network", "Cannot connect to the upstream proxy %1: %2")
                                         : msg("Network", "Cannot connect to %1: %2");
        return {.problem = problem.arg((upstream ? upstream->server : destination).text()).arg(qt_error_string(error)),
                .connectError = upstream ? 0 : error};
    }
    Stream stream(std::move(socket), m_workers);
    if (upstream && upstream->kind == Upstream::Kind::Http && protocol == ProxyProtocol::Http)
        return {std::move(stream), upstream};
    if (const Result<> opened = upstream ? upstream->openTunnel(stream, destination, deadline) : Result<>(); !opened)
        return {.problem = opened.error().message()};
    if (protocol == ProxyProtocol::Https) {
        if (const Result<> secured = stream.startTls(destination, m_trust, deadline); !secured)
            return {.problem = secured.error().message()};
    }
    return {std::move(stream)};
}

} // namespace cordon
