#include "core/approval/queue.h"

#include "core/approval/answers.h"
#include "core/approval/channel.h"
#include "core/audit/log.h"
#include "core/base/json.h"
#include "core/base/logging.h"

#include <QFile>
#include <QLocalServer>
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace cordon {

using namespace std::chrono_literals;

namespace {

// A run that is turned away keeps trying until its deadline. The spare connections let a full queue be listed.
constexpr qsizetype maxWaiting = 256;
constexpr qsizetype maxConnections = maxWaiting + 32;

// A run that is killed while it waits cannot record that itself. A command that has started is on record already.
void recordAbandoned(const Host &host, const ApprovalRequest &request)
{
    if (!request.traits().decidesStart)
        return;
    const CommandRecord record{.run = newRunId(),
                               .command = request.command,
                               .folder = request.folder,
                               .agent = request.agent,
                               .decision = AuditDecision::Deny,
                               .decidedBy = DecidedBy::Withdrawn,
                               .reason = msg("Approval", "The run ended while it waited for approval."),
                               .sandboxed = request.sandboxed,
                               .assignments = request.assignments};
    // Nothing runs, so nothing depends on this record.
    std::ignore = AuditLog(host, request.session, request.workspace).append(record);
}

} // namespace

// The server is destroyed before the lock is released. It removes the socket's file, which could otherwise already
// belong to the next approver.
struct ApprovalQueue::Listener {
    UniqueFd lock;
    ApprovalAddress address;
    QLocalServer server;
};

qint64 WaitingRequest::millisecondsLeft() const
{
    return pausedWith ? pausedWith->count() : deadline.remainingTime();
}

int WaitingRequest::secondsLeft() const
{
    return static_cast<int>((millisecondsLeft() + 999) / 1000);
}

ApprovalQueue::ApprovalQueue(Host host, DecidedBy decider, QObject *parent)
    : QObject(parent), m_host(std::move(host)), m_decider(decider)
{
    m_takeOver.setInterval(250ms);
    connect(&m_takeOver, &QTimer::timeout, this, [this] {
        if (const Result<> listened = listen(); !listened) {
            m_takeOver.stop();
            emit failed(listened.error());
        }
    });
    m_expiry.setInterval(1s);
    connect(&m_expiry, &QTimer::timeout, this, &ApprovalQueue::expire);
}

ApprovalQueue::~ApprovalQueue() = default;

Result<> ApprovalQueue::start()
{
    Result<> listened = isListening() ? Result<>() : listen();
    if (listened && !isListening())
        m_takeOver.start();
    return listened;
}

Result<> ApprovalQueue::listen()
{
    Result<ApprovalAddress> address = ApprovalAddress::open(m_host);
    if (!address)
        return address.error();
    const QString folder = approvalFolder(m_host);
    UniqueFd lock(::openat(address->folder.get(), "approver.lock", O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600));
    if (!lock || ::flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno == EWOULDBLOCK)
            return {};
        return systemError(msg("Approval", "Cannot listen for approval requests: %1"), folder);
    }

    auto listener = std::make_unique<Listener>();
    listener->lock = std::move(lock);
    listener->address = std::move(*address);
    // With the lock in hand, a socket that is already there is a dead approver's.
    QLocalServer::removeServer(listener->address.name);
    if (!listener->server.listen(listener->address.name)) {
        return Error{msg("Approval", "Cannot listen for approval requests: %1").arg(listener->server.errorString()),
                     folder};
    }
    ::chmod(QFile::encodeName(listener->address.name), 0600);
    connect(&listener->server, &QLocalServer::newConnection, this, &ApprovalQueue::accept);
    m_listener = std::move(listener);
    m_takeOver.stop();
    emit listening();
    return {};
}

void ApprovalQueue::accept()
{
    while (QLocalSocket *socket = m_listener->server.nextPendingConnection()) {
        auto *channel = new ApprovalChannel(socket, this);
        if (m_channels.size() >= maxConnections) {
            channel->dismiss();
            continue;
        }
        const quint64 id = ++m_lastId;
        m_channels.insert(id, channel);
        channel->onMessage = [this, id](const QString &type, const Json &message) { receive(id, type, message); };
        channel->onClosed = [this, id](const Message &problem) {
            if (const WaitingRequest *waiting = find(id); waiting && problem.isEmpty())
                recordAbandoned(m_host, waiting->request);
            remove({id}, Outcome::Withdrawn, {});
        };
    }
}

