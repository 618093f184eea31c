#pragma once

#include "core/base/host.h"

namespace cordon {

/// With a key under the committer's address, `git commit -S` needs no configuration.
[[nodiscard]] bool hasGpgKeys(const Host &host);

/// What a sandbox needs so that git signs through the supervisor.
class SigningSetup {
public:
    /// It reads git's configuration, and starts no program.
    SigningSetup(const Host &host, const QString &workspace);

    /// Whether the user has set up signing at all. Otherwise the sandbox is left as it is.
    [[nodiscard]] bool isWanted() const { return m_isWanted; }
    /// The script that stands in for the signers. `standInCommand` sends its arguments to the supervisor.
    [[nodiscard]] QByteArray script(const QString &standInCommand) const;
    /// Points git at that script.
    void addVariables(QProcessEnvironment &environment, const QString &scriptFile) const;

private:
    QString m_home;
    QString m_gnupgHome;
    bool m_isWanted = false;
    bool m_hasKeyCommand = false;
};

} // namespace cordon
