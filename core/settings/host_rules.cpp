#include "core/settings/host_rules.h"

namespace cordon {
namespace {

/// An exact rule is preferred, since it allows more than a wildcard does.
const HostRule *bestHostRule(const QList<HostRule> &rules, const Destination &destination)
{
    const HostRule *best = nullptr;
    for (const HostRule &rule : rules) {
        if (rule.matches(destination) && (!best || rule.kind < best->kind))
            best = &rule;
    }
    return best;
}

} // namespace

Result<HostRule> HostRule::parse(const Entry &entry)
{
    QString text = entry.text.trimmed();
    Kind kind = Kind::Exact;
    if (text.startsWith("*.")) {
        kind = Kind::Subdomains;
        text.remove(0, 2);
    } else if (text == u"*" || text.startsWith("*:")) {
        kind = Kind::Any;
        text.replace(0, 1, "any");
    } else if (text.section(u':', 0, 0).endsWith(u".*")) {
        kind = Kind::AnyEnding;
        text.replace(text.indexOf(u".*"), 2, ".any");
    }
    const std::optional<Destination> target = Destination::parse(text);
    if (!target || (kind != Kind::Exact && !target->address().isNull())) {
        return Error{
            msg("Network", "\"%1\" is not a host, *.domain, * or IP address with an optional :port.").arg(entry.text),
            entry.origin.file};
    }
    return HostRule{entry, kind, *target};
}

bool HostRule::matches(const Destination &destination) const
{
    if (target.port != 0 && target.port != destination.port)
        return false;
    if (kind == Kind::Subdomains)
        return destination.host.endsWith(u'.' + target.host);
    if (kind == Kind::AnyEnding)
        return destination.address().isNull() &&
               destination.host.section(u'.', 0, -2) == target.host.section(u'.', 0, -2);
    return kind == Kind::Any || destination.host == target.host;
}

Message HostVerdict::explanation(const Destination &destination) const
{
    const auto withRule = [&](const Message &sentence) {
        return sentence.arg(destination.text()).arg(rule.text).arg(rule.origin.file);
    };
    switch (reason) {
    case Reason::Listed:
        return withRule(msg("Network", "%1 is allowed by \"%2\" in %3."));
    case Reason::Unlisted:
        return msg("Network", "%1 is not listed, so you are asked.").arg(destination.text());
    case Reason::Denied:
        return withRule(msg("Network", "%1 is denied by \"%2\" in sandbox.network.deniedDomains of %3."));
    case Reason::BrokenDenyRule:
        return withRule(
            msg("Network",
                "%1 is refused like every host until \"%2\" in sandbox.network.deniedDomains of %3 is a valid entry."));
    case Reason::PrivateAddress:
        return withRule(
            msg("Network", "%1 leads to a private address, which the wildcard \"%2\" in %3 does not cover."));
    case Reason::Strict:
        return msg("Network", "%1 is not listed, and sandbox.network.strictAllowlist is on.").arg(destination.text());
    case Reason::ManagedOnly:
        return msg("Network",
                   "%1 is not in the managed settings' sandbox.network.allowedDomains, the only list that counts under allowManagedDomainsOnly.")
            .arg(destination.text());
    case Reason::NetworkOff:
        break;
    }
    return msg("Network", "%1 is out of reach, because sandbox.network.enabled is false.").arg(destination.text());
}

HostRules::HostRules(const NetworkSettings &settings)
    : m_enabled(settings.enabled), m_whenUnlisted(settings.allowManagedDomainsOnly ? HostVerdict::Reason::ManagedOnly
                                                  : settings.strictAllowlist       ? HostVerdict::Reason::Strict
                                                                                   : HostVerdict::Reason::Unlisted)
{
    for (const Entry &entry : settings.allowedDomains) {
        if (const Result<HostRule> rule = HostRule::parse(entry); !rule)
            m_problems << rule.error();
        else if (!settings.allowManagedDomainsOnly || entry.origin.layer == Layer::Managed)
            m_allowed << *rule;
    }
    for (const Entry &entry : settings.deniedDomains) {
        if (const Result<HostRule> rule = HostRule::parse(entry)) {
            m_denied << *rule;
        } else {
            m_problems << rule.error();
            m_brokenDenial = entry;
        }
    }
}

HostVerdict HostRules::decide(const Destination &destination) const
{
    using Reason = HostVerdict::Reason;
    if (!m_enabled)
        return {Reason::NetworkOff};
    if (const HostRule *denied = bestHostRule(m_denied, destination))
        return {Reason::Denied, denied->entry};
    if (m_brokenDenial)
        return {Reason::BrokenDenyRule, *m_brokenDenial};
    const HostRule *allowed = bestHostRule(m_allowed, destination);
    if (!allowed)
        return {m_whenUnlisted};
    const bool isExact = allowed->kind == HostRule::Kind::Exact;
    return {isExact || !destination.isPrivate() ? Reason::Listed : Reason::PrivateAddress, allowed->entry, isExact};
}

HostVerdict HostRules::decideAddress(const Destination &address, const HostVerdict &ofName) const
{
    HostVerdict own = decide(address);
    if (own.reason == HostVerdict::Reason::Denied)
        return own;
    if (ofName.isExact || own.isExact || !address.isPrivate())
        return ofName;
    return {HostVerdict::Reason::PrivateAddress, ofName.rule};
}

} // namespace cordon
