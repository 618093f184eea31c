#include "core/network/lending/authority.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/credentials/http/trust_bundles.h"
#include "core/network/open_ssl.h"

#include <QRandomGenerator>

namespace cordon {
namespace {

struct Identity {
    Owned<X509> certificate;
    Owned<EVP_PKEY> key;
};

using Extensions = QList<std::pair<const char *, QByteArray>>;

Error certificateFailure(const OpenSsl &ssl, const QString &file)
{
    return {msg("Network", "Cannot make a certificate for the proxy: %1").arg(ssl.takeFailure()), file};
}

// Without an issuer, it signs itself. Python refuses a chain that lacks the two key identifiers.
std::optional<Identity> newIdentity(const OpenSsl &ssl, const QByteArray &name, int days, Extensions extensions,
                                    const Identity *issuer)
{
    Identity made{{ssl.X509_new(), ssl.X509_free},
                  {ssl.EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), ssl.EVP_PKEY_free}};
    const Identity &signer = issuer ? *issuer : made;
    X509 *certificate = made.certificate.get();
    const auto *nameBytes = reinterpret_cast<const unsigned char *>(name.constData());
    bool isMade =
        certificate && made.key && ssl.X509_set_version(certificate, X509_VERSION_3) &&
        ssl.ASN1_INTEGER_set_uint64(ssl.X509_get_serialNumber(certificate), QRandomGenerator::system()->generate64()) &&
        ssl.X509_time_adj_ex(ssl.X509_getm_notBefore(certificate), -1, 0, nullptr) &&
        ssl.X509_time_adj_ex(ssl.X509_getm_notAfter(certificate), days, 0, nullptr) &&
        ssl.X509_NAME_add_entry_by_txt(ssl.X509_get_subject_name(certificate), "CN", MBSTRING_ASC, nameBytes, -1, -1,
                                       0) &&
        ssl.X509_set_issuer_name(certificate, ssl.X509_get_subject_name(signer.certificate.get())) &&
        ssl.X509_set_pubkey(certificate, made.key.get());
    X509V3_CTX context{};
    ssl.X509V3_set_ctx(&context, signer.certificate.get(), certificate, nullptr, nullptr, 0);
    extensions << Extensions{{"subjectKeyIdentifier", "hash"}, {"authorityKeyIdentifier", "keyid:always"}};
    for (const auto &[kind, value] : std::as_const(extensions)) {
        const Owned<X509_EXTENSION> extension(isMade ? ssl.X509V3_EXT_nconf(nullptr, &context, kind, value) : nullptr,
                                              ssl.X509_EXTENSION_free);
        isMade = extension && ssl.X509_add_ext(certificate, extension.get(), -1);
    }
    if (!isMade || !ssl.X509_sign(certificate, signer.key.get(), ssl.EVP_sha256()))
        return std::nullopt;
    return made;
}

Result<> createAuthority(const QString &file)
{
    if (Result<> made = makePrivateFolder(parentOf(file)); !made)
        return made;
    const Result<UniqueFd> lock = lockFile(file + ".lock", LockMode::Exclusive);
    if (!lock)
        return lock.error();
    if (pathExists(file))
        return {};
    const Result<OpenSsl> &ssl = OpenSsl::load();
    if (!ssl)
        return ssl.error();
    const std::optional<Identity> authority = newIdentity(
        *ssl, "Cordon sandbox authority", 30 * 365,
        {{"basicConstraints", "critical,CA:TRUE,pathlen:0"}, {"keyUsage", "critical,keyCertSign"}}, nullptr);
    const Owned<BIO> text(ssl->BIO_new(ssl->BIO_s_mem()), ssl->BIO_free_all);
    if (!authority || !text || !ssl->PEM_write_bio_X509(text.get(), authority->certificate.get()) ||
        !ssl->PEM_write_bio_PrivateKey(text.get(), authority->key.get(), nullptr, nullptr, 0, nullptr, nullptr))
        return certificateFailure(*ssl, file);
    char *bytes = nullptr;
    const long size = ssl->BIO_ctrl(text.get(), BIO_CTRL_INFO, 0, static_cast<void *>(&bytes));
    return saveFile(file, QByteArrayView(bytes, size));
}

} // namespace

Result<QByteArray> ProxyAuthority::certificate()
{
    if (const Result<> created = pathExists(m_file) ? Result<>() : createAuthority(m_file); !created)
        return created.error();
    const Result<std::optional<QByteArray>> content = readFileIfPresent(m_file, 1 << 16);
    if (!content)
        return content.error();
    const std::scoped_lock lock(m_mutex);
    m_content = content->value_or(QByteArray());
    const QByteArray pem = certificatesIn(m_content);
    if (pem.isEmpty())
        return Error{msg("Network", "It holds no certificate. Delete it, and Cordon makes a new one."), m_file};
    return pem;
}

Result<TlsContext> ProxyAuthority::contextFor(const Destination &destination)
{
    const std::scoped_lock lock(m_mutex);
    if (const TlsContext known = m_contexts.value(destination.host))
        return known;
    Result<TlsContext> context = newTlsContext();
    if (!context)
        return context;
    const OpenSsl &ssl = *OpenSsl::load();
    const Owned<BIO> text(ssl.BIO_new_mem_buf(m_content.constData(), int(m_content.size())), ssl.BIO_free_all);
    const Identity authority{{ssl.PEM_read_bio_X509(text.get(), nullptr, nullptr, nullptr), ssl.X509_free},
                             {ssl.PEM_read_bio_PrivateKey(text.get(), nullptr, nullptr, nullptr), ssl.EVP_PKEY_free}};
    if (!authority.certificate || !authority.key)
        return certificateFailure(ssl, m_file);
    // Through a proxy, npm checks the certificate of an IP address against the name "localhost".
    const QByteArray name =
        (destination.address().isNull() ? "DNS:" : "DNS:localhost,IP:") + destination.host.toLatin1();
    const std::optional<Identity> server = newIdentity(ssl, "Cordon proxy", 365,
                                                       {{"basicConstraints", "critical,CA:FALSE"},
                                                        {"keyUsage", "critical,digitalSignature"},
                                                        {"extendedKeyUsage", "serverAuth"},
                                                        {"subjectAltName", name}},
                                                       &authority);
    if (!server || !ssl.SSL_CTX_use_certificate(context->get(), server->certificate.get()) ||
        !ssl.SSL_CTX_use_PrivateKey(context->get(), server->key.get()))
        return certificateFailure(ssl, m_file);
    // Many clients just close their socket. A request's own framing shows whether it is whole.
    ssl.SSL_CTX_set_options(context->get(), SSL_OP_IGNORE_UNEXPECTED_EOF);
    m_contexts.insert(destination.host, *context);
    return context;
}

} // namespace cordon
