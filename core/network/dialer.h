#pragma once

#include "core/network/stream.h"
#include "core/network/upstream.h"

namespace cordon {

class HostGate;
class NetworkLog;
class Workers;
struct Admission;
struct HostVerdict;
struct NetworkEvent;

/// An open connection to a destination, or why there is none.
struct Dialed {
    std::optional<Stream> stream;
    /// Set if the stream ends at an upstream HTTP proxy that takes whole requests.
    std::optional<Upstream> forwarder;
    Message problem;
    bool isRefused = false; ///< The policy refused it, rather than the network.
    int connectError = 0;   ///< The errno of a direct connection that failed.
};

/// The only way out for the proxy: admit, resolve, check the addresses, audit, connect. Any thread may call it.
class Dialer {
public:
    static constexpr std::chrono::seconds connectTime{30};

    Dialer(HostGate &gate, NetworkLog &log, const Workers &workers, Upstreams upstreams);

    /// Before the first connection: more files and folders of authorities against which to verify servers.
    void trust(const QStringList &paths) { m_trust.add(paths); }
    [[nodiscard]] Dialed dial(const Destination &destination, ProxyProtocol protocol) const;
    /// For a destination that was admitted together with the use of a credential.
    [[nodiscard]] Dialed dial(const Destination &destination, ProxyProtocol protocol, const Admission &admission) const;
    /// For a program outside the sandbox that connects by itself. It is empty if every address of the name is
    /// permitted.
    [[nodiscard]] Message refusalOfAddresses(const Destination &destination, const HostVerdict &ofName) const;
    /// Whether a connection that is already open may carry another request.
    [[nodiscard]] bool stillAllows(const Destination &destination) const;
    /// Records a request that never got as far as naming a destination.
    void noteBadRequest(ProxyProtocol protocol, const Message &reason) const;

private:
    [[nodiscard]] Result<QList<Destination>> permittedAddresses(const Admission &admission, NetworkEvent &event) const;
    [[nodiscard]] Dialed connectVia(const std::optional<Upstream> &upstream, const QList<Destination> &addresses,
                                    const Destination &destination, ProxyProtocol protocol) const;

    HostGate &m_gate;
    NetworkLog &m_log;
    const Workers &m_workers;
    Upstreams m_upstreams;
    TlsTrust m_trust;
};

} // namespace cordon
