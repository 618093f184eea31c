#pragma once

#include "core/base/result.h"

#include <functional>

namespace cordon {

enum class SettingsFormat {
    Lines,  ///< `name=value` or `name value`: npm's, pip's, Java's properties.
    Toml,   ///< Also inline tables and strings of several lines.
    Yaml,   ///< Block style, with flow style inside a line.
    Script, ///< Gradle's. Only a quoted text that follows a secret-like name counts.
    Git,
    Xml, ///< Maven's and NuGet's.
};

struct FoundCredential {
    QString key;      ///< The setting's name as it is written. For the `user:password` of an address, `userinfo`.
    QString url;      ///< The registry or server, where the file tells. npm's keys give it without a scheme: `//host/`.
    QByteArray value; ///< As it is written, without quotes.

    bool operator==(const FoundCredential &) const = default;
};

/// What takes a credential's place. An empty text leaves the setting empty, and an address without its `user@`.
using StandIn = std::function<QByteArray(const FoundCredential &)>;

struct StrippedSettings {
    QByteArray text; ///< Comments are gone too, since old tokens are often kept in them.
    QList<FoundCredential> credentials;
    QStringList certificateFiles; ///< The authorities' files that the settings name, as they are written.
};

/// Every setting of `text`, without its credentials. Fails for a text that cannot be read in this format.
[[nodiscard]] Result<StrippedSettings> stripCredentials(SettingsFormat format, const QByteArray &text,
                                                        const StandIn &standIn = {});

} // namespace cordon
