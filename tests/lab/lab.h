#pragma once

#include "core/network/stream.h"
#include "core/network/workers.h"

#include <QString>
#include <atomic>

/// This program moves into a network namespace of its own as it starts, so that nothing it does can reach another
/// machine or another program's server. There, every address below is a loopback address, and /etc/hosts is:
///
///     203.0.113.10  allowed.test other.test api.allowed.test xn--bcher-kva.test
///     10.9.8.7      intranet.allowed.test mixed.allowed.test
///     203.0.113.11  mixed.allowed.test
namespace cordon::test {

/// A server on threads of its own, on every IPv4 address unless one is given.
class Server {
public:
    explicit Server(const std::function<void(Stream &)> &serve, const QString &address = "0.0.0.0", int port = 0);

    [[nodiscard]] int port() const { return m_port; }
    [[nodiscard]] int connections() const { return m_connections; }
    /// `text` with each PORT replaced.
    [[nodiscard]] QByteArray at(QByteArray text) const { return text.replace("PORT", QByteArray::number(m_port)); }

private:
    int m_port = 0;
    std::atomic<int> m_connections = 0;
    Workers m_workers;
};

/// Answers each HTTP request with "served " and the request as it arrived.
void serveMirror(Stream &client);
/// Reads to the end of the stream, and only then answers with "got " and those bytes.
void serveAfterEnd(Stream &client);

/// Only ends a test that hangs.
[[nodiscard]] QDeadlineTimer patience();
/// A stream that has ended if nothing listens there.
[[nodiscard]] Stream connectTo(int port, const QString &address = "127.0.0.1");
[[nodiscard]] QByteArray readToEnd(Stream &stream);
/// One whole HTTP response.
[[nodiscard]] QByteArray readResponse(Stream &stream);

} // namespace cordon::test
