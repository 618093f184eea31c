#include "core/network/proxy.h"

#include "core/credentials/stand_in/stand_in_service.h"
#include "core/network/http_exchange.h"
#include "core/network/lending/lender.h"
#include "core/network/lending/lending_exchange.h"
#include "core/network/socks.h"
#include "core/network/workers.h"

#include <cerrno>
#include <sys/socket.h>

namespace cordon {
namespace {

constexpr const char *tunnelConfirmation = "HTTP/1.1 200 Connection established\r\n\r\n";

socks::Reply socksFailure(const Dialed &dialed)
{
    if (dialed.isRefused)
        return socks::NotAllowed;
    if (dialed.connectError == ECONNREFUSED)
        return socks::ConnectionRefused;
    return dialed.connectError == ENETUNREACH ? socks::NetworkUnreachable : socks::HostUnreachable;
}

class ProxyConnection {
public:
    ProxyConnection(Stream client, const Dialer &dialer, ProxyLimits limits, Lender *lender)
        : m_client(std::move(client)), m_dialer(dialer), m_limits(limits), m_lender(lender)
    {
    }

    void serve(StandInService *standIns)
    {
        if (!m_client.receive(QDeadlineTimer(m_limits.idleTime)))
            return;
        if (m_client.unread().front() == socks::version)
            return serveSocks();
        if (standIns && StandInService::takes(m_client.unread())) {
            const QByteArray received = m_client.consume(m_client.unread().size()).toByteArray();
            standIns->serve({m_client.descriptor(), received, m_client.workers().stopSignal()});
            return m_client.sendAndClose({});
        }
        serveRequests();
    }

private:
    void serveRequests()
    {
        while (m_client.receive(QDeadlineTimer(m_limits.idleTime)) && serveRequest()) {
        }
    }

    /// Where there is a credential to lend, the proxy ends TLS itself and serves the requests inside. The host is
    /// admitted only with the first of them, so that one question can cover it and the credential.
    bool serveInsideTunnel(const Destination &destination, const QByteArray &program, const QByteArray &confirmation)
    {
        const TlsContext certificate =
            m_lender && m_client.unread().isEmpty() ? m_lender->opening(destination, program) : nullptr;
        if (!certificate)
            return false;
        m_tunnel = destination;
        if (!m_client.send(confirmation, QDeadlineTimer(m_limits.headTime)))
            return true;
        if (const Result<> accepted = m_client.acceptTls(certificate, QDeadlineTimer(m_limits.idleTime)))
            serveRequests();
        else if (accepted.error().cause.english().contains(u"alert")) // Otherwise the client only left.
            m_lender->noteFailedHandshake(destination, accepted.error().cause);
        return true;
    }

    void serveSocks()
    {
        const QDeadlineTimer deadline(m_limits.headTime);
        m_client.consume(1);
        const std::optional<QByteArray> methods = socks::readCounted(m_client, deadline);
        if (!methods || !methods->contains(socks::NoAuthentication))
            return rejectSocks(QByteArray(1, socks::version).append(socks::NoMethod));
        m_client.send(QByteArray(1, socks::version).append(socks::NoAuthentication), deadline);
        const std::optional<socks::Packet> request = socks::readPacket(m_client, deadline);
        if (request && request->code != socks::connectCommand)
            return rejectSocks(socks::packet(socks::CommandNotSupported));
        if (!request || !request->destination || request->destination->port == 0)
            return rejectSocks(socks::packet(socks::BadAddress));
        if (serveInsideTunnel(*request->destination, {}, socks::packet(socks::Succeeded)))
            return;
        Dialed dialed = m_dialer.dial(*request->destination, ProxyProtocol::Socks);
        if (!dialed.stream)
            return m_client.sendAndClose(socks::packet(socksFailure(dialed)));
        openTunnel(*dialed.stream, socks::packet(socks::Succeeded));
    }

    void rejectSocks(const QByteArray &reply)
    {
        m_dialer.noteBadRequest(ProxyProtocol::Socks,
                                msg("Network", "The proxy refused a SOCKS request. It takes only TCP connections to a "
                                               "valid host and port, without a password."));
        m_client.sendAndClose(reply);
    }

    void openTunnel(Stream &server, const QByteArray &confirmation)
    {
        if (m_client.send(confirmation, QDeadlineTimer(m_limits.headTime)))
            relay(m_client, server);
    }

