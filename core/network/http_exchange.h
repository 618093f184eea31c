#pragma once

#include "core/network/dialer.h"
#include "core/network/http_request.h"

namespace cordon {

/// Carries one request to a server and its response back. Both move at once, since a server may answer early or want
/// to be asked before it takes a body.
class HttpExchange {
public:
    enum class Outcome {
        KeepAlive,
        Close,
        Upgraded,   ///< Both sides now speak another protocol.
        Broken,     ///< One side failed midway, and an orderly close would tell the other that nothing is missing.
        BadRequest, ///< The body is malformed, and the client has been sent nothing.
        NoResponse, ///< The server gave no valid response, and the client has been sent nothing.
    };

    /// `reader` has read the head of `request`.
    HttpExchange(const ProxyRequest &request, HttpReader &reader) : m_request(request), m_requestReader(reader) {}

    [[nodiscard]] Outcome run(Stream &client, Stream &server, const std::optional<Upstream> &forwarder);

private:
    std::optional<QByteArrayView> nextOfRequest(Stream &client);
    std::optional<QByteArrayView> nextOfResponse(Stream &server);
    void expectResponse();

    const ProxyRequest &m_request;
    HttpReader &m_requestReader;
    std::unique_ptr<HttpReader> m_responseReader;
    QByteArray m_unsentHead;
    QByteArray m_outgoing;
    bool m_hasResponded = false;
};

} // namespace cordon
