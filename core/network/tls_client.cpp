#include "core/network/tls_client.h"

#include "core/network/workers.h"

#include <QSslSocket>
#include <cerrno>
#include <fcntl.h>
#include <poll.h>

namespace cordon {

TlsClient::TlsClient(int socket) : m_socket(socket), m_tls(std::make_unique<QSslSocket>())
{
    QObject::connect(m_tls.get(), &QSslSocket::errorOccurred, [this](QAbstractSocket::SocketError error) {
        // Every wait here is for 0 ms, so a timeout only means that nothing has arrived yet.
        if (error != QAbstractSocket::SocketTimeoutError && !m_failure)
            m_failure = m_tls->errorString();
    });
    QObject::connect(m_tls.get(), &QSslSocket::alertReceived, [this](QSsl::AlertLevel, QSsl::AlertType type) {
        m_isClosedCleanly |= type == QSsl::AlertType::CloseNotify;
    });
}

TlsClient::~TlsClient() = default;

Result<> TlsClient::handshake(const QString &host, const Workers &workers, QDeadlineTimer deadline)
{
    const Message failed = msg("Network", "Cannot make a secure connection to %1: %2").arg(host);
    UniqueFd copy(::fcntl(m_socket, F_DUPFD_CLOEXEC, 0));
    if (!copy || !m_tls->setSocketDescriptor(copy.get()))
        return systemError(failed);
    copy.release();
    m_tls->setPeerVerifyMode(QSslSocket::VerifyPeer);
    m_tls->setPeerVerifyName(host);
    m_tls->startClientEncryption();
    while (!m_failure && !m_tls->waitForEncrypted(0)) {
        m_tls->flush();
        if (!m_failure && !workers.wait(m_socket, POLLIN, deadline))
            m_failure = qt_error_string(ETIMEDOUT);
    }
    if (m_failure)
        return Error{failed.arg(*m_failure)};
    return {};
}

ssize_t TlsClient::receive(char *buffer, qsizetype size)
{
    if (m_tls->bytesAvailable() == 0 && !m_failure)
        m_tls->waitForReadyRead(0);
    if (m_tls->bytesAvailable() > 0)
        return m_tls->read(buffer, size);
    errno = m_failure ? ECONNRESET : EAGAIN;
    return m_isClosedCleanly ? 0 : -1;
}

ssize_t TlsClient::send(QByteArrayView bytes)
{
    // Bytes count as sent only once the kernel has them. Otherwise Qt would buffer a whole upload.
    if (m_beingSent == 0 && !m_failure)
        m_beingSent = m_tls->write(bytes.data(), bytes.size());
    if (!m_failure)
        m_tls->flush();
    if (m_failure || m_beingSent < 0) {
        errno = EPIPE;
        return -1;
    }
    if (m_tls->bytesToWrite() + m_tls->encryptedBytesToWrite() > 0) {
        errno = EAGAIN;
        return -1;
    }
    return std::exchange(m_beingSent, 0);
}

} // namespace cordon
