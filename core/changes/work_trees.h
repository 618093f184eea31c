#pragma once

#include "core/base/host.h"
#include "core/changes/git_index.h"
#include "core/changes/ignore_rules.h"
#include "core/changes/path_map.h"

namespace cordon {

/// What git tracks and ignores in the repositories within some roots. It runs no git, whose configuration could name
/// a program, and it reads each file once.
class WorkTrees {
public:
    WorkTrees(Host host, const QStringList &roots);

    struct Repository {
        QByteArray top;
        QByteArray gitFolder;
        QByteArray commonFolder;
        std::optional<GitIndex> index;
    };

    /// Call it before the path changes. If an answer could depend on the path, it is read now, so that the answers
    /// stay those from before the change.
    void remember(const QByteArray &path);
    /// Call it when something was renamed to the path. No file that lies there is believed from now on.
    void distrust(const QByteArray &path);
    [[nodiscard]] bool isDistrusted(const QByteArray &path) const;

    /// The nearest repository whose work tree holds the path, or null.
    [[nodiscard]] const Repository *repositoryOf(const QByteArray &path);
    /// Whether git is known to ignore what the folder holds, and to track nothing in it.
    [[nodiscard]] bool ignoresFolder(const QByteArray &folder);

private:
    /// Empty for a missing file, and nothing for one that cannot be read or believed.
    const std::optional<QByteArray> &file(const QByteArray &path);
    const std::optional<Repository> &repositoryAt(const QByteArray &folder);
    const IgnoreRules *rulesIn(const QByteArray &path);
    const IgnoreRules &usersRules();

    Host m_host;
    QByteArrayList m_roots;
    PathMap<std::optional<QByteArray>> m_files;
    PathMap<std::optional<Repository>> m_repositories;
    PathMap<IgnoreRules> m_rules;
    PathMap<bool> m_distrusted;
    std::optional<IgnoreRules> m_usersRules;
    qint64 m_bytes = 0;
};

/// The folder that holds a git folder's objects and branches. For a worktree that is another one.
[[nodiscard]] QByteArray commonGitFolder(const QByteArray &gitFolder);

} // namespace cordon
