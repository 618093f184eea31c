#include "core/network/http_exchange.h"

namespace cordon {
namespace {

constexpr int switchingProtocols = 101;

} // namespace

HttpExchange::Outcome HttpExchange::run(Stream &client, Stream &server, const std::optional<Upstream> &forwarder)
{
    m_unsentHead = m_request.forwardedHead(forwarder);
    expectResponse();
    Flow outward(client, server, [this](Stream &stream) { return nextOfRequest(stream); });
    Flow inward(
        server, client, [this](Stream &stream) { return nextOfResponse(stream); }, Flow::AtEnd::StayOpen);
    Flow::pump(outward, inward,
               [&] { return inward.isFinished() || m_requestReader.hasFailed() || client.wasReset(); });

    if (client.isBroken())
        return Outcome::Broken;
    if (!m_hasResponded)
        return m_requestReader.hasFailed() ? Outcome::BadRequest : Outcome::NoResponse;
    const bool isAnswered = m_responseReader->state() == HttpReader::State::Complete && !inward.hasUnsent();
    if (!isAnswered && (!server.hasEnded() || server.wasReset()))
        return Outcome::Broken;
    const bool isWhole = isAnswered && m_requestReader.state() == HttpReader::State::Complete && !outward.hasUnsent();
    if (isWhole && m_responseReader->head().status == switchingProtocols)
        return m_request.asksToUpgrade() ? Outcome::Upgraded : Outcome::Close;
    return isWhole && m_request.head.keepsAlive && m_responseReader->head().keepsAlive ? Outcome::KeepAlive
                                                                                       : Outcome::Close;
}

std::optional<QByteArrayView> HttpExchange::nextOfRequest(Stream &client)
{
    if (!m_unsentHead.isEmpty())
        return m_outgoing = std::exchange(m_unsentHead, {});
    // The next request stays unread until it has been checked. Until one comes, watch for the client leaving.
    if (m_requestReader.state() == HttpReader::State::Complete)
        return client.unread().isEmpty() ? std::optional(QByteArrayView()) : std::nullopt;
    m_requestReader.advance(client);
    if (m_requestReader.hasFailed())
        return std::nullopt;
    m_outgoing = m_requestReader.takeBody();
    if (m_request.isChunked)
        m_outgoing = asChunk(m_outgoing);
    if (m_request.isChunked && m_requestReader.state() == HttpReader::State::Complete)
        m_outgoing += "0\r\n\r\n";
    return m_outgoing;
}

std::optional<QByteArrayView> HttpExchange::nextOfResponse(Stream &server)
{
    if (m_responseReader->state() == HttpReader::State::Complete) {
        const int status = m_responseReader->head().status;
        if (status / 100 != 1 || status == switchingProtocols)
            return std::nullopt;
        expectResponse();
    }
    const QByteArrayView bytes = m_responseReader->advance(server);
    if (m_responseReader->hasFailed())
        return std::nullopt;
    m_hasResponded |= !bytes.isEmpty();
    return bytes;
}

void HttpExchange::expectResponse()
{
    m_responseReader = std::make_unique<HttpReader>(
        m_request.head.method == "HEAD" ? HttpReader::Kind::ResponseWithoutBody : HttpReader::Kind::Response);
}

} // namespace cordon
