#pragma once

#include "core/audit/log.h"
#include "core/base/destination.h"
#include "core/sandbox/violation.h"
#include "core/settings/settings.h"

#include <QSet>
#include <mutex>

namespace cordon {

/// One attempt to get into or out of the sandbox.
struct NetworkEvent {
    NetworkVia via = NetworkVia::Http;
    Destination destination; ///< Empty for a Unix socket, and for a request that was not understood.
    Entry rule;
    DecidedBy decidedBy = DecidedBy::Rule;
    Message reason;           ///< Set for a refusal.
    bool canBeListed = false; ///< An entry in `allowedDomains`, or for a local port in `allowLocalPorts`, would help.
    QString path;             ///< The file of a Unix socket.

    [[nodiscard]] QString target() const { return path.isEmpty() ? destination.text() : path; }
    [[nodiscard]] Violation violation() const;
};

/// Audits a run's connections, and keeps its refusals for the explanation afterwards. Any thread may call it.
class NetworkLog {
public:
    static constexpr qsizetype maxRefusalsKept = 100;

    NetworkLog(AuditLog audit, QString run) : m_audit(std::move(audit)), m_run(std::move(run)) {}

    /// After an error, the connection must not be made. It has been kept as a refusal.
    Result<> allow(const NetworkEvent &event);
    void refuse(const NetworkEvent &event);
    /// The first refusal of each target, in order. A failed lookup is left out if the program then used the proxy.
    [[nodiscard]] QList<NetworkEvent> refusals() const;

private:
    Result<> append(const NetworkEvent &event, AuditDecision decision) const;
    void keep(const NetworkEvent &event);

    AuditLog m_audit;
    QString m_run;
    mutable std::mutex m_mutex;
    QList<NetworkEvent> m_refusals;
    QSet<QString> m_proxiedHosts;
};

} // namespace cordon
