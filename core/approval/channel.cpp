#include "core/approval/channel.h"

#include "core/base/files.h"
#include "core/base/json.h"

#include <QFile>
#include <QLocalSocket>
#include <csignal>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

namespace cordon {
namespace {

bool peerIsThisUser(int socket)
{
#ifdef SO_PEERCRED
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == ::geteuid();
#else
    uid_t user = 0;
    gid_t group = 0;
    return ::getpeereid(socket, &user, &group) == 0 && user == ::geteuid();
#endif
}

} // namespace

QString approvalFolder(const Host &host)
{
    return host.dataFolder + "/approvals";
}

Result<ApprovalAddress> ApprovalAddress::open(const Host &host)
{
    const QString path = approvalFolder(host);
    if (const Result<> made = makePrivateFolder(path); !made)
        return made.error();
    ApprovalAddress address{path + "/socket",
                            UniqueFd(::open(QFile::encodeName(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC))};
    if (!address.folder || ::fchmod(address.folder.get(), 0700) != 0)
        return systemError(msg("Approval", "Cannot open the folder of the approval socket: %1"), path);
    if (QFile::encodeName(address.name).size() + 2 > qsizetype(sizeof(sockaddr_un::sun_path)))
        address.name = QString("/dev/fd/%1/socket").arg(address.folder.get());
    return address;
}

ApprovalChannel::ApprovalChannel(QLocalSocket *socket, QObject *parent) : QObject(parent), m_socket(socket)
{
    socket->setParent(this);
    socket->setReadBufferSize(1 << 20);
    if (!peerIsThisUser(static_cast<int>(socket->socketDescriptor()))) {
        m_socket->abort();
        const auto refuse = [this] { close(msg("Approval", "the approval socket belongs to another user")); };
        QMetaObject::invokeMethod(this, refuse, Qt::QueuedConnection);
        return;
    }
    // Queued, so that no callback runs inside send() or inside the socket's own handlers.
    connect(socket, &QLocalSocket::readyRead, this, &ApprovalChannel::read, Qt::QueuedConnection);
    const auto leave = [this] {
        read();
        close({});
    };
    connect(socket, &QLocalSocket::disconnected, this, leave, Qt::QueuedConnection);
}

bool ApprovalChannel::send(const char *type, Json fields)
{
    fields["v"] = version;
    fields["type"] = type;
    const QByteArray line = dumpJson(fields) + '\n';
    if (line.size() > maxMessageBytes)
        return false;
    if (m_socket->state() == QLocalSocket::ConnectedState) {
        // The peer may have left. Qt ignores the signal too, but only once, and a handler may have been set since.
        std::ignore = std::signal(SIGPIPE, SIG_IGN);
        m_socket->write(line);
        m_socket->flush();
    }
    return true;
}

void ApprovalChannel::dismiss()
{
    m_isOpen = false;
    m_socket->disconnectFromServer();
    deleteLater();
}

void ApprovalChannel::read()
{
    while (m_isOpen && m_socket->bytesAvailable() > 0) {
        m_partial += m_socket->readLine();
        if (m_partial.size() > maxMessageBytes)
            return close(msg("Approval", "a message on the approval socket is too large"));
        if (!m_partial.endsWith('\n'))
            continue;
        const Json message = parseJson(std::exchange(m_partial, {})).valueOr(nullptr);
        if (integerAt(message, "v") != version) {
            send("unsupported", {}); // Its version tells the peer the same.
            return close(msg("Approval", "the approver is another version of Cordon; restart it"));
        }
        onMessage(stringAt(message, "type"), message);
    }
}

void ApprovalChannel::close(const Message &problem)
{
    if (!m_isOpen)
        return;
    dismiss();
    onClosed(problem);
}

} // namespace cordon
