#pragma once

#include "core/credentials/credential_gate.h"
#include "core/credentials/signing/signing_setup.h"
#include "core/credentials/stand_in/stand_in_service.h"
#include "core/network/dialer.h"
#include "core/network/host_gate.h"
#include "core/network/lending/lender.h"
#include "core/network/local_access.h"
#include "core/network/port_gate.h"
#include "core/network/workers.h"

namespace cordon {

/// All that leads out of one sandboxed run. The pipeline owns it, and the backend brings it the sandbox's sockets.
class RunNetwork {
public:
    RunNetwork(const QuestionContext &context, const FilePolicy &files, const AuditLog &audit, const QString &run);
    ~RunNetwork();
    Q_DISABLE_COPY_MOVE(RunNetwork)

    /// Where a sandbox with a loopback of its own should have the proxy. It is 0 if the network is off,
    /// unless the user signs commits, since the request for a signature comes to that port too.
    [[nodiscard]] int proxyPort() const;
    /// Keeps the proxy even with the network off, only to learn where the command wants to go.
    void refuseAllAtProxy(const Message &reason)
    {
        m_gate.refuseAll(reason);
        m_credentials.refuseAll(reason);
    }
    void serveProxy(UniqueFd listener);
    void serveProxyClient(UniqueFd client);
    /// For a program that tried to connect without the proxy or, with port 0, to look up a name.
    void noteBypass(const Destination &destination);

    [[nodiscard]] const LocalAccess &localAccess() const { return m_localAccess; }
    /// Whether a person may be asked about a local port or a container daemon.
    [[nodiscard]] bool asksAboutPorts() const;
    [[nodiscard]] PortGate &ports() { return m_ports; }
    [[nodiscard]] CredentialGate &credentials() { return m_credentials; }
    [[nodiscard]] const Dialer &dialer() const { return m_dialer; }
    [[nodiscard]] const SigningSetup &signing() const { return m_signing; }
    [[nodiscard]] Lender &lender() { return m_lender; }
    [[nodiscard]] NetworkLog &log() { return m_log; }
    [[nodiscard]] Workers &workers() { return m_workers; }

    /// Once the command has ended: withdraws its questions, lets its last bytes out, and says what was refused.
    QList<Violation> finish();
    /// What has been refused so far.
    [[nodiscard]] QList<Violation> violations() const;

private:
    NetworkSettings m_settings;
    NetworkLog m_log;
    HostGate m_gate;
    CredentialGate m_credentials;
    PortGate m_ports;
    LocalAccess m_localAccess;
    Workers m_workers;
    Dialer m_dialer;
    Lender m_lender;
    SigningSetup m_signing;
    StandInService m_standIns;
};

} // namespace cordon
