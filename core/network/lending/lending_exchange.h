#pragma once

#include "core/credentials/credential_gate.h"
#include "core/credentials/http/lent_credential.h"
#include "core/credentials/http/request_act.h"
#include "core/network/dialer.h"
#include "core/network/host_gate.h"
#include "core/network/lending/reply.h"

namespace cordon {

class HeldPush;
class Lender;

/// A connection to a server, which later requests of the same client may use again.
struct ServerLink {
    Destination destination;
    ProxyProtocol protocol = ProxyProtocol::Http;
    Dialed dialed;
};

/// Carries one request for which there is a credential: reads its act, tries without the credential where that may
/// do, has the act decided, and sends the request with the value.
class LendingExchange {
public:
    /// `reader` has read the head of `request` from `client`.
    LendingExchange(Lender &lender, LentCredential credential, const ProxyRequest &request, HttpReader &reader,
                    Stream &client, ServerLink &server);
    ~LendingExchange();
    Q_DISABLE_COPY_MOVE(LendingExchange)

    /// Returns whether the client's connection can take another request; otherwise it has been closed.
    [[nodiscard]] bool run();

private:
    [[nodiscard]] std::optional<QByteArray> nextOfBody();
    [[nodiscard]] Result<> readAct();
    [[nodiscard]] Result<> holdPush();
    [[nodiscard]] const Lending &decision();
    [[nodiscard]] bool canBeRepeated() const { return m_push || m_web.isBodyWhole; }

    [[nodiscard]] bool tryWithoutCredential();
    [[nodiscard]] bool sendWithCredential(bool remembersNeed);
    [[nodiscard]] Result<> send(HttpHead head, const Admission &admission);
    [[nodiscard]] bool sendBody(Stream &server);
    [[nodiscard]] bool passOn(const QByteArrayList &spellings);
    void releaseServer();
    void note(const Message &cause);
    bool refuse(const Message &reason);
    bool fail(const Message &reason);

    Lender &m_lender;
    const LentCredential m_credential;
    const ProxyRequest &m_request;
    HttpReader &m_reader;
    Stream &m_client;
    ServerLink &m_server;
    WebRequest m_web;
    RequestAct m_found;
    std::unique_ptr<HeldPush> m_push;
    std::optional<Lending> m_decision;
    std::unique_ptr<ServerReply> m_reply;
};

} // namespace cordon
