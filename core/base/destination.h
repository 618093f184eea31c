#pragma once

#include <QHostAddress>
#include <optional>

namespace cordon {

/// Where a connection is going. Two spellings of one place give equal values.
struct Destination {
    QString host; ///< A name in lower-case ASCII without a final dot, or an address in its usual form without brackets.
    int port = 0; ///< 0 when none was given.

    /// Nothing unless `host` is a valid name or address. IPv6 may come with or without brackets.
    static std::optional<Destination> of(const QString &host, int port);
    /// Reads HOST, HOST:PORT, IPV6 or [IPV6]:PORT.
    static std::optional<Destination> parse(const QString &authority, int defaultPort = 0);

    /// Null for a name.
    [[nodiscard]] QHostAddress address() const;
    /// The form that parse() and the settings take.
    [[nodiscard]] QString text() const;
    /// Whether it is known to be private without looking it up: a private address, or a `localhost` name.
    [[nodiscard]] bool isPrivate() const;

    bool operator==(const Destination &) const = default;
};

/// Private, loopback, link-local, multicast or reserved, also when it is wrapped in an IPv6 address.
[[nodiscard]] bool isPrivateAddress(const QHostAddress &address);

} // namespace cordon
