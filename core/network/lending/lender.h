#pragma once

#include "core/credentials/credential_act.h"
#include "core/credentials/http/http_credentials.h"
#include "core/network/lending/authority.h"

#include <QSet>

namespace cordon {

class CredentialGate;
class Dialer;
class HeldPush;
class HostGate;
struct ProxyRequest;
struct PushAct;

/// Knows for which connections and requests of one run the proxy has a credential to lend. All others pass it by.
class Lender {
public:
    Lender(CredentialGate &gate, HostGate &hosts, Dialer &dialer, FilePolicy files, int stopSignal);

    /// Finds the user's credentials, and returns what the sandbox needs, with new files in `folder`. Call it before the
    /// command starts; any thread may call the rest.
    [[nodiscard]] LendingSetup setUp(const QString &folder);

    /// The certificate with which to open a tunnel. It is null for one that stays closed. `program` is the User-Agent
    /// of the request for it.
    [[nodiscard]] TlsContext opening(const Destination &destination, const QByteArray &program);
    void noteFailedHandshake(const Destination &destination, const Message &cause);
    /// The credential that the request asks for, or that git would have been given for it outside.
    [[nodiscard]] std::optional<LentCredential> credentialFor(const ProxyRequest &request);
    [[nodiscard]] Result<QByteArray> valueOf(const LentCredential &credential, bool isStale = false);
    [[nodiscard]] Result<PushAct> examine(HeldPush &push) const;

    /// Whether the server has refused such an act without a credential, earlier in this run.
    [[nodiscard]] bool needsCredential(const CredentialAct &act) const;
    void noteNeed(const CredentialAct &act);

    [[nodiscard]] CredentialGate &gate() const { return m_gate; }
    [[nodiscard]] HostGate &hosts() const { return m_hosts; }
    [[nodiscard]] const Dialer &dialer() const { return m_dialer; }

private:
    [[nodiscard]] bool hasCredentialFor(const Destination &destination, const QByteArray &program);
    [[nodiscard]] bool mayBeLfs(const Destination &destination) const;
    [[nodiscard]] bool isRefused(const Destination &destination) const;

    CredentialGate &m_gate;
    HostGate &m_hosts;
    Dialer &m_dialer;
    FilePolicy m_files;
    int m_stopSignal;
    ProxyAuthority m_authority;
    std::unique_ptr<HttpCredentials> m_credentials; ///< Null if there is nothing to lend.
    mutable std::mutex m_mutex;
    QSet<QString> m_gitHosts;
    QSet<QString> m_needs;
};

} // namespace cordon
