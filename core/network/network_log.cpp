#include "core/network/network_log.h"

#include "core/audit/reason.h"
#include "core/base/json.h"

#include <algorithm>

namespace cordon {

Violation NetworkEvent::violation() const
{
    Message summary = msg("Network", "Blocked: connecting to %1");
    if (via == u"lookup")
        summary = msg("Network", "Blocked: looking up %1");
    else if (via == u"listen")
        summary = msg("Network", "Blocked: sharing %1 with the host");
    Violation violation{ViolationKind::Network, target(),
                        target().isEmpty() ? msg("Network", "Blocked: a request to the proxy") : summary.arg(target()),
                        reason};
    if (canBeListed && via == u"local-port") {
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
    const Result<> written = append(event, "allow");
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
    std::ignore = append(event, "deny"); // The refusal stands whether or not it is on record.
    keep(event);
}

QList<NetworkEvent> NetworkLog::refusals() const
{
    const std::scoped_lock lock(m_mutex);
    QList<NetworkEvent> kept = m_refusals;
    kept.removeIf([&](const NetworkEvent &event) {
        return event.via == u"lookup" && m_proxiedHosts.contains(event.destination.host);
    });
    return kept;
}

Result<> NetworkLog::append(const NetworkEvent &event, const char *decision) const
{
    Json fields{{"run", m_run}, {"decision", decision}, {"via", event.via}, {"decidedBy", event.decidedBy}};
    for (const auto &[key, value] : {std::pair{"host", event.destination.host},
                                     {"path", event.path},
                                     {"rule", event.rule.text},
                                     {"source", event.rule.origin.file}}) {
        if (!value.isEmpty())
            fields[key] = value;
    }
    if (!event.reason.isEmpty())
        putReason(fields, event.reason);
    if (event.destination.port != 0)
        fields["port"] = event.destination.port;
    return m_audit.append("network", fields);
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
