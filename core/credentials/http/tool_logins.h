#pragma once

#include "core/credentials/http/lent_credential.h"
#include "core/credentials/http/trust_bundles.h"
#include "core/credentials/stand_in/user_git.h"

namespace cordon {

/// The logins of a tool whose own file a sandbox does not show at all, and what takes that file's place.
struct ToolLogins {
    QList<LentCredential> credentials;
    LendingSetup setup;
};

/// The hosts that `gh` is signed in to. The stand-ins go into a folder of settings for it below `folder`, not into
/// GH_TOKEN, which other programs would send to GitHub too. `user` is called only when a token is needed.
[[nodiscard]] ToolLogins findGhLogins(const Host &host, const QString &folder,
                                      const std::function<Result<UserGit>()> &user,
                                      const std::function<bool(const QString &)> &isWritable);
/// The tokens in cargo's file of credentials. The stand-ins go into its variables. Neither function believes a file
/// that a command can write.
[[nodiscard]] ToolLogins findCargoLogins(const Host &host, const std::function<bool(const QString &)> &isWritable);

} // namespace cordon
