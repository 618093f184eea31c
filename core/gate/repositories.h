#pragma once

#include "core/gate/run_history.h"
#include "core/git/git_layout.h"
#include "core/sandbox/file_policy.h"

namespace cordon {

/// Finds the repositories that existed before the run, at any depth and without a walk: each folder is looked at just
/// before the first change in it. Their control files join the policy as denials.
class Repositories {
public:
    Repositories(const Host &host, FilePolicy &policy, const RunHistory &history);

    /// Notes the repository of a workspace root, which cannot be deleted like a nested one.
    void addOwn(const QString &root);
    /// Looks at this folder and at those above it, down from `top`.
    void visit(const QByteArray &folder, const QByteArray &top);
    /// Call it after each change that took place.
    void note(const WriteCall &call);

    [[nodiscard]] bool isGitFolder(const QByteArray &path) const { return m_gitFolders.contains(path); }
    /// Whether this is a workspace's own git folder or `.git`.
    [[nodiscard]] bool isOwnGit(const QByteArray &path) const { return m_ownGit.contains(path); }
    /// The innermost checkout or git folder that holds the path or is the path, unless that is a workspace's own.
    [[nodiscard]] QByteArray nestedAround(const QByteArray &path) const;
    /// Whether the path lies in a checkout, and not in its git folder.
    [[nodiscard]] bool isInWorkTree(const QByteArray &path) const;
    /// The places where the run may have made a repository.
    [[nodiscard]] QStringList made() const;

private:
    void look(const QByteArray &folder);
    QList<GitFolder> protect(const QByteArray &place);
    void forget(const QByteArray &folder);

    const Host &m_host;
    FilePolicy &m_policy;
    const RunHistory &m_history;
    std::optional<Result<GitConfig>> m_global;
    QSet<QByteArray> m_visited;
    QSet<QByteArray> m_gitFolders;
    QSet<QByteArray> m_checkouts;
    QSet<QByteArray> m_ownGit;
    QSet<QByteArray> m_ownRoots;
    QSet<QByteArray> m_made;
};

} // namespace cordon
