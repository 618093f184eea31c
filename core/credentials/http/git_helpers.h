#pragma once

#include "core/credentials/http/lent_credential.h"
#include "core/credentials/stand_in/user_git.h"

namespace cordon {

/// What git-lfs is told when it asks for a login.
[[nodiscard]] QByteArray gitStandIn();

/// The settings that name a credential helper, without those that a later empty value takes back.
[[nodiscard]] QList<GitSetting> credentialHelpersIn(const GitConfig &config);

/// Asks the credential helpers of the user's own git configuration. The workspace's configuration adds none, and none
/// is told to store or to erase anything.
class GitHelpers {
public:
    /// The workspace only decides which of the user's conditional includes count.
    GitHelpers(UserGit user, QString workspace) : m_user(std::move(user)), m_workspace(std::move(workspace)) {}

    /// Whether the helpers keep a credential for each repository there, so that none can be looked up for the host.
    [[nodiscard]] bool needsPath(const Destination &destination) const;
    /// Whether git shows that host a certificate of its own, which it can only do through a tunnel.
    [[nodiscard]] bool usesClientCertificate(const Destination &destination) const;
    /// What the helpers would give for a repository. It must not outlive this object.
    [[nodiscard]] LentCredential credentialFor(const Destination &destination, bool isSecure,
                                               const QString &path) const;

private:
    [[nodiscard]] QString valueFor(const Destination &destination, const QString &section, const QString &name) const;
    [[nodiscard]] QList<GitSetting> settingsInForce(int stopSignal) const;
    [[nodiscard]] Result<QByteArray> fill(const QByteArray &request, const Destination &destination,
                                          int stopSignal) const;

    UserGit m_user;
    QString m_workspace;
};

} // namespace cordon
