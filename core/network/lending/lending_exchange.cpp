#include "core/network/lending/lending_exchange.h"

#include "core/credentials/git_push.h"
#include "core/network/lending/lender.h"

namespace cordon {
namespace {

constexpr int unauthorized = 401;
constexpr int forbidden = 403;
constexpr int notFound = 404; // Many servers hide that a private thing exists.

Admission admissionWith(const Lending &decision)
{
    return {decision.host, decision.decidedBy};
}

Error incompleteBody()
{
    return {msg("Network", "The proxy refused a request that is not valid HTTP.")};
}

} // namespace

LendingExchange::LendingExchange(Lender &lender, LentCredential credential, const ProxyRequest &request,
                                 HttpReader &reader, Stream &client, ServerLink &server)
    : m_lender(lender), m_credential(std::move(credential)), m_request(request), m_reader(reader), m_client(client),
      m_server(server), m_web{request.destination, request.head, request.path}
{
    // Connection could name a field to drop, after the act had been read from it.
    m_web.head.remove({"connection", "expect"});
}

LendingExchange::~LendingExchange() = default;

bool LendingExchange::run()
{
    if (const Result<> read = readAct(); !read) {
        note(read.error().message());
        return refuse(read.error().message());
    }
    const bool isGits = m_credential.kind == LentCredential::Kind::Git;
    const bool isPackage =
        m_credential.kind == LentCredential::Kind::Registry && m_found.act.use == CredentialUse::Read;
    const bool isUnasked = !isGits && !m_credential.isAskedForBy(m_web.head);
    if (isUnasked || ((isGits || isPackage) && canBeRepeated() && !m_lender.needsCredential(m_found.act)))
        return tryWithoutCredential();
    return sendWithCredential(false);
}

std::optional<QByteArray> LendingExchange::nextOfBody()
{
    if (m_reader.state() != HttpReader::State::InBody || !m_client.receive(QDeadlineTimer::Forever))
        return std::nullopt;
    m_reader.advance(m_client);
    return m_reader.takeBody();
}

Result<> LendingExchange::readAct()
{
    if (m_request.head.isHttp11 && !m_request.head.values("Expect").isEmpty())
        m_client.send("HTTP/1.1 100 Continue\r\n\r\n", QDeadlineTimer::Forever);
    while (m_web.body.size() < WebRequest::mostBodyBytes && m_reader.state() != HttpReader::State::Complete) {
        const std::optional<QByteArray> piece = nextOfBody();
        if (!piece)
            return incompleteBody();
        m_web.body += *piece;
    }
    m_web.isBodyWhole = m_reader.state() == HttpReader::State::Complete;
    const bool isRegistry = m_credential.kind == LentCredential::Kind::Registry;
    const Result<RequestAct> found = actOf(m_web, isRegistry ? std::optional(m_credential.path) : std::nullopt);
    if (!found)
        return found.error();
    m_found = *found;
    m_found.act.source = m_credential.source;
    return m_found.git == GitRequest::Push ? holdPush() : Result<>();
}

Result<> LendingExchange::holdPush()
{
    Result<std::unique_ptr<HeldPush>> opened = HeldPush::open(m_lender.gate().context().host);
    if (!opened)
        return opened.error();
    m_push = std::move(*opened);
    for (std::optional<QByteArray> piece = std::exchange(m_web.body, {}); piece; piece = nextOfBody()) {
        if (Result<> added = m_push->add(*piece); !added)
            return added;
    }
    // Before a large push, git sends an empty one to learn whether it may.
    if (m_push->changesNothing())
        m_found.act.use = CredentialUse::Read;
    return m_reader.state() == HttpReader::State::Complete ? Result<>() : incompleteBody();
}

const Lending &LendingExchange::decision()
{
    if (m_decision)
        return *m_decision;
    CredentialAct &act = m_found.act;
    if (m_push && !m_push->changesNothing()) {
        const Result<PushAct> push = m_lender.examine(*m_push);
        if (!push) {
            note(push.error().message());
            return m_decision.emplace(Lending{.decidedBy = DecidedBy::Error, .refusal = push.error().message()});
        }
        act.use = push->isIrreversible() ? CredentialUse::Irreversible : CredentialUse::Write;
        act.description = push->description(placeText(act.destination, act.path));
        act.risk = push->risk();
    }
    return m_decision.emplace(m_lender.gate().decide(act));
}

bool LendingExchange::tryWithoutCredential()
{
    // A host that is not yet allowed is not reached before the one question that covers both.
    std::optional<Admission> admission = m_lender.hosts().admitWithoutAsking(m_request.destination);
    if (!admission && !decision().isAllowed)
        return refuse(decision().refusal);
    HttpHead head = m_web.head;
    m_credential.removeFrom(head);
    head.remove({"authorization"});
    if (const Result<> sent = send(head, admission ? *admission : admissionWith(decision())); !sent)
        return fail(sent.error().message());
    const int status = m_reply->status();
    const bool isGits = m_credential.kind == LentCredential::Kind::Git;
    if ((status != unauthorized && status != forbidden && status != notFound) || !canBeRepeated() ||
        (!isGits && !m_credential.isAskedForBy(m_web.head)) || (status == notFound && !decision().isAllowed))
        return passOn({});
    m_reply->discard();
    releaseServer();
    return sendWithCredential(status != notFound || isGits);
}

bool LendingExchange::sendWithCredential(bool remembersNeed)
{
    if (!decision().isAllowed)
        return refuse(decision().refusal);
    Result<QByteArray> value = m_lender.valueOf(m_credential);
    for (bool isRenewed = false;; isRenewed = true) {
        HttpHead head = m_web.head;
        const std::optional<QByteArrayList> spellings = value ? m_credential.putInto(head, *value) : std::nullopt;
        if (!spellings) {
            const Message cause =
                value ? msg("Credentials", "The value of %1 holds a control character.").arg(m_credential.source)
                      : value.error().message();
            note(cause);
            return refuse(cause);
        }
        if (const Lending use = m_lender.gate().recordUse(m_found.act, decision()); !use.isAllowed)
            return refuse(use.refusal);
        // A value could not be found in a reply that is compressed, or that comes in parts.
        head.remove({"range", "if-range", "accept-encoding"});
        head.fields.emplaceBack("Accept-Encoding", "identity");
        if (const Result<> sent = send(head, admissionWith(decision())); !sent)
            return fail(sent.error().message());

        if (m_reply->status() == unauthorized) {
            const Result<QByteArray> renewed = isRenewed ? value : m_lender.valueOf(m_credential, true);
            if (renewed && *renewed != *value && canBeRepeated()) {
                value = renewed;
                releaseServer();
                continue;
            }
            note(msg("Credentials",
                     "The server did not accept the credential from %1. Sign in again outside the sandbox.")
                     .arg(m_credential.source));
        } else if (remembersNeed) {
            m_lender.noteNeed(m_found.act);
        }
        if (!m_reply->isCompressed())
            return passOn(*spellings);
        const Message cause = msg(
            "Credentials",
            "The server compressed its reply although it was asked not to, so Cordon could not check it for the credential.");
        note(cause);
        return fail(cause);
    }
}

Result<> LendingExchange::send(HttpHead head, const Admission &admission)
{
    ProxyRequest request = m_request;
    if (canBeRepeated() && (m_request.isChunked || m_push)) {
        head.remove({"transfer-encoding", "content-length"});
        head.fields.emplaceBack("Content-Length", QByteArray::number(m_push ? m_push->size() : m_web.body.size()));
    }
    request.head = std::move(head);
    for (;;) {
        std::optional<Stream> &server = m_server.dialed.stream;
        const bool isReused = server && m_server.destination == request.destination &&
                              m_server.protocol == request.protocol() && !server->receiveNow() && !server->hasEnded();
        if (!isReused)
            m_server = {request.destination, request.protocol(),
                        m_lender.dialer().dial(request.destination, request.protocol(), admission)};
        if (!server)
            return Error{m_server.dialed.problem};
        // A server may answer before it has taken the whole body, and then take no more.
        const bool isSent = server->send(request.forwardedHead(m_server.dialed.forwarder), QDeadlineTimer::Forever) &&
                            sendBody(*server);
        if (isSent || server->isBroken())
            m_reply = ServerReply::receive(*server, m_request.head);
        if (m_reply)
            return {};
        m_server = {};
        // A server may close an idle connection just as it is used. Only a read is safe to send twice.
        if (!isReused || !canBeRepeated() || m_found.act.use != CredentialUse::Read)
            return Error{msg("Network", "%1 sent no valid HTTP response.").arg(request.destination.text())};
    }
}

bool LendingExchange::sendBody(Stream &server)
{
    const bool isChunked = m_request.isChunked && !canBeRepeated();
    const auto write = [&](QByteArrayView bytes) {
        return server.send(isChunked ? QByteArrayView(asChunk(bytes)) : bytes, QDeadlineTimer::Forever);
    };
    if (m_push)
        return m_push->sendTo(write);
    for (std::optional<QByteArray> piece = m_web.body; piece; piece = nextOfBody()) {
        if (!write(*piece))
            return false;
    }
    return m_reader.state() == HttpReader::State::Complete &&
           (!isChunked || server.send("0\r\n\r\n", QDeadlineTimer::Forever));
}

bool LendingExchange::passOn(const QByteArrayList &spellings)
{
    const bool goesOn = m_reply->passOn(m_client, spellings, m_found.git == GitRequest::PushListing);
    releaseServer();
    // The rest of a body that the server did not wait for must not pass for the next request.
    if (!goesOn || m_reader.state() == HttpReader::State::Complete)
        return goesOn;
    m_client.sendAndClose({});
    return false;
}

void LendingExchange::releaseServer()
{
    const bool staysOpen = m_reply && m_reply->leavesConnectionOpen();
    m_reply.reset();
    if (!staysOpen)
        m_server = {};
}

void LendingExchange::note(const Message &cause)
{
    m_lender.gate().note(
        {.kind = ViolationKind::Credential,
         .target = m_request.destination.text(),
         .summary = msg("Credentials", "Lending a credential for %1 failed.").arg(m_request.destination.text()),
         .rule = cause});
}

bool LendingExchange::refuse(const Message &reason)
{
    m_client.sendAndClose(plainResponse(HttpStatus::Forbidden, "Cordon lent no credential: " + reason.english()));
    return false;
}

bool LendingExchange::fail(const Message &reason)
{
    const HttpStatus status = m_server.dialed.isRefused ? HttpStatus::Forbidden : HttpStatus::BadGateway;
    m_client.sendAndClose(plainResponse(status, reason.english()));
    return false;
}

} // namespace cordon
