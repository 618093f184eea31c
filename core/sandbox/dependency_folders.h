#pragma once

#include "core/git/git_ignore.h"
#include "core/sandbox/file_policy.h"

namespace cordon {

/// The innermost workspace or added folder that holds a real path. Empty if none does.
[[nodiscard]] QString rootAround(const FilePolicy &policy, QString path);

/// Finds the folders of a workspace that a package manager fills and git ignores. Where there is no repository, the
/// name alone decides.
class IgnoredDependencies {
public:
    /// The policy must outlive this.
    IgnoredDependencies(const Host &host, const FilePolicy &policy) : m_policy(policy), m_ignore(host) {}

    [[nodiscard]] bool isOne(const QString &folder);
    /// Whether a real path is such a folder or lies in one.
    [[nodiscard]] bool hold(const QString &path);

private:
    const FilePolicy &m_policy;
    GitIgnore m_ignore;
    QHash<QString, bool> m_known;
};

} // namespace cordon
