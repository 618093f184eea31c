#pragma once

#include "core/network/http_reader.h"
#include "core/network/upstream.h"

namespace cordon {

/// A request to the proxy that can be read in only one way.
struct ProxyRequest {
    HttpHead head;
    Destination destination;
    QByteArray path; ///< With its query. Empty for CONNECT.
    bool isChunked = false;

    static Result<ProxyRequest> from(const HttpHead &head);

    [[nodiscard]] bool isTunnel() const { return head.method == "CONNECT"; }
    [[nodiscard]] bool asksToUpgrade() const { return !head.values("Upgrade").isEmpty(); }
    /// The head to send on. It is written afresh, with the destination that was checked as its Host, so that no server
    /// behind Cordon can see another request in it.
    [[nodiscard]] QByteArray forwardedHead(const std::optional<Upstream> &forwarder) const;
};

/// A whole response with a plain-text body, after which the connection closes.
[[nodiscard]] QByteArray plainResponse(int status, const QString &text);

} // namespace cordon
