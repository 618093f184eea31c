#pragma once

#include "core/base/result.h"

#include <QDeadlineTimer>
#include <memory>
#include <optional>
#include <sys/types.h>

class QSslSocket;

namespace cordon {

class Workers;

/// The client's side of TLS on a connected socket. It needs no event loop, and belongs to the thread that made it. Qt
/// loads its TLS library when the first one is made, so a run that never needs one pays nothing.
class TlsClient {
public:
    /// The caller keeps `socket`, and waits on it whenever a call fails with EAGAIN.
    explicit TlsClient(int socket);
    ~TlsClient();
    Q_DISABLE_COPY_MOVE(TlsClient)

    /// Succeeds only if the server has a certificate for `host` that this machine trusts.
    Result<> handshake(const QString &host, const Workers &workers, QDeadlineTimer deadline);
    /// Works like recv(). An end without TLS's closing message is ECONNRESET, because data may be missing.
    ssize_t receive(char *buffer, qsizetype size);
    /// Works like send(). After EAGAIN, the next call must offer the same bytes.
    ssize_t send(QByteArrayView bytes);

private:
    int m_socket;
    qsizetype m_beingSent = 0;
    bool m_isClosedCleanly = false;
    std::optional<QString> m_failure;
    std::unique_ptr<QSslSocket> m_tls; // It comes last because its signals write to the members above.
};

} // namespace cordon
