#pragma once

#include "core/credentials/http/git_helpers.h"
#include "core/credentials/http/trust_bundles.h"
#include "core/sandbox/file_policy.h"
#include "core/settings/settings.h"

#include <QDeadlineTimer>
#include <mutex>

namespace cordon {

/// A credential that was found, for a list that people read. It never holds the value.
struct KnownCredential {
    LentCredential::Kind kind = LentCredential::Kind::Variable;
    QString place;  ///< HOST[:PORT][/PATH]. Empty for a git helper that serves every host, and where no host is known.
    QString source; ///< The file, variable or helper.
    Message fix;    ///< What to do so that it can be lent. Empty if it can.
};

/// The user's credentials for HTTP, as one workspace's commands can borrow them. Making it reads a few settings files,
/// and runs no program. Threads may share it.
class HttpCredentials {
public:
    /// `folder` is where the sandbox can be given new files.
    HttpCredentials(Host host, SandboxSettings settings, const FilePolicy &files, QString workspace, QString folder);
    Q_DISABLE_COPY_MOVE(HttpCredentials)

    [[nodiscard]] bool isEmpty() const { return m_lent.isEmpty() && m_helperSettings.isEmpty(); }
    [[nodiscard]] QList<KnownCredential> known() const;
    /// Those that have a stand-in in the sandbox.
    [[nodiscard]] const QList<LentCredential> &lent() const { return m_lent; }
    [[nodiscard]] const UserAuthorities &authorities() const { return m_authorities; }
    /// The stand-ins that no copy of a settings file holds, and trust in `authority` for the programs that need it.
    [[nodiscard]] LendingSetup setUp(const QByteArray &authority) const;

    /// What the user's git helpers have for a repository. This runs them, unless their answer is at hand.
    [[nodiscard]] std::optional<LentCredential> fromGitHelpers(const Destination &destination, bool isSecure,
                                                               const QString &path, int stopSignal);
    /// The same for a host, before any repository is known.
    [[nodiscard]] bool gitHelpersMayHave(const Destination &destination, int stopSignal);

    /// The value. It is kept in memory for a minute, unless `isStale`.
    [[nodiscard]] Result<QByteArray> valueOf(const LentCredential &credential, int stopSignal, bool isStale = false);

private:
    struct Kept {
        Result<QByteArray> value;
        QDeadlineTimer expiry;
    };

    void addVariables();
    void addFromFiles(const QList<FileCredential> &credentials);
    [[nodiscard]] const GitHelpers *gitHelpers();

    Host m_host;
    SandboxSettings m_settings;
    QStringList m_roots;
    QString m_workspace;
    QString m_folder;
    GitConfig m_git;
    QList<GitSetting> m_helperSettings;
    UserAuthorities m_authorities;
    QList<LentCredential> m_lent;
    QList<KnownCredential> m_unlent;
    LendingSetup m_setup;
    std::once_flag m_helpersRead;
    std::optional<GitHelpers> m_helpers;
    std::mutex m_mutex;
    std::map<QString, Kept> m_values;
};

/// What to do about a credential whose file names no server.
[[nodiscard]] Message adviceForUnbound(const FileCredential &credential);

} // namespace cordon
