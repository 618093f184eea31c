#include "core/base/files.h"
#include "core/network/http_request.h"
#include "core/network/socks.h"
#include "core/network/stream.h"
#include "core/network/workers.h"
#include "tests/fuzz/targets/target.h"

#include <array>
#include <sys/socket.h>

namespace cordon::fuzz {
namespace {

QByteArrayList proxySeeds()
{
    return {"CONNECT a.example:443 HTTP/1.1\r\nHost: a.example\r\n\r\n",
            "CONNECT [::ffff:10.0.0.1]:22 HTTP/1.0\r\n\r\n",
            "GET http://u:p@A.example.:8080/x?y#z HTTP/1.1\r\nHost: b.example\r\nConnection: close, x\r\nX: 1\r\n\r\n",
            "POST http://0x7f.1/ HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhi\r\n0\r\nT: 1\r\n\r\n",
            "PUT http://xn--e1a.example HTTP/1.0\r\nContent-Length: 2\r\nUpgrade: h2c\r\n\r\nhi",
            "\r\nQUERY https://a.example/ HTTP/1.1\nTE: trailers\nX: folded\r\n over\n\n",
            "HTTP/1.1 200\r\nTransfer-Encoding: chunked\r\n\r\n1;a=\"b\"\r\nx\r\n0\r\n\r\n",
            "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi",
            socks::packet(socks::connectCommand, {"a.example", 443}),
            socks::packet(socks::connectCommand, {"192.0.2.1", 80}),
            socks::packet(socks::connectCommand, {"2001:db8::1", 22})};
}

// A peer that has sent these bytes and left.
Stream streamOf(const QByteArray &bytes)
{
    static const Workers workers;
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        qFatal("Cannot create a socket pair.");
    const UniqueFd peer(ends[1]);
    std::ignore = writeAll(peer.get(), bytes.left(100'000));
    return {UniqueFd(ends[0]), workers};
}

std::optional<HttpHead> wholeHeadOf(const QByteArray &bytes, HttpReader::Kind kind)
{
    Stream stream = streamOf(bytes);
    HttpReader reader(kind);
    if (!reader.readHead(stream, QDeadlineTimer::Forever))
        return std::nullopt;
    while (reader.state() == HttpReader::State::InBody && stream.receive(QDeadlineTimer::Forever))
        reader.advance(stream);
    return reader.head();
}

bool readsBack(const Destination &destination)
{
    return Destination::parse(destination.text()) == destination;
}

QString checkProxy(const QByteArray &input)
{
    Stream stream = streamOf(input);
    const std::optional<socks::Packet> packet = socks::readPacket(stream, QDeadlineTimer::Forever);
    if (packet && packet->destination && !readsBack(*packet->destination))
        return "a SOCKS destination has two spellings: " + packet->destination->text();

    std::ignore = wholeHeadOf(input, HttpReader::Kind::Response);
    const std::optional<HttpHead> head = wholeHeadOf(input, HttpReader::Kind::Request);
    const Result<ProxyRequest> request = head ? ProxyRequest::from(*head) : Error();
    if (!request)
        return {};
    if (!readsBack(request->destination))
        return "an HTTP destination has two spellings: " + request->destination.text();
    if (request->isTunnel())
        return {};

    const QByteArray sent = request->forwardedHead(std::nullopt);
    if (sent.indexOf("\r\n\r\n") != sent.size() - 4 || sent.count('\n') != sent.count("\r\n"))
        return "the forwarded head can end in two places";
    const std::optional<HttpHead> seen = wholeHeadOf(sent, HttpReader::Kind::Request);
    if (!seen)
        return {}; // A server refuses it too.
    const QByteArrayList hosts = seen->values("Host");
    if (hosts.size() != 1 ||
        Destination::parse(QString::fromLatin1(hosts[0]), request->defaultPort()) != request->destination)
        return "the server sees another host than the one that was checked";
    const bool isFramedAlike = seen->values("Content-Length") == head->values("Content-Length") &&
                               seen->values("Transfer-Encoding") == head->values("Transfer-Encoding");
    return isFramedAlike ? QString() : "the server sees another end of the body";
}

} // namespace

Target proxyTarget()
{
    return {"proxy", proxySeeds, checkProxy};
}

} // namespace cordon::fuzz