    /// Returns whether the connection can take another request.
    bool serveRequest()
    {
        HttpReader reader(HttpReader::Kind::Request);
        const QDeadlineTimer deadline(m_limits.headTime);
        if (!reader.readHead(m_client, deadline))
            return rejectUnread(reader, deadline);
        if (usesUnknownCoding(reader.head())) {
            return reject(HttpStatus::NotImplemented,
                          msg("Network", "The proxy refused a request with a transfer coding other than chunked."));
        }
        const Result<ProxyRequest> request =
            m_tunnel ? ProxyRequest::inTunnel(reader.head(), *m_tunnel) : ProxyRequest::from(reader.head());
        if (!request)
            return reject(HttpStatus::BadRequest, request.error().message());
        if (request->isTunnel() &&
            serveInsideTunnel(request->destination, request->head.values("User-Agent").value(0), tunnelConfirmation))
            return false;
        if (std::optional<LentCredential> credential = m_lender ? m_lender->credentialFor(*request) : std::nullopt)
            return LendingExchange(*m_lender, std::move(*credential), *request, reader, m_client, m_lentServer).run();

        const bool isReused = !request->isTunnel() && request->protocol() == m_protocol &&
                              request->destination == m_destination && m_dialer.stillAllows(m_destination) &&
                              isServerQuiet();
        if (!isReused) {
            m_destination = request->destination;
            m_protocol = request->protocol();
            m_server = m_dialer.dial(m_destination, m_protocol);
        }
        if (!m_server.stream) {
            const QString problem = m_server.problem.english();
            return m_server.isRefused ? answer(HttpStatus::Forbidden, "Blocked by Cordon network policy: " + problem)
                                      : answer(HttpStatus::BadGateway, problem);
        }
        if (!request->isTunnel())
            return forward(*request, reader, *m_server.stream, isReused);
        openTunnel(*m_server.stream, tunnelConfirmation);
        return false;
    }

    bool forward(const ProxyRequest &request, HttpReader &reader, Stream &server, bool isReused)
    {
        switch (HttpExchange(request, reader).run(m_client, server, m_server.forwarder)) {
        case HttpExchange::Outcome::KeepAlive:
            return true;
        case HttpExchange::Outcome::Upgraded:
            relay(m_client, server);
            return false;
        case HttpExchange::Outcome::BadRequest:
            return rejectUnread(reader, QDeadlineTimer::Forever);
        case HttpExchange::Outcome::NoResponse:
            // A server may close an idle connection just as it is used. Clients retry if they see the same.
            if (isReused)
                break;
            return answer(HttpStatus::BadGateway,
                          msg("Network", "%1 sent no valid HTTP response.").arg(m_destination.text()).english());
        case HttpExchange::Outcome::Broken:
            server.reset();
            m_client.reset();
            return false;
        case HttpExchange::Outcome::Close:
            break;
        }
        m_server = {};
        m_client.sendAndClose({});
        return false;
    }

    [[nodiscard]] bool isServerQuiet()
    {
        return m_server.stream && !m_server.stream->receiveNow() && !m_server.stream->hasEnded();
    }

    bool rejectUnread(const HttpReader &reader, QDeadlineTimer deadline)
    {
        if (reader.state() == HttpReader::State::Oversized) {
            return reject(HttpStatus::HeadTooLarge,
                          msg("Network", "The proxy refused a request whose header is larger than %1 KiB.")
                              .arg(HttpReader::maxHeadSize / 1024));
        }
        if (reader.hasFailed())
            return reject(HttpStatus::BadRequest,
                          msg("Network", "The proxy refused a request that is not valid HTTP."));
        return deadline.hasExpired() &&
               reject(HttpStatus::RequestTimeout,
                      msg("Network", "The proxy refused a request whose header came too slowly."));
    }

    bool reject(HttpStatus status, const Message &reason)
    {
        m_dialer.noteBadRequest(ProxyProtocol::Http, reason);
        return answer(status, reason.english());
    }

    bool answer(HttpStatus status, const QString &text)
    {
        m_server = {};
        m_client.sendAndClose(plainResponse(status, text));
        return false;
    }

    Stream m_client;
    const Dialer &m_dialer;
    ProxyLimits m_limits;
    Lender *m_lender;
    std::optional<Destination> m_tunnel; ///< Set once a tunnel has been opened.
    ServerLink m_lentServer;
    Destination m_destination;
    ProxyProtocol m_protocol = ProxyProtocol::Http;
    Dialed m_server;
};

void turnAwayFromProxy(int client, const Dialer &dialer)
{
    const Message reason = msg("Network", "The proxy refused a connection, because too many are open.");
    dialer.noteBadRequest(ProxyProtocol::Http, reason);
    const QByteArray response = plainResponse(HttpStatus::ServiceUnavailable, reason.english());
    ::send(client, response.data(), response.size(), MSG_NOSIGNAL);
}

} // namespace

void serveProxy(UniqueFd listener, Workers &workers, const Dialer &dialer, ProxyLimits limits, StandInService *standIns,
                Lender *lender)
{
    const auto serve = [&workers, &dialer, limits, standIns, lender](UniqueFd client) {
        ProxyConnection(Stream(std::move(client), workers), dialer, limits, lender).serve(standIns);
    };
    const auto turnAway = [&dialer](int client) { turnAwayFromProxy(client, dialer); };
    workers.start(listener,
                  [&workers, serve, turnAway](UniqueFd own) { workers.acceptAll(own.get(), serve, turnAway); });
}

void serveProxyClient(UniqueFd client, Workers &workers, const Dialer &dialer, StandInService *standIns, Lender *lender)
{
    const auto serve = [&workers, &dialer, standIns, lender](UniqueFd own) {
        ProxyConnection(Stream(std::move(own), workers), dialer, {}, lender).serve(standIns);
    };
    if (!workers.start(client, serve))
        turnAwayFromProxy(client.get(), dialer);
}

} // namespace cordon
