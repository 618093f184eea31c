#include "core/network/network_log.h"

#include "core/base/logging.h"

#include <algorithm>

namespace cordon {

Violation NetworkEvent::violation() const
{
    Message summary = msg("Network", "Blocked: connecting to %1");
    if (via == NetworkVia::Lookup)
        summary = msg("Network", "Blocked: looking up %1");
    else if (via == NetworkVia::Listen)
        summary = msg("Network", "Blocked: sharing %1 with the host");
    Violation violation{ViolationKind::Network, target(),
                        target().isEmpty() ? msg("Network", "Blocked: a request to the proxy") : summary.arg(target()),
                        reason};
    if (canBeListed && via == NetworkVia::LocalPort) {
        violation.key = "sandbox.network.allowLocalPorts";
        violation.value = QString::number(destination.port);
    } else if (canBeListed) {
        violation.key = "sandbox.network.allowedDomains";
        violation.value = destination.text();
    }
    return violation;
}

Result<> NetworkLog::allow(const NetworkEvent &event)
{
    const Result<> written = append(event, AuditDecision::Allow);
    if (written) {
        const std::scoped_lock lock(m_mutex);
        if (m_proxiedHosts.size() < 10'000)
            m_proxiedHosts << event.destination.host;
        return {};
    }
    NetworkEvent refusal = event;
    refusal.reason = msg("Network", "%1 was refused, because the connection could not be audited: %2")
                         .arg(event.target())
                         .arg(written.error().message());
    keep(refusal);
    return Error{refusal.reason};
}

void NetworkLog::refuse(const NetworkEvent &event)
{
    std::ignore = append(event, AuditDecision::Deny); // The refusal stands whether or not it is on record.
    keep(event);
}

QList<NetworkEvent> NetworkLog::refusals() const
{
    const std::scoped_lock lock(m_mutex);
    QList<NetworkEvent> kept = m_refusals;
    kept.removeIf([&](const NetworkEvent &event) {
        return event.via == NetworkVia::Lookup && m_proxiedHosts.contains(event.destination.host);
    });
    return kept;
}

Result<> NetworkLog::append(const NetworkEvent &event, AuditDecision decision) const
{
    qCDebug(logNetwork) << nameOf(decision) << event.target() << "via" << nameOf(event.via) << "decided by"
                        << nameOf(event.decidedBy) << event.rule.text;
    return m_audit.append(NetworkRecord{.run = m_run,
                                        .decision = decision,
                                        .decidedBy = event.decidedBy,
                                        .via = event.via,
                                        .host = event.destination.host,
                                        .port = event.destination.port,
                                        .path = event.path,
                                        .rule = event.rule.text,
                                        .source = event.rule.origin.file,
                                        .reason = event.reason});
}

void NetworkLog::keep(const NetworkEvent &event)
{
    const std::scoped_lock lock(m_mutex);
    const auto isSame = [&](const NetworkEvent &kept) {
        return kept.destination == event.destination && kept.path == event.path;
    };
    if (m_refusals.size() < maxRefusalsKept && std::ranges::none_of(m_refusals, isSame))
        m_refusals << event;
}

} // namespace cordon
