#pragma once

#include "core/sandbox/file_policy.h"

namespace cordon {

class LocalAccess;

/// What a command may reach beside files. The default is nothing.
struct SeatbeltReach {
    int proxyPort = 0;
    bool sharesEveryPort = false;
    /// Closed if `sharesEveryPort`, else shared.
    QList<int> portExceptions;
    /// Whether the Unix sockets at and below a real path can be connected to. The more specific path wins.
    std::map<QString, bool> sockets;
    QString terminal; ///< The device of the command's own terminal.

    /// Seatbelt decides before the command starts, so `access` is asked about every port and path that has a rule.
    static SeatbeltReach of(const LocalAccess &access, const FilePolicy &files);
};

struct SeatbeltProfile {
    /// Names no path of the policy, so that none can change its meaning.
    QString text;
    /// The value of each (param "PATH_n").
    QStringList paths;

    /// For sandbox-exec, up to the command.
    [[nodiscard]] QStringList arguments() const;
};

/// Reads nothing from the disk: Seatbelt matches names, so a path that does not exist yet needs no placeholder.
[[nodiscard]] SeatbeltProfile seatbeltProfile(const FilePolicy &files, const SeatbeltReach &reach);

} // namespace cordon
