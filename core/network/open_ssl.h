#pragma once

#include "core/base/result.h"

#include <memory>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

namespace cordon {

// clang-format off
#define CORDON_OPENSSL_FUNCTIONS(F) \
    F(ASN1_INTEGER_set_uint64) F(BIO_ctrl) F(BIO_free_all) F(BIO_new) F(BIO_new_mem_buf) F(BIO_s_mem) \
    F(ERR_clear_error) F(ERR_get_error) F(ERR_reason_error_string) F(EVP_PKEY_Q_keygen) F(EVP_PKEY_free) F(EVP_sha256) \
    F(PEM_read_bio_PrivateKey) F(PEM_read_bio_X509) F(PEM_write_bio_PrivateKey) F(PEM_write_bio_X509) \
    F(SSL_CTX_ctrl) F(SSL_CTX_free) F(SSL_CTX_load_verify_dir) F(SSL_CTX_load_verify_file) F(SSL_CTX_new) \
    F(SSL_CTX_set_default_verify_paths) F(SSL_CTX_set_options) F(SSL_CTX_set_verify) F(SSL_CTX_use_PrivateKey) \
    F(SSL_CTX_use_certificate) F(SSL_ctrl) F(SSL_do_handshake) F(SSL_free) F(SSL_get0_param) F(SSL_get_error) \
    F(SSL_get_verify_result) F(SSL_new) F(SSL_read) F(SSL_set1_host) F(SSL_set_accept_state) F(SSL_set_connect_state) \
    F(SSL_set_fd) F(SSL_shutdown) F(SSL_write) F(TLS_method) F(X509V3_EXT_nconf) F(X509V3_set_ctx) \
    F(X509_EXTENSION_free) F(X509_NAME_add_entry_by_txt) F(X509_VERIFY_PARAM_set1_ip_asc) F(X509_add_ext) F(X509_free) \
    F(X509_get_serialNumber) F(X509_get_subject_name) F(X509_getm_notAfter) F(X509_getm_notBefore) F(X509_new) \
    F(X509_set_issuer_name) F(X509_set_pubkey) F(X509_set_version) F(X509_sign) F(X509_time_adj_ex) \
    F(X509_verify_cert_error_string)
// clang-format on

/// The functions of OpenSSL that Cordon uses. The library is loaded on first use rather than linked, because loading it
/// would slow down every launch.
struct OpenSsl {
#define CORDON_DECLARE(name) decltype(&::name) name = nullptr; // NOLINT(bugprone-macro-parentheses)
    CORDON_OPENSSL_FUNCTIONS(CORDON_DECLARE)
#undef CORDON_DECLARE

    [[nodiscard]] static const Result<OpenSsl> &load();
    /// The library's words for this thread's oldest failure. Empty if there is none.
    [[nodiscard]] QString takeFailure() const;
};

/// An object of OpenSSL's, with the function that frees it.
template <typename T>
using Owned = std::unique_ptr<T, void (*)(T *)>;

} // namespace cordon
