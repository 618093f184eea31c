#include "core/network/tls.h"

#include "core/base/paths.h"
#include "core/network/open_ssl.h"
#include "core/network/workers.h"

#include <QFile>
#include <QFileInfo>
#include <cerrno>
#include <poll.h>

namespace cordon {

Result<TlsContext> newTlsContext()
{
    const Result<OpenSsl> &ssl = OpenSsl::load();
    if (!ssl)
        return ssl.error();
    const TlsContext context(ssl->SSL_CTX_new(ssl->TLS_method()), ssl->SSL_CTX_free);
    if (!context)
        return Error{Message::verbatim(ssl->takeFailure())};
    ssl->SSL_CTX_ctrl(context.get(), SSL_CTRL_SET_MIN_PROTO_VERSION, TLS1_2_VERSION, nullptr);
    ssl->SSL_CTX_ctrl(context.get(), SSL_CTRL_MODE, SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER,
                      nullptr);
    ssl->SSL_CTX_ctrl(context.get(), SSL_CTRL_SET_READ_AHEAD, 1, nullptr);
    return context;
}

Result<TlsContext> TlsTrust::context() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_context)
        return m_context;
    Result<TlsContext> context = newTlsContext();
    if (!context)
        return context;
    const OpenSsl &ssl = *OpenSsl::load();
    ssl.SSL_CTX_set_verify(context->get(), SSL_VERIFY_PEER, nullptr);
    // An authority that cannot be read is not trusted, and the handshake then says so.
    ssl.SSL_CTX_set_default_verify_paths(context->get());
    for (const QString &path : m_paths) {
        if (isFolder(path))
            ssl.SSL_CTX_load_verify_dir(context->get(), QFile::encodeName(path));
        else if (QFileInfo(path).isFile())
            ssl.SSL_CTX_load_verify_file(context->get(), QFile::encodeName(path));
    }
    return m_context = *context;
}

TlsSession::TlsSession(int socket, const TlsContext &context)
    : m_library(*OpenSsl::load()), m_socket(socket), m_ssl(m_library.SSL_new(context.get()), m_library.SSL_free)
{
    m_hasFailed = !m_ssl || m_library.SSL_set_fd(m_ssl.get(), socket) != 1;
}

Result<> TlsSession::connect(const Destination &server, const Workers &workers, QDeadlineTimer deadline)
{
    QByteArray name = server.host.toLatin1();
    if (!m_hasFailed && server.address().isNull()) {
        m_hasFailed = m_library.SSL_set1_host(m_ssl.get(), name) != 1;
        m_library.SSL_ctrl(m_ssl.get(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, name.data());
    } else if (!m_hasFailed) {
        m_hasFailed = m_library.X509_VERIFY_PARAM_set1_ip_asc(m_library.SSL_get0_param(m_ssl.get()), name) != 1;
    }
    if (m_hasFailed)
        return Error{Message::verbatim(m_library.takeFailure())};
    m_library.SSL_set_connect_state(m_ssl.get());
    return handshake(workers, deadline);
}

Result<> TlsSession::accept(const Workers &workers, QDeadlineTimer deadline)
{
    if (m_hasFailed)
        return Error{Message::verbatim(m_library.takeFailure())};
    m_library.SSL_set_accept_state(m_ssl.get());
    return handshake(workers, deadline);
}

Result<> TlsSession::handshake(const Workers &workers, QDeadlineTimer deadline)
{
    QString cause;
    while (cause.isEmpty()) {
        m_library.ERR_clear_error();
        const int state = m_library.SSL_get_error(m_ssl.get(), m_library.SSL_do_handshake(m_ssl.get()));
        if (state == SSL_ERROR_NONE)
            return {};
        if (state == SSL_ERROR_WANT_READ || state == SSL_ERROR_WANT_WRITE) {
            if (!workers.wait(m_socket, state == SSL_ERROR_WANT_READ ? POLLIN : POLLOUT, deadline))
                cause = qt_error_string(ETIMEDOUT);
        } else if (const long verdict = m_library.SSL_get_verify_result(m_ssl.get()); verdict != X509_V_OK) {
            cause = QString::fromLatin1(m_library.X509_verify_cert_error_string(verdict));
        } else if (cause = m_library.takeFailure(); cause.isEmpty()) {
            cause = qt_error_string(ECONNRESET);
        }
    }
    m_hasFailed = true;
    return Error{Message::verbatim(cause)};
}

ssize_t TlsSession::receive(char *buffer, qsizetype size)
{
    qsizetype filled = 0;
    while (filled < size && !m_hasEnded && !m_hasFailed) {
        m_library.ERR_clear_error();
        const int count = m_library.SSL_read(m_ssl.get(), buffer + filled, int(size - filled));
        const int state = m_library.SSL_get_error(m_ssl.get(), count);
        if (state == SSL_ERROR_WANT_READ || state == SSL_ERROR_WANT_WRITE)
            break;
        filled += std::max(count, 0);
        m_hasEnded = state == SSL_ERROR_ZERO_RETURN;
        m_hasFailed = !m_hasEnded && state != SSL_ERROR_NONE;
    }
    errno = m_hasFailed ? ECONNRESET : EAGAIN;
    return filled > 0 || m_hasEnded ? filled : -1;
}

ssize_t TlsSession::send(QByteArrayView bytes)
{
    if (m_hasFailed) {
        errno = EPIPE;
        return -1;
    }
    m_library.ERR_clear_error();
    const int count = m_library.SSL_write(m_ssl.get(), bytes.data(), int(std::min<qsizetype>(bytes.size(), 1 << 20)));
    const int state = m_library.SSL_get_error(m_ssl.get(), count);
    errno = state == SSL_ERROR_WANT_READ || state == SSL_ERROR_WANT_WRITE ? EAGAIN : EPIPE;
    return count > 0 ? count : -1;
}

void TlsSession::endSending()
{
    if (!m_hasFailed)
        m_library.SSL_shutdown(m_ssl.get());
}

} // namespace cordon
