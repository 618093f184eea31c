#pragma once

#include <QStringList>
#include <optional>

namespace cordon {

/// Unlike Qt's own function, it leaves a percent sign alone unless two hexadecimal digits follow, as servers do.
[[nodiscard]] QByteArray percentDecoded(const QByteArray &text);

/// The target of a request, as far as every server reads it in the same way.
struct RequestPath {
    /// Decoded. It stops before the first segment that is empty or holds an encoded slash or percent sign, so a rule
    /// that covers it covers whatever a server makes of the rest.
    QString plain;
    bool isWhole = true; ///< Nothing but a final slash was left out of `plain`.
    QStringList segments; ///< All of them, as the most lenient server reads them: decoded, in lower case, without `;…`.
    QByteArray query;

    /// Nothing if any reading of it could climb out of a folder.
    [[nodiscard]] static std::optional<RequestPath> parse(const QByteArray &target);
};

} // namespace cordon
