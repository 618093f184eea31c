#include "core/network/lending/reply.h"

#include "core/credentials/git_push_reader.h"
#include "core/secrets/masker.h"

namespace cordon {

ServerReply::ServerReply(Stream &server, const HttpHead &request)
    : m_server(server), m_request(request),
      m_reader(request.method == "HEAD" ? HttpReader::Kind::ResponseWithoutBody : HttpReader::Kind::Response)
{
    m_reader.keepBody();
}

std::unique_ptr<ServerReply> ServerReply::receive(Stream &server, const HttpHead &request)
{
    for (;;) {
        std::unique_ptr<ServerReply> reply(new ServerReply(server, request));
        if (!reply->m_reader.readHead(server, QDeadlineTimer::Forever) || reply->status() == 101)
            return nullptr;
        reply->m_hasBody = reply->m_reader.state() == HttpReader::State::InBody;
        if (reply->status() >= 200)
            return reply;
    }
}

bool ServerReply::isCompressed() const
{
    const HttpHead &head = m_reader.head();
    const QByteArrayList plain{"", "identity", "chunked"};
    return m_hasBody && !(plain.contains(head.values("Content-Encoding").join(',').toLower()) &&
                          plain.contains(head.values("Transfer-Encoding").join(',').toLower()));
}

bool ServerReply::leavesConnectionOpen() const
{
    return m_reader.state() == HttpReader::State::Complete && m_reader.head().keepsAlive;
}

bool ServerReply::isWhole() const
{
    const HttpHead &head = m_reader.head();
    const bool endsWithConnection =
        head.values("Content-Length").isEmpty() && head.values("Transfer-Encoding").isEmpty();
    return m_reader.state() == HttpReader::State::Complete ||
           (endsWithConnection && m_server.hasEnded() && !m_server.wasReset());
}

std::optional<QByteArray> ServerReply::nextPiece(QDeadlineTimer deadline)
{
    if (m_reader.state() != HttpReader::State::InBody || !m_server.receive(deadline))
        return std::nullopt;
    m_reader.advance(m_server);
    return m_reader.takeBody();
}

void ServerReply::discard()
{
    const QDeadlineTimer deadline(1000);
    while (m_reader.head().keepsAlive && !deadline.hasExpired() && nextPiece(deadline)) {
    }
}

QByteArray ServerReply::headForClient(bool isLent, bool keepsLength) const
{
    HttpHead head = m_reader.head();
    head.remove({"connection", "keep-alive", "transfer-encoding", "trailer", "alt-svc"});
    if (isLent) // A cookie for the user's session would be a credential too.
        head.remove({"set-cookie"});
    if (!keepsLength) {
        head.remove({"content-length"});
        if (m_request.isHttp11)
            head.fields.emplaceBack("Transfer-Encoding", "chunked");
    }
    if (!m_request.isHttp11 || !m_request.keepsAlive)
        head.fields.emplaceBack("Connection", "close");
    QByteArray text = "HTTP/1.1 " + QByteArray::number(head.status) + ' ' + head.reason + "\r\n";
    for (const auto &[name, value] : std::as_const(head.fields))
        text += name + ": " + value + "\r\n";
    return text + "\r\n";
}

bool ServerReply::passOn(Stream &client, const QByteArrayList &spellings, bool isPushListing)
{
    QList<Secret> secrets;
    for (const QByteArray &spelling : spellings)
        secrets << Secret{"CREDENTIAL", spelling};
    const MaskSet masks(secrets);
    Masker masker;
    const bool isLent = !spellings.isEmpty();
    const HttpHead &head = m_reader.head();
    const bool keepsLength = !m_hasBody || (!isLent && !isPushListing && !head.values("Content-Length").isEmpty());
    const bool isChunked = !keepsLength && m_request.isHttp11;
    const auto send = [&](QByteArrayView bytes) {
        return client.send(isChunked ? QByteArrayView(asChunk(bytes)) : bytes, QDeadlineTimer::Forever);
    };

    bool isSent = client.send(masks.masked(headForClient(isLent, keepsLength)), QDeadlineTimer::Forever);
    std::optional<QByteArray> piece = QByteArray();
    if (isPushListing) {
        constexpr qsizetype twoPackets = 128 << 10;
        QByteArray start;
        while (start.size() < twoPackets && (piece = nextPiece(QDeadlineTimer::Forever)))
            start += *piece;
        piece = askingForWholePacks(start);
    }
    while (piece) {
        isSent = isSent && send(isLent ? masker.feed(masks, *piece) : QByteArrayView(*piece));
        piece = isSent ? nextPiece(QDeadlineTimer::Forever) : std::nullopt;
    }
    // What a broken reply ends with may be most of the value, so it is held back for good.
    if (!isSent || !isWhole() || !send(masker.finish(masks)) ||
        (isChunked && !client.send("0\r\n\r\n", QDeadlineTimer::Forever))) {
        client.reset();
        return false;
    }
    if (m_request.isHttp11 && m_request.keepsAlive)
        return true;
    client.sendAndClose({});
    return false;
}

} // namespace cordon
