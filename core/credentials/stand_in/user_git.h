#pragma once

#include "core/base/host.h"
#include "core/git/git_config.h"

namespace cordon {

struct SandboxSettings;

/// The user's own choice of ssh, signers and keys: the system's and the user's git configuration, and the host's
/// variables. Whatever a command could have written is left out.
class UserGit {
public:
    /// `roots` are the workspace and the added folders.
    [[nodiscard]] static Result<UserGit> read(const Host &host, const SandboxSettings &settings,
                                              const QStringList &roots);

    /// With the values of every conditional include, since the condition depends on the command's repository.
    [[nodiscard]] const GitConfig &config() const { return m_config; }
    /// The host's variables, with a PATH that no command can write.
    [[nodiscard]] const QProcessEnvironment &environment() const { return m_environment; }
    /// A path from the configuration, made absolute. Empty if it is relative, or if a command could have planted it.
    [[nodiscard]] QString path(const QString &written) const;
    /// The program with this name or path. Empty if there is none that is safe to run.
    [[nodiscard]] QString program(const QString &written) const;
    /// Whether a shell command names no file that a command could have planted.
    [[nodiscard]] bool isSafeCommand(const QString &command) const;

private:
    GitConfig m_config;
    QProcessEnvironment m_environment;
    QString m_home;
    QStringList m_writable;
};

} // namespace cordon
