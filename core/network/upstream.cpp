#include "core/network/upstream.h"

#include "core/network/http_reader.h"
#include "core/network/socks.h"
#include "core/network/stream.h"

#include <QUrl>
#include <algorithm>

namespace cordon {
namespace {

QUrl proxyUrl(const QString &value)
{
    QUrl url(value.contains("://") ? value.trimmed() : "http://" + value.trimmed());
    if (url.port() < 0)
        url.setPort(url.scheme() == u"http" ? 80 : url.scheme() == u"https" ? 443 : 1080);
    return url;
}

/// `no_proxy` has no standard. This reads what curl and Go both do: domains, addresses, subnets, ports and "*".
bool isExempt(const Destination &destination, QString noProxy)
{
    return std::ranges::any_of(noProxy.replace(u',', u' ').split(u' ', Qt::SkipEmptyParts), [&](QString item) {
        if (item == u"*")
            return true;
        if (item.contains(u'/'))
            return destination.address().isInSubnet(QHostAddress::parseSubnet(item));
        item.remove(0, item.startsWith("*.") ? 2 : item.startsWith(u'.') ? 1 : 0);
        const std::optional<Destination> exempt = Destination::parse(item, destination.port);
        return exempt && exempt->port == destination.port && (u'.' + destination.host).endsWith(u'.' + exempt->host);
    });
}

bool greetSocksServer(const Upstream &upstream, Stream &stream, QDeadlineTimer deadline)
{
    QByteArray methods(1, socks::NoAuthentication);
    if (!upstream.user.isEmpty())
        methods.append(socks::Password);
    stream.send(socks::version + socks::counted(methods), deadline);
    const std::optional<QByteArray> choice = stream.read(2, deadline);
    if (!choice || choice->at(1) != socks::Password)
        return choice && choice->at(1) == socks::NoAuthentication;
    stream.send('\1' + socks::counted(upstream.user) + socks::counted(upstream.password), deadline);
    const std::optional<QByteArray> status = stream.read(2, deadline);
    return status && status->at(1) == socks::Succeeded;
}

} // namespace

QByteArray Upstream::authorizationField() const
{
    return user.isEmpty() ? QByteArray() : "Proxy-Authorization: Basic " + (user + ':' + password).toBase64() + "\r\n";
}

Result<> Upstream::openTunnel(Stream &stream, const Destination &destination, QDeadlineTimer deadline) const
{
    std::optional<int> status;
    if (kind == Kind::Http) {
        const QByteArray target = destination.text().toLatin1();
        stream.send("CONNECT " + target + " HTTP/1.1\r\nHost: " + target + "\r\n" + authorizationField() + "\r\n",
                    deadline);
        HttpReader response(HttpReader::Kind::ResponseWithoutBody);
        if (response.readHead(stream, deadline))
            status = response.head().status / 100 == 2 ? 0 : response.head().status;
    } else if (greetSocksServer(*this, stream, deadline)) {
        stream.send(socks::packet(socks::connectCommand, destination), deadline);
        if (const std::optional<socks::Packet> reply = socks::readPacket(stream, deadline))
            status = quint8(reply->code);
    }
    if (!status)
        return Error{msg("Network", "The upstream proxy %1 did not accept the connection.").arg(server.text())};
    if (*status != 0) {
        return Error{msg("Network", "The upstream proxy %1 refused %2 with status %3.")
                         .arg(server.text())
                         .arg(destination.text())
                         .arg(*status)};
    }
    return {};
}

Upstreams::Upstreams(const Host &host, const NetworkSettings &settings)
    : m_environment(host.environment), m_httpPort(settings.httpProxyPort), m_socksPort(settings.socksProxyPort)
{
}

/// The name of the first of these variables that is set, in lower or upper case.
QString Upstreams::firstSet(const QStringList &names) const
{
    for (const QString &name : names) {
        for (const QString &spelling : {name, name.toUpper()}) {
            if (!m_environment.value(spelling).isEmpty())
                return spelling;
        }
    }
    return {};
}

Result<std::optional<Upstream>> Upstreams::route(const Destination &destination, ProxyProtocol protocol) const
{
    if (m_socksPort != 0 && (protocol == ProxyProtocol::Socks || m_httpPort == 0))
        return Upstream{Upstream::Kind::Socks, {"127.0.0.1", m_socksPort}};
    if (m_httpPort != 0)
        return Upstream{Upstream::Kind::Http, {"127.0.0.1", m_httpPort}};

    const QString variable =
        protocol == ProxyProtocol::Socks
            ? firstSet({"all_proxy", "https_proxy"})
            : firstSet({protocol == ProxyProtocol::Http ? "http_proxy" : "https_proxy", "all_proxy"});
    if (variable.isEmpty() || isExempt(destination, m_environment.value(firstSet({"no_proxy"}))))
        return std::nullopt;
    const QUrl url = proxyUrl(m_environment.value(variable));
    const std::optional<Destination> server = Destination::of(url.host(), url.port());
    if (!server || !QStringList{"http", "socks", "socks5", "socks5h"}.contains(url.scheme()))
        return Error{msg("Network", "The variable %1 must hold an http:// or socks5:// address.").arg(variable)};
    return Upstream{url.scheme() == u"http" ? Upstream::Kind::Http : Upstream::Kind::Socks, *server,
                    url.userName().toUtf8(), url.password().toUtf8()};
}

QList<int> Upstreams::ports() const
{
    QList<int> found{m_httpPort, m_socksPort};
    for (const char *name : {"http_proxy", "HTTP_PROXY", "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"}) {
        if (const QString value = m_environment.value(name); !value.isEmpty())
            found << proxyUrl(value).port();
    }
    found.removeIf([](int port) { return port <= 0; });
    return found;
}

} // namespace cordon
