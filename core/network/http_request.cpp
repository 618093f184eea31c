#include "core/network/http_request.h"

#include "core/base/text.h"

#include <algorithm>
#include <http_parser.h>

namespace cordon {
namespace {

bool isVisibleByte(char byte)
{
    return quint8(byte) > ' ' && byte != '\x7f';
}

/// http-parser lets spaces into names, and does not look at every byte of a value.
bool isCleanField(const std::pair<QByteArray, QByteArray> &field)
{
    return std::ranges::all_of(field.first, isVisibleByte) &&
           std::ranges::all_of(field.second, [](char c) { return isVisibleByte(c) || c == ' ' || c == '\t'; });
}

} // namespace

Result<ProxyRequest> ProxyRequest::from(const HttpHead &head)
{
    const QByteArrayList codings = head.values("Transfer-Encoding");
    const bool isChunked = head.isHttp11 && codings.join(',').toLower() == "chunked";
    const QByteArrayList lengths = head.values("Content-Length");
    const bool hasOneFraming =
        codings.isEmpty() ? lengths.size() <= 1 && !lengths.contains("") : isChunked && lengths.isEmpty();
    if (!hasOneFraming || !std::ranges::all_of(head.fields, isCleanField) ||
        !std::ranges::all_of(head.target, isVisibleByte))
        return Error{msg("Network", "The proxy refused a request whose header can be read in more than one way.")};

    ProxyRequest request{.head = head, .isChunked = isChunked};
    QByteArray authority = head.target;
    if (!request.isTunnel()) {
        const QByteArray scheme = "http://";
        if (head.target.left(scheme.size()).toLower() != scheme)
            return Error{msg("Network", "The proxy takes a whole http:// address, or CONNECT for anything else.")};
        const QByteArray rest = head.target.mid(scheme.size()).split('#').first();
        authority = rest.left(std::ranges::find_first_of(rest, std::string_view("/?")) - rest.begin());
        request.path = rest.mid(authority.size());
        if (!request.path.startsWith('/'))
            request.path.prepend('/');
        authority.remove(0, authority.lastIndexOf('@') + 1);
    }
    const auto destination = Destination::parse(QString::fromUtf8(authority), request.isTunnel() ? 0 : 80);
    if (!destination || destination->port == 0) {
        return Error{msg("Network", "The proxy refused \"%1\", which is not a valid host and port.")
                         .arg(QString::fromUtf8(authority.left(300)))};
    }
    request.destination = *destination;
    return request;
}

QByteArray ProxyRequest::forwardedHead(const std::optional<Upstream> &forwarder) const
{
    const QByteArray authority =
        Destination{destination.host, destination.port == 80 ? 0 : destination.port}.text().toLatin1();
    QByteArray text = head.method + ' ' + (forwarder ? "http://" + authority + path : path) +
                      (head.isHttp11 ? " HTTP/1.1" : " HTTP/1.0") + "\r\nHost: " + authority + "\r\n";
    QByteArrayList dropped{"host", "connection", "keep-alive", "proxy-connection", "proxy-authorization"};
    for (const QByteArray &option : head.values("Connection").join(',').toLower().split(',')) {
        // Without its framing field, a body would pass for the next request.
        if (!QByteArrayList{"content-length", "transfer-encoding", "upgrade"}.contains(option.trimmed()))
            dropped << option.trimmed();
    }
    std::ranges::sort(dropped);
    for (const auto &[name, value] : head.fields) {
        if (!std::ranges::binary_search(dropped, name.toLower()))
            text += name + ": " + value.trimmed() + "\r\n";
    }
    if (asksToUpgrade())
        text += "Connection: Upgrade\r\n";
    else if (head.keepsAlive != head.isHttp11)
        text += head.keepsAlive ? "Connection: keep-alive\r\n" : "Connection: close\r\n";
    return text + (forwarder ? forwarder->authorizationField() : QByteArray()) + "\r\n";
}

QByteArray plainResponse(int status, const QString &text)
{
    const QByteArray body = visible(text).toUtf8() + '\n';
    return "HTTP/1.1 " + QByteArray::number(status) + ' ' + http_status_str(http_status(status)) +
           "\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: " + QByteArray::number(body.size()) +
           "\r\nConnection: close\r\n\r\n" + body;
}

} // namespace cordon
