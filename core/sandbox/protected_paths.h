#pragma once

#include "core/git/git_layout.h"
#include "core/sandbox/file_policy.h"

namespace cordon {

/// Adds the denials to a policy whose grants are complete.
class Protector {
public:
    Protector(FilePolicy &policy, const Host &host) : m_policy(policy), m_host(host) {}

    /// Denies the real path behind `rule.path`, whether or not it exists, and notes the links on the way.
    void deny(PathRule rule);
    /// Credentials, except a file that `lifted` names exactly, since nothing more specific could open it.
    void hideSecrets(const QStringList &lifted);
    void protectGit(const GitLayout &layout, const QString &root);
    /// The control files of any git folder, without reading it.
    void protectControlFiles(const QString &gitFolder);
    /// The protected names at a root. The write gate finds those in its other folders.
    void protectToolConfiguration(const QString &root);
    void protectStartupFiles();
    /// Makes git ignore the hidden paths of a checkout. Call it after the last denial.
    void excludeHiddenPaths(const GitLayout &layout, const QString &root);

    /// Set if something that needs protection could not be looked at. The policy must then not be used.
    [[nodiscard]] const std::optional<Error> &error() const { return m_error; }

private:
    void keepReadOnly(const QString &path, PathReason reason);
    void protectGitFolder(const GitFolder &folder, const QString &root);

    FilePolicy &m_policy;
    const Host &m_host;
    std::optional<Error> m_error;
};

} // namespace cordon
