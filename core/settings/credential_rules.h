#pragma once

#include "core/base/destination.h"

namespace cordon {

/// Where a credential is used: HOST[:PORT][/PATH], as in `sandbox.credentials.read` and `.write`.
struct CredentialScope {
    Destination destination; ///< Port 0 is every port.
    QString path;            ///< Empty, or it starts with a slash and ends in neither a slash nor ".git".

    /// Nothing if a server could take the path for another one: it has a "." or ".." segment, a doubled slash, a
    /// backslash, a percent sign or a control character.
    static std::optional<CredentialScope> of(const Destination &destination, QString path);
    static std::optional<CredentialScope> parse(const QString &text);

    /// A path ends at a slash or at ".git", so /team/app does not cover /team/apple.
    [[nodiscard]] bool covers(const CredentialScope &other) const;
    /// The form that parse() takes. It leaves out the usual ports of HTTPS and ssh, so that one entry holds for both.
    [[nodiscard]] QString text() const;

    bool operator==(const CredentialScope &) const = default;
};

/// An entry of `sandbox.credentials.variables`: NAME=HOST[:PORT].
struct CredentialVariable {
    QString name;
    Destination destination; ///< The port is 443 unless the entry names another.

    static std::optional<CredentialVariable> parse(const QString &text);
};

} // namespace cordon
