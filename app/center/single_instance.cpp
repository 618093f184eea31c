#include "app/center/single_instance.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QDeadlineTimer>
#include <QLocalServer>
#include <QLocalSocket>
#include <QThread>

namespace cordon::center {
namespace {

bool sendOpening(const QString &socketName, const Opening &opening)
{
    auto connection = std::make_unique<QLocalSocket>();
    QLocalSocket *socket = connection.get();
    socket->connectToServer(socketName);
    if (!socket->waitForConnected(1000))
        return false;
    // The channel checks who the peer is, so it needs a connected socket. It closes one that is another user's.
    ApprovalChannel channel(connection.release(), nullptr);
    channel.onMessage = [](const QString &, const Json &) {};
    channel.onClosed = [](const Message &) {};
    if (socket->state() != QLocalSocket::ConnectedState)
        return false;
    channel.send("open", {{"onlyApprover", opening.onlyApprover},
                          {"inTray", opening.inTray},
                          {"page", opening.page},
                          {"language", opening.language},
                          {"workspace", opening.workspace}});
    return socket->bytesToWrite() == 0 || socket->waitForBytesWritten(1000);
}

} // namespace

SingleInstance::SingleInstance(Host host) : m_host(std::move(host)) {}

SingleInstance::~SingleInstance() = default;

bool SingleInstance::handOver(const Opening &opening)
{
    // The socket lies beside the approval socket, where no sandbox reaches it and its address is short enough.
    Result<ApprovalAddress> address = ApprovalAddress::open(m_host);
    if (!address)
        return false;
    m_address = std::move(*address);
    const QString display = m_host.environment.value("WAYLAND_DISPLAY") + m_host.environment.value("DISPLAY");
    const QString name = "/w" + sha256(display.toUtf8()).left(5);
    const QString socket = parentOf(m_address.name) + name;

    // The holder of the lock may be just starting, or just ending.
    for (const QDeadlineTimer patience(5000); !patience.hasExpired(); QThread::msleep(50)) {
        if (Result<UniqueFd> lock = lockFile(approvalFolder(m_host) + name + ".lock", LockMode::Exclusive, 0)) {
            m_lock = std::move(*lock);
            listen(socket);
            return false;
        }
        if (sendOpening(socket, opening))
            return true;
    }
    return false;
}

void SingleInstance::listen(const QString &socket)
{
    QLocalServer::removeServer(socket);
    m_server = std::make_unique<QLocalServer>();
    m_server->listen(socket); // If this fails, the next start opens a second window.
    connect(m_server.get(), &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *peer = m_server->nextPendingConnection()) {
            auto *channel = new ApprovalChannel(peer, this);
            channel->onClosed = [](const Message &) {};
            channel->onMessage = [this, channel](const QString &, const Json &message) {
                channel->dismiss();
                emit opened({boolAt(message, "onlyApprover"), stringAt(message, "page"), stringAt(message, "language"),
                             stringAt(message, "workspace"), boolAt(message, "inTray")});
            };
        }
    });
}

} // namespace cordon::center
