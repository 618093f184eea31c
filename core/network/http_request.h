#pragma once

#include "core/network/http_reader.h"
#include "core/network/upstream.h"

namespace cordon {

/// The statuses with which the proxy itself answers.
enum class HttpStatus {
    BadRequest = 400,
    Forbidden = 403,
    RequestTimeout = 408,
    HeadTooLarge = 431,
    NotImplemented = 501,
    BadGateway = 502,
    ServiceUnavailable = 503,
};

/// A request to the proxy that can be read in only one way.
struct ProxyRequest {
    HttpHead head;
    Destination destination;
    QByteArray path; ///< It includes the query, and is empty for CONNECT.
    bool isChunked = false;
    bool isSecure = false; ///< The address starts with https://, so the proxy makes the TLS connection.

    static Result<ProxyRequest> from(const HttpHead &head);
    /// For a request inside a tunnel that the proxy has opened. It can go nowhere else.
    static Result<ProxyRequest> inTunnel(HttpHead head, const Destination &tunnel);

    [[nodiscard]] bool isTunnel() const { return head.method == "CONNECT"; }
    [[nodiscard]] ProxyProtocol protocol() const;
    [[nodiscard]] int defaultPort() const { return isSecure ? 443 : 80; }
    [[nodiscard]] bool asksToUpgrade() const { return !head.values("Upgrade").isEmpty(); }
    /// The head to send on. It is written afresh, with the destination that was checked as its Host, so that no server
    /// behind Cordon can see another request in it.
    [[nodiscard]] QByteArray forwardedHead(const std::optional<Upstream> &forwarder) const;
};

/// Whether the body is validly chunked, but on top of another transfer coding, which the proxy does not carry.
[[nodiscard]] bool usesUnknownCoding(const HttpHead &head);

/// The bytes in the framing of one chunk. There are none for no bytes, since an empty chunk ends a body.
[[nodiscard]] QByteArray asChunk(QByteArrayView bytes);

/// A whole response with a plain-text body, after which the connection closes.
[[nodiscard]] QByteArray plainResponse(HttpStatus status, const QString &text);

} // namespace cordon
