#include "core/network/http_request.h"

#include "core/base/text.h"

#include <algorithm>

namespace cordon {
namespace {

/// Beast also takes a list of equal numbers, such as "1, 1", which a server might read differently.
bool isOneLength(const QByteArrayList &lengths)
{
    return lengths.size() == 1 && std::ranges::all_of(lengths[0], [](char c) { return c >= '0' && c <= '9'; });
}

const char *reasonPhrase(HttpStatus status)
{
    switch (status) {
    case HttpStatus::BadRequest:
        return "Bad Request";
    case HttpStatus::Forbidden:
        return "Forbidden";
    case HttpStatus::RequestTimeout:
        return "Request Timeout";
    case HttpStatus::HeadTooLarge:
        return "Request Header Fields Too Large";
    case HttpStatus::NotImplemented:
        return "Not Implemented";
    case HttpStatus::BadGateway:
        return "Bad Gateway";
    case HttpStatus::ServiceUnavailable:
        return "Service Unavailable";
    }
    Q_UNREACHABLE();
}

} // namespace

bool usesUnknownCoding(const HttpHead &head)
{
    const QByteArrayList codings = head.values("Transfer-Encoding").join(',').toLower().split(',');
    return codings.size() > 1 && codings.last().trimmed() == "chunked";
}

Result<ProxyRequest> ProxyRequest::from(const HttpHead &head)
{
    const QByteArrayList codings = head.values("Transfer-Encoding");
    const bool isChunked = head.isHttp11 && codings.join(',').toLower() == "chunked";
    const QByteArrayList lengths = head.values("Content-Length");
    const bool hasOneFraming =
        codings.isEmpty() ? lengths.isEmpty() || isOneLength(lengths) : isChunked && lengths.isEmpty();
    if (!hasOneFraming)
        return Error{msg("Network", "The proxy refused a request whose header can be read in more than one way.")};

    ProxyRequest request{.head = head, .isChunked = isChunked};
    QByteArray authority = head.target;
    if (!request.isTunnel()) {
        request.isSecure = head.target.left(6).toLower() == "https:";
        const QByteArray scheme = request.isSecure ? "https://" : "http://";
        if (head.target.left(scheme.size()).toLower() != scheme)
            return Error{
                msg("Network", "The proxy takes a whole http:// or https:// address, or CONNECT for anything else.")};
        const QByteArray rest = head.target.mid(scheme.size()).split('#').first();
        authority = rest.left(std::ranges::find_first_of(rest, std::string_view("/?")) - rest.begin());
        request.path = rest.mid(authority.size());
        if (!request.path.startsWith('/'))
            request.path.prepend('/');
        authority.remove(0, authority.lastIndexOf('@') + 1);
    }
    const auto destination =
        Destination::parse(QString::fromUtf8(authority), request.isTunnel() ? 0 : request.defaultPort());
    if (!destination || destination->port == 0) {
        return Error{msg("Network", "The proxy refused \"%1\", which is not a valid host and port.")
                         .arg(QString::fromUtf8(authority.left(300)))};
    }
    request.destination = *destination;
    return request;
}

Result<ProxyRequest> ProxyRequest::inTunnel(HttpHead head, const Destination &tunnel)
{
    const auto namesTunnel = [&](const QByteArray &host) {
        const std::optional<Destination> named = Destination::parse(QString::fromUtf8(host), tunnel.port);
        return named == tunnel;
    };
    if (head.method == "CONNECT" || !head.target.startsWith('/') ||
        !std::ranges::all_of(head.values("Host"), namesTunnel))
        return Error{
            msg("Network", "The proxy refused a request for another host inside its tunnel to %1.").arg(tunnel.text())};
    head.target.prepend("https://" + tunnel.text().toLatin1());
    return from(head);
}

ProxyProtocol ProxyRequest::protocol() const
{
    if (isTunnel())
        return ProxyProtocol::Connect;
    return isSecure ? ProxyProtocol::Https : ProxyProtocol::Http;
}

QByteArray ProxyRequest::forwardedHead(const std::optional<Upstream> &forwarder) const
{
    const QByteArray authority =
        Destination{destination.host, destination.port == defaultPort() ? 0 : destination.port}.text().toLatin1();
    QByteArray text = head.method + ' ' + (forwarder ? "http://" + authority + path : path) +
                      (head.isHttp11 ? " HTTP/1.1" : " HTTP/1.0") + "\r\nHost: " + authority + "\r\n";
    QByteArrayList dropped{"host", "connection", "keep-alive", "proxy-connection", "proxy-authorization",
                           "te",   "trailer"};
    for (const QByteArray &option : head.values("Connection").join(',').toLower().split(',')) {
        // Without its framing field, a body would pass for the next request.
        if (!QByteArrayList{"content-length", "transfer-encoding", "upgrade"}.contains(option.trimmed()))
            dropped << option.trimmed();
    }
    std::ranges::sort(dropped);
    for (const auto &[name, value] : head.fields) {
        if (!std::ranges::binary_search(dropped, name.toLower()))
            text += name + ": " + value + "\r\n";
    }
    text += head.isHttp11 ? "Via: 1.1 cordon\r\n" : "Via: 1.0 cordon\r\n";
    if (asksToUpgrade())
        text += "Connection: Upgrade\r\n";
    else if (head.keepsAlive != head.isHttp11)
        text += head.keepsAlive ? "Connection: keep-alive\r\n" : "Connection: close\r\n";
    return text + (forwarder ? forwarder->authorizationField() : QByteArray()) + "\r\n";
}

QByteArray asChunk(QByteArrayView bytes)
{
    QByteArray chunk;
    if (!bytes.isEmpty()) {
        chunk.reserve(bytes.size() + 16);
        chunk.append(QByteArray::number(bytes.size(), 16)).append("\r\n").append(bytes).append("\r\n");
    }
    return chunk;
}

QByteArray plainResponse(HttpStatus status, const QString &text)
{
    const QByteArray body = visible(text).toUtf8() + '\n';
    return "HTTP/1.1 " + QByteArray::number(int(status)) + ' ' + reasonPhrase(status) +
           "\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: " + QByteArray::number(body.size()) +
           "\r\nConnection: close\r\n\r\n" + body;
}

} // namespace cordon
