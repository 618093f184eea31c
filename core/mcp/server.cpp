#include "core/mcp/server.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/process/signal_catcher.h"

#include <QEventLoop>
#include <QTimer>
#include <cerrno>

namespace cordon::mcp {
namespace {

enum ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    UnknownMethod = -32601,
    InvalidParameters = -32602,
    UnsupportedVersion = -32022
};

constexpr std::chrono::seconds progressInterval{1};
// A client that pipes its requests in and closes the input still gets the answers to quick ones.
constexpr std::chrono::seconds graceAfterInput{5};

// This version has no handshake: each request names it.
constexpr const char *statelessVersion = "2026-07-28";

QStringList handshakeVersions()
{
    return {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
}

QStringList supportedVersions()
{
    return QStringList{statelessVersion} + handshakeVersions();
}

bool isIdentifier(const Json &value)
{
    return value.is_string() || value.is_number_integer();
}

Json errorFor(const Json &id, int code, const QString &message)
{
    Json response{{"jsonrpc", "2.0"}, {"error", {{"code", code}, {"message", message}}}};
    if (isIdentifier(id)) // Unlike JSON-RPC itself, the protocol has no null id.
        response["id"] = id;
    return response;
}

Json unsupportedVersion(const Json &id, const QString &requested)
{
    Json response = errorFor(id, UnsupportedVersion, "Unsupported protocol version");
    response["error"]["data"] = {{"supported", supportedVersions()}, {"requested", requested.left(100)}};
    return response;
}

Json resultFor(const Json &id, const Json &result)
{
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
}

class Server : public QObject {
public:
    Server(const ServerOptions &options, QString version) : m_toolbox(options), m_version(std::move(version))
    {
        connect(&m_input, &QSocketNotifier::activated, this, &Server::readInput);
    }

    void run() { m_loop.exec(); }

private:
    using Respond = std::function<void(const Json &)>;

    struct Pending {
        std::unique_ptr<ToolCall> call;
        Respond respond; ///< Empty once the client has cancelled.
    };

    void send(const Json &message)
    {
        if (!writeAll(STDOUT_FILENO, dumpJson(message) + '\n'))
            QTimer::singleShot(0, this, &Server::shutDown);
    }

    void readInput()
    {
        QByteArray bytes(64LL * 1024, Qt::Uninitialized);
        const ssize_t size = ::read(STDIN_FILENO, bytes.data(), bytes.size());
        if (size < 0 && (errno == EINTR || errno == EAGAIN))
            return;
        // The end of the input ends a last line too.
        const QByteArrayList parts = (size > 0 ? bytes.left(size) : QByteArray("\n")).split('\n');
        for (const QByteArray &part : parts) {
            if (m_line.size() <= maxMessageBytes)
                m_line += part;
            if (&part != &parts.last())
                receiveLine(std::exchange(m_line, {}));
        }
        if (size > 0)
            return;
        m_input.setEnabled(false);
        QTimer::singleShot(graceAfterInput, this, &Server::shutDown);
        quitIfDone();
    }

    void receiveLine(const QByteArray &line)
    {
        if (line.size() > maxMessageBytes)
            return send(errorFor(nullptr, InvalidRequest,
                                 QString("A message can have at most %1 bytes.").arg(maxMessageBytes)));
        if (line.trimmed().isEmpty())
            return;
        const Result<Json> message = parseJson(line);
        if (!message)
            return send(errorFor(nullptr, ParseError, message.error().message().english()));
        if (!message->is_array() || message->empty() || message->size() > maxCallsAtOnce)
            return receive(*message, [this](const Json &response) { send(response); });
        // A batch is answered as one, when the last of its calls lets go of this.
        const std::shared_ptr<Json> responses(new Json(Json::array()), [this](const Json *all) {
            if (!all->empty())
                send(*all);
            delete all;
        });
        for (const Json &member : *message)
            receive(member, [responses](const Json &response) { responses->push_back(response); });
    }

    void receive(const Json &message, const Respond &respond)
    {
        const Json &id = memberAt(message, "id");
        const QString method = stringAt(message, "method");
        const Json &parameters = memberAt(message, "params");
        if (method.isEmpty() && (message.contains("result") || message.contains("error")))
            return;
        if (method.isEmpty() || stringAt(message, "jsonrpc") != u"2.0" || (message.contains("id") && !isIdentifier(id)))
            return respond(errorFor(id, InvalidRequest, "This is not a JSON-RPC 2.0 request."));
        if (id.is_null())
            return method == u"notifications/cancelled" ? cancel(memberAt(parameters, "requestId")) : void();
        if (method == u"initialize") {
            const QString wanted = stringAt(parameters, "protocolVersion");
            Json result = introduction();
            result["protocolVersion"] = handshakeVersions().contains(wanted) ? wanted : handshakeVersions().first();
            result["serverInfo"] = identity();
            return respond(resultFor(id, result));
        }
        const Json &meta = memberAt(parameters, "_meta");
        const QString version = stringAt(meta, "io.modelcontextprotocol/protocolVersion");
        if (!version.isEmpty() && !supportedVersions().contains(version))
            return respond(unsupportedVersion(id, version));
        if (version != statelessVersion && method != u"server/discover")
            return serve(id, method, parameters, respond);
        if (version.isEmpty() || !memberAt(meta, "io.modelcontextprotocol/clientCapabilities").is_object())
            return respond(
                errorFor(id, InvalidParameters, "`_meta` needs a protocol version and the client's capabilities."));
        serveStateless(id, method, parameters, respond);
    }

    void serveStateless(const Json &id, const QString &method, const Json &parameters, const Respond &respond)
    {
        Json added{{"resultType", "complete"}, {"_meta", {{"io.modelcontextprotocol/serverInfo", identity()}}}};
        // Only an upgrade changes these answers.
        if (method == u"server/discover" || method == u"tools/list")
            added.update({{"ttlMs", 3'600'000}, {"cacheScope", "public"}});
        const Respond respondInFull = [respond, added](Json response) {
            if (response.contains("result"))
                response["result"].update(added);
            respond(response);
        };
        if (method != u"server/discover")
            return serve(id, method, parameters, respondInFull);
        Json result = introduction();
        result["supportedVersions"] = supportedVersions();
        respondInFull(resultFor(id, result));
    }

    void serve(const Json &id, const QString &method, const Json &parameters, const Respond &respond)
    {
        if (method == u"ping")
            return respond(resultFor(id, Json::object()));
        if (method == u"tools/list")
            return respond(resultFor(id, {{"tools", Toolbox::declarations()}}));
        if (method == u"tools/call")
            return startCall(id, parameters, respond);
        respond(errorFor(id, UnknownMethod, "There is no method " + method.left(100) + u'.'));
    }

    [[nodiscard]] Json identity() const { return {{"name", "cordon"}, {"title", "Cordon"}, {"version", m_version}}; }

    static Json introduction()
    {
        return {{"capabilities", {{"tools", Json::object()}}},
                {"instructions",
                 "Runs shell commands through Cordon's review and sandbox. Call `policy` to learn the restrictions."}};
    }

    void startCall(const Json &id, const Json &parameters, const Respond &respond)
    {
        if (m_pending.contains(id))
            return respond(errorFor(id, InvalidRequest, "A call with this id is still under way."));
        if (m_pending.size() >= maxCallsAtOnce)
            return respond(errorFor(id, InvalidRequest,
                                    QString("At most %1 calls can be under way at once.").arg(maxCallsAtOnce)));
        const QString name = stringAt(parameters, "name");
        std::unique_ptr<ToolCall> call = m_toolbox.call(name, memberAt(parameters, "arguments"));
        if (!call)
            return respond(errorFor(id, InvalidParameters, "There is no tool `" + name.left(100) + "`."));
        connect(call.get(), &ToolCall::finished, this, [this, id](const QByteArray &result) { conclude(id, result); });
        if (const Json &token = memberAt(memberAt(parameters, "_meta"), "progressToken"); isIdentifier(token))
            reportProgress(*call, id, token);
        m_pending[id] = {std::move(call), respond};
    }

    void reportProgress(ToolCall &call, const Json &id, const Json &token)
    {
        auto *timer = new QTimer(&call);
        connect(timer, &QTimer::timeout, this, [this, &call, id, token, count = 0]() mutable {
            if (!call.isFinished() && m_pending.at(id).respond) {
                send({{"jsonrpc", "2.0"},
                      {"method", "notifications/progress"},
                      {"params", {{"progressToken", token}, {"progress", ++count}, {"message", call.activity()}}}});
            }
        });
        timer->start(progressInterval);
    }

    void conclude(const Json &id, const QByteArray &result)
    {
        Pending pending = std::move(m_pending.extract(id).mapped());
        if (pending.respond)
            pending.respond(resultFor(id, parseJson(result).valueOr({})));
        ToolCall *call = pending.call.release();
        call->setParent(this);
        call->deleteLater();
        quitIfDone();
    }

    void cancel(const Json &id)
    {
        if (const auto found = m_pending.find(id); found != m_pending.end()) {
            found->second.respond = nullptr;
            found->second.call->cancel();
        }
    }

    void shutDown()
    {
        m_input.setEnabled(false);
        for (const auto &[id, pending] : m_pending)
            pending.call->cancel();
        quitIfDone();
    }

    void quitIfDone()
    {
        if (!m_input.isEnabled() && m_pending.empty())
            m_loop.quit();
    }

    // First, so that no signal cuts short the stopping of the background runs.
    SignalCatcher m_signals{[this](int signal) {
        if (signal == SIGTERM || signal == SIGINT || signal == SIGHUP || signal == SIGQUIT)
            shutDown();
    }};
    Toolbox m_toolbox;
    QString m_version;
    QEventLoop m_loop;
    QSocketNotifier m_input{STDIN_FILENO, QSocketNotifier::Read};
    QByteArray m_line;
    std::map<Json, Pending> m_pending;
};

} // namespace

void serve(const ServerOptions &options, const QString &version)
{
    std::signal(SIGPIPE, SIG_IGN);
    Server(options, version).run();
}

} // namespace cordon::mcp
