#pragma once

#include "core/base/host.h"
#include "core/network/tls.h"

#include <QHash>

namespace cordon {

/// The authority that signs the certificates which Cordon's proxy shows to commands. Only sandboxes trust it, and its
/// key lies in Cordon's data folder, which none can read. Threads may share it.
class ProxyAuthority {
public:
    explicit ProxyAuthority(const Host &host) : m_file(fileOf(host)) {}

    /// The number in its name is the version of the format: a certificate and a key, in PEM.
    [[nodiscard]] static QString fileOf(const Host &host) { return host.dataFolder + "/authority-1.pem"; }

    /// Its certificate, in PEM. OpenSSL is loaded only if the authority has yet to be made.
    [[nodiscard]] Result<QByteArray> certificate();
    /// For serving as this destination. Call certificate() first.
    [[nodiscard]] Result<TlsContext> contextFor(const Destination &destination);

private:
    QString m_file;
    std::mutex m_mutex;
    QByteArray m_content;
    QHash<QString, TlsContext> m_contexts;
};

} // namespace cordon
