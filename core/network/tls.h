#pragma once

#include "core/base/destination.h"
#include "core/base/result.h"

#include <QDeadlineTimer>
#include <memory>
#include <mutex>
#include <sys/types.h>

struct ssl_ctx_st;
struct ssl_st;

namespace cordon {

class Workers;
struct OpenSsl;

/// What one side brings to its connections: the authorities that it trusts, or its certificate.
using TlsContext = std::shared_ptr<ssl_ctx_st>;

/// A context with the settings that both sides share.
[[nodiscard]] Result<TlsContext> newTlsContext();

/// The authorities against which servers are verified: the system's, and those in the user's files and folders. Nothing
/// is read until the first connection. Threads may share it.
class TlsTrust {
public:
    /// Before the first connection.
    void add(const QStringList &paths) { m_paths << paths; }
    [[nodiscard]] Result<TlsContext> context() const;

private:
    QStringList m_paths;
    mutable std::mutex m_mutex;
    mutable TlsContext m_context;
};

/// TLS on a connected socket that does not block. The caller keeps the socket, and waits on it whenever a call fails
/// with EAGAIN.
class TlsSession {
public:
    TlsSession(int socket, const TlsContext &context);

    /// Succeeds only if the server has a trusted certificate for the destination. An error is only the cause.
    Result<> connect(const Destination &server, const Workers &workers, QDeadlineTimer deadline);
    Result<> accept(const Workers &workers, QDeadlineTimer deadline);
    /// Works like recv(). If a server ends without TLS's closing message, that is ECONNRESET: data may be missing.
    ssize_t receive(char *buffer, qsizetype size);
    /// Works like send(). After EAGAIN, the next call must offer the same bytes.
    ssize_t send(QByteArrayView bytes);
    /// Sends the closing message.
    void endSending();

private:
    Result<> handshake(const Workers &workers, QDeadlineTimer deadline);

    const OpenSsl &m_library;
    int m_socket;
    std::unique_ptr<ssl_st, void (*)(ssl_st *)> m_ssl;
    bool m_hasEnded = false;
    bool m_hasFailed = false;
};

} // namespace cordon
