#pragma once

#include "core/network/network_log.h"
#include "core/sandbox/file_policy.h"
#include "core/settings/host_rules.h"

namespace cordon {

/// Which of the host's loopback ports and Unix sockets a command shares. Each answer is ready for the log.
class LocalAccess {
public:
    LocalAccess(const Host &host, const Settings &settings, QString workspace, FilePolicy files);

    [[nodiscard]] bool sharesPorts() const;
    [[nodiscard]] bool listsSockets() const { return m_settings.enabled && !m_settings.allowUnixSockets.isEmpty(); }

    /// One rule serves both directions. The event is a refusal if it has a reason.
    [[nodiscard]] NetworkEvent decidePort(const Destination &loopback) const;
    /// Nothing if it is refused. `boundAs` is the name that its server gave it, if that is known: in a writable folder,
    /// a command could have moved another socket to a listed name.
    [[nodiscard]] std::optional<NetworkEvent> allowSocket(const QString &real, const QString &boundAs = {}) const;

    /// Whether this is Docker's or Podman's socket, in a place that no command can write and no setting denies.
    [[nodiscard]] bool isContainerDaemon(const QString &real) const;

    /// For a backend that decides in advance: the ports, and the real paths, that the settings single out.
    [[nodiscard]] QList<int> namedPorts() const;
    [[nodiscard]] QStringList namedSockets() const;

    /// Passes on SSH_AUTH_SOCK if that socket is allowed.
    void shareAgentSocket(QProcessEnvironment &environment) const;

private:
    [[nodiscard]] bool isReserved(int port) const;
    [[nodiscard]] std::optional<QString> resolveUnlessPlanted(const QString &path) const;
    [[nodiscard]] std::optional<Entry> entryFor(const QString &real) const;

    NetworkSettings m_settings;
    Host m_host;
    QString m_judgeUrl;
    QString m_workspace;
    FilePolicy m_files;
};

} // namespace cordon
