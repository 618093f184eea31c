#pragma once

#include "core/credentials/ssh/ssh_request.h"
#include "core/credentials/stand_in/stand_in_call.h"

namespace cordon {

/// How the user's own ssh would reach a server.
struct SshRoute {
    QString command;         ///< The user's ssh, as a shell command.
    Destination destination; ///< The real host behind an alias.
    QString login;
    bool isDirect = true; ///< Otherwise a jump host or a proxy command looks up the name.

    /// The words that run it with these arguments.
    [[nodiscard]] QStringList words(const QStringList &arguments) const;
};

/// Asks the user's ssh for its configuration; no connection is made. `wanted` is the ssh command that git has in the
/// sandbox. An error says why ssh has to run there instead, and has no cause where that needs no explanation.
[[nodiscard]] Result<SshRoute> findSshRoute(const StandInCall &call, const QString &wanted, const SshRequest &request);

} // namespace cordon
