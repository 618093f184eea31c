#pragma once

#include "core/home/credentials.h"

namespace cordon {

/// What the formats share: telling a credential from a setting, and replacing it.
class CredentialScanner {
public:
    explicit CredentialScanner(StandIn standIn) : m_standIn(std::move(standIn)) {}

    /// Whether a setting of this name holds a credential, if it has this value.
    [[nodiscard]] static bool isSecret(const QByteArray &name, const QByteArray &value);

    /// Notes the credential, and returns what takes its place.
    [[nodiscard]] QByteArray replace(const QByteArray &key, const QByteArray &url, const QByteArray &value);
    /// The value of a setting: replaced whole if its name says so, and otherwise searched.
    [[nodiscard]] QByteArray strip(const QByteArray &key, const QByteArray &url, const QByteArray &value);
    /// Any text without the credentials in it: those of addresses, pairs such as `-Dpassword=x` or `token: "x"`, and
    /// tokens of a well-known shape.
    [[nodiscard]] QByteArray search(const QByteArray &text);

    /// Notes the value if it names a file of certificate authorities.
    void noteCertificate(const QByteArray &key, const QByteArray &value);

    [[nodiscard]] StrippedSettings finish(const QByteArray &text);

private:
    QByteArray searchAddresses(QByteArray text);
    QByteArray searchWords(QByteArray text);

    StandIn m_standIn;
    StrippedSettings m_found;
};

/// The first address in the text, without its `user:password@`. Empty if there is none.
[[nodiscard]] QByteArray addressIn(const QByteArray &text);

[[nodiscard]] Result<QByteArray> stripXml(const QByteArray &text, CredentialScanner &scanner);

} // namespace cordon
