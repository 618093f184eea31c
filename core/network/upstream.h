#pragma once

#include "core/base/destination.h"
#include "core/base/host.h"
#include "core/settings/settings.h"

#include <QDeadlineTimer>

namespace cordon {

class Stream;

/// How a command spoke to Cordon's proxy. Https is a plain request for an https:// address.
enum class ProxyProtocol { Http, Https, Connect, Socks };

/// A proxy that allowed connections go through after Cordon's own.
struct Upstream {
    enum class Kind { Http, Socks };

    Kind kind = Kind::Http;
    Destination server;
    QByteArray user;
    QByteArray password;

    /// A whole header line, or nothing without credentials.
    [[nodiscard]] QByteArray authorizationField() const;
    /// Asks the proxy at the other end of `stream` for a tunnel.
    Result<> openTunnel(Stream &stream, const Destination &destination, QDeadlineTimer deadline) const;
};

/// The upstream proxies of the settings, else those of the host's variables.
class Upstreams {
public:
    Upstreams(const Host &host, const NetworkSettings &settings);

    /// Nothing for a direct connection. A variable that cannot be used is an error, never a direct connection.
    [[nodiscard]] Result<std::optional<Upstream>> route(const Destination &destination, ProxyProtocol protocol) const;
    /// The ports of all of them. A command that could reach one would bypass the host rules.
    [[nodiscard]] QList<int> ports() const;

private:
    [[nodiscard]] QString firstSet(const QStringList &names) const;

    QProcessEnvironment m_environment;
    int m_httpPort;
    int m_socksPort;
};

} // namespace cordon
