#pragma once

#include "core/network/http_request.h"
#include "core/network/stream.h"

namespace cordon {

/// A server's reply, whose head is looked at before the client gets any of it.
class ServerReply {
public:
    /// Waits for the final head. Null if the server sends no valid one.
    [[nodiscard]] static std::unique_ptr<ServerReply> receive(Stream &server, const HttpHead &request);

    [[nodiscard]] int status() const { return m_reader.head().status; }
    /// Whether its body could hide a value from a search.
    [[nodiscard]] bool isCompressed() const;
    /// Whether it has been read to its end, and the server takes another request.
    [[nodiscard]] bool leavesConnectionOpen() const;

    /// Reads a short body to its end, so that the connection can be used again.
    void discard();
    /// Sends it on, with a mask for each of the `spellings` of a value. Returns whether the client's connection can
    /// take another request; otherwise it has been closed.
    [[nodiscard]] bool passOn(Stream &client, const QByteArrayList &spellings, bool isPushListing);

private:
    ServerReply(Stream &server, const HttpHead &request);
    /// The next bytes of the body, which may be none. Nothing at its end, or if it broke off.
    [[nodiscard]] std::optional<QByteArray> nextPiece(QDeadlineTimer deadline);
    [[nodiscard]] bool isWhole() const;
    [[nodiscard]] QByteArray headForClient(bool isLent, bool keepsLength) const;

    Stream &m_server;
    const HttpHead &m_request;
    HttpReader m_reader;
    bool m_hasBody = false;
};

} // namespace cordon
