#include "core/network/run_network.h"

#include "core/network/proxy.h"

#include <QSysInfo>

namespace cordon {

RunNetwork::RunNetwork(const QuestionContext &context, const FilePolicy &files, const AuditLog &audit,
                       const QString &run)
    : m_settings(context.settings.sandbox.network), m_log(audit, run), m_gate(context),
      m_credentials(context, audit, run), m_ports(context),
      m_localAccess(context.host, context.settings, context.session.workspace(), files),
      m_dialer(m_gate, m_log, m_workers, Upstreams(context.host, m_settings)),
      m_lender(m_credentials, m_gate, m_dialer, files, m_workers.stopSignal()),
      m_signing(context.host, context.session.workspace()),
      m_standIns({m_credentials, files, [this](const Destination &destination, const Lending &lending) {
                      return m_dialer.refusalOfAddresses(destination, lending.host);
                  }})
{
}

RunNetwork::~RunNetwork()
{
    finish();
}

int RunNetwork::proxyPort() const
{
    // Above the ports that the kernel hands out, and the same in each run, since build tools hash their environment.
    int port = 61'080;
    while (m_settings.allowLocalPorts.contains(port))
        ++port;
    return m_settings.enabled || m_gate.refusesAll() || m_signing.isWanted() ? port : 0;
}

bool RunNetwork::asksAboutPorts() const
{
    return m_settings.enabled && !m_settings.strictAllowlist && !m_settings.allowManagedDomainsOnly &&
           !m_gate.refusesAll();
}

void RunNetwork::serveProxy(UniqueFd listener)
{
    cordon::serveProxy(std::move(listener), m_workers, m_dialer, {}, &m_standIns, &m_lender);
}

void RunNetwork::serveProxyClient(UniqueFd client)
{
    cordon::serveProxyClient(std::move(client), m_workers, m_dialer, &m_standIns, &m_lender);
}

void RunNetwork::noteBypass(const Destination &destination)
{
    const bool isLookup = destination.port == 0;
    // Programs look up this machine's own name and addresses as a matter of course, and do without.
    const QString ownName = QSysInfo::machineHostName().toLower();
    if (isLookup && (destination.host.endsWith(".arpa") || (destination.host + u'.').startsWith(ownName + u'.')))
        return;
    const HostVerdict verdict = m_gate.rules().decide(destination);
    NetworkEvent event{.via = isLookup ? NetworkVia::Lookup : NetworkVia::Direct,
                       .destination = destination,
                       .decidedBy = DecidedBy::Policy};
    event.canBeListed = verdict.canBeListed();
    event.reason = verdict.allows() || verdict.canBeListed()
                       ? msg("Network", "The program ignored the proxy, which is the only way out of the sandbox. It "
                                        "has to use https_proxy or ALL_PROXY.")
                       : verdict.explanation(destination);
    m_log.refuse(event);
}

QList<Violation> RunNetwork::finish()
{
    m_gate.close();
    m_credentials.close();
    m_ports.close();
    m_workers.stop();
    return violations();
}

QList<Violation> RunNetwork::violations() const
{
    QList<Violation> violations;
    for (const NetworkEvent &refusal : m_log.refusals())
        violations << refusal.violation();
    return violations + m_credentials.violations();
}

} // namespace cordon
