#pragma once

#include "core/sandbox/file_policy.h"

#include <map>

namespace cordon {

class Lender;
class SigningSetup;

/// What makes ordinary programs use the proxy with no flags. A backend puts the files where the command sees them.
struct ClientSetup {
    QProcessEnvironment environment;         ///< The command's, with the proxy added.
    std::map<QString, QByteArray> helpers;   ///< New executable files, by path.
    std::map<QString, QByteArray> overrides; ///< What the command reads in the place of these files of the host.
};

struct ClientSetupRequest {
    int port = 0;           ///< The proxy's, on 127.0.0.1.
    QString helperFolder;   ///< Needs no quoting. If empty, there are no helpers.
    QString tunnelCommand;  ///< Takes a host and a port, and connects its standard streams there.
    QString standInCommand; ///< Sends its arguments to the run's StandInService. If empty, no key is lent.
    const SigningSetup *signing = nullptr;
    Lender *lender = nullptr;
};

[[nodiscard]] ClientSetup setUpClients(const ClientSetupRequest &request, const QProcessEnvironment &environment,
                                       const FilePolicy &files);

} // namespace cordon
