#pragma once

#include <QByteArrayList>
#include <QStringList>
#include <optional>

namespace cordon {

/// What git asks of ssh. Every part is plain enough to be no option to ssh, and one word to any shell on the server.
struct SshRequest {
    enum class Service { Fetch, Push, Lfs };

    Service service = Service::Fetch;
    QString login; ///< Empty if none was given.
    QString host;  ///< As it was typed, so it may be an alias.
    int port = 0;
    QString family; ///< "-4", "-6" or empty.
    QString path;   ///< Empty for Service::Lfs.

    /// Nothing for any other use of ssh, and for any option that git does not pass by itself.
    [[nodiscard]] static std::optional<SshRequest> parse(QByteArrayList arguments);

    /// The arguments for ssh that lead to the server, written afresh.
    [[nodiscard]] QStringList target() const;
    [[nodiscard]] QString remoteCommand() const;
    bool operator==(const SshRequest &) const = default;
};

} // namespace cordon