// A connection carries one request, or asks for the list. Nothing that a client sends can answer one.
void ApprovalQueue::receive(quint64 id, const QString &type, const Json &message)
{
    if (type == "list" && !find(id))
        return sendList(*m_channels.value(id));
    const std::optional<ApprovalRequest> request = requestFromJson(memberAt(message, "request"));
    if (type != "request" || !request || find(id) || m_waiting.size() >= maxWaiting)
        return remove({id}, type == "timeout" ? Outcome::TimedOut : Outcome::Withdrawn, {});
    m_waiting << WaitingRequest{id, *request,
                                QDeadlineTimer(std::max<qint64>(integerAt(message, "millisecondsLeft"), 0))};
    if (!m_expiry.isActive())
        m_expiry.start();
    qCDebug(logApproval) << "queued question" << id << "of kind" << nameOf(request->kind);
    emit added(id);
    emit changed();
}

// The client ends the connection, because ending it here would drop what the socket has not yet taken.
void ApprovalQueue::sendList(ApprovalChannel &channel) const
{
    for (const WaitingRequest &waiting : m_waiting) {
        if (!channel.send("waiting", {{"id", waiting.id},
                                      {"request", toJson(waiting.request)},
                                      {"millisecondsLeft", waiting.millisecondsLeft()},
                                      {"paused", waiting.pausedWith.has_value()}}))
            channel.send("too-large", {}); // The client fails rather than show a list with a gap.
    }
    channel.send("listed", {{"approver", nameOf(m_decider)}});
}

const WaitingRequest *ApprovalQueue::find(quint64 id) const
{
    const auto found = std::ranges::find(m_waiting, id, &WaitingRequest::id);
    return found == m_waiting.end() ? nullptr : &*found;
}

Result<> ApprovalQueue::answer(quint64 id, ApprovalAnswer answer)
{
    const WaitingRequest *answered = find(id);
    if (!answered)
        return Error{msg("Approval", "This request no longer waits.")};
    if (Result<> checked = checkAnswer(answered->request, answer); !checked)
        return checked;
    if (Result<> checked = checkEditedRules(m_host, answered->request, answer); !checked)
        return checked;
    answer.decidedBy = m_decider;
    if (!m_channels.value(id)->send("answer", {{"answer", toJson(answer)}}))
        return Error{msg("Approval", "The answer is too long.")};

    QList<quint64> settled{id};
    const ApprovalAnswer alike = answer.allows() ? ApprovalAnswer{AnswerScope::Once, answer.rules, {}, DecidedBy::Grant}
                                                 : ApprovalAnswer{AnswerScope::Deny, {}, answer.note, m_decider};
    for (const WaitingRequest &other : std::as_const(m_waiting)) {
        if (other.id != id && settles(answered->request, answer, other.request, m_host.home)) {
            m_channels.value(other.id)->send("answer", {{"answer", toJson(alike)}});
            settled << other.id;
        }
    }
    qCDebug(logApproval) << "question" << id << "was answered with" << nameOf(answer.scope) << "which settles"
                         << settled.size() - 1 << "more";
    remove(settled, Outcome::Answered, Outcome::Settled);
    return {};
}

void ApprovalQueue::setPaused(quint64 id, bool paused)
{
    const auto found = std::ranges::find(m_waiting, id, &WaitingRequest::id);
    if (found == m_waiting.end() || found->request.hasFixedDeadline || found->pausedWith.has_value() == paused)
        return;
    if (paused)
        found->pausedWith = std::chrono::milliseconds(found->deadline.remainingTime());
    else
        found->deadline = QDeadlineTimer(*std::exchange(found->pausedWith, std::nullopt));
    m_channels.value(id)->send(paused ? "pause" : "resume", {});
    emit changed();
}

// All of them leave before the first signal, so that a view never moves on to a request that is already settled.
void ApprovalQueue::remove(const QList<quint64> &ids, Outcome first, Outcome others)
{
    QList<quint64> gone;
    for (const quint64 id : ids) {
        if (ApprovalChannel *channel = m_channels.take(id))
            channel->dismiss();
        if (m_waiting.removeIf([&](const WaitingRequest &waiting) { return waiting.id == id; }) > 0)
            gone << id;
    }
    for (const quint64 id : std::as_const(gone))
        emit removed(id, id == ids.first() ? first : others);
    if (!gone.isEmpty())
        emit changed();
}

// A run reports its own time-out. This is for one that is suspended and cannot.
void ApprovalQueue::expire()
{
    QList<quint64> late;
    for (const WaitingRequest &waiting : std::as_const(m_waiting)) {
        if (!waiting.pausedWith && waiting.deadline.hasExpired())
            late << waiting.id;
    }
    remove(late, Outcome::TimedOut, Outcome::TimedOut);
    if (m_waiting.isEmpty())
        m_expiry.stop();
}

} // namespace cordon

#include "moc_queue.cpp"
