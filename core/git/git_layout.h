#pragma once

#include "core/base/host.h"
#include "core/git/git_config.h"

namespace cordon {

/// One folder in which git keeps a checkout's state.
struct GitFolder {
    QString path;
    QString checkout;        ///< Empty for a bare repository, or when it is unknown.
    bool isWorktree = false; ///< It shares the hooks and the main configuration of another GitFolder.
    GitConfig config;        ///< Its own files only.
    QStringList hookFolders; ///< `hooks` and every `core.hooksPath` that could apply.
};

/// The repository at a workspace root, with its worktrees and submodules.
struct GitLayout {
    QList<GitFolder> folders;
    QStringList pointers; ///< Each `.git` that is a file or a link.
    /// The git folder that a commit writes to, if `.git` is a file and that folder points back at the root.
    QString linkedFolder;
};

inline constexpr int maxGitFolders = 500;

/// The system's and the user's configuration.
[[nodiscard]] Result<GitConfig> readGlobalGitConfig(const Host &host);

/// Whether git would take this folder for a repository's own, whatever its name.
[[nodiscard]] bool isGitFolder(const QByteArray &path);

/// `root` is a checkout or a git folder. Only git's own folders and `.gitmodules` are read, never the tree. A root with
/// no repository has an empty layout.
[[nodiscard]] Result<GitLayout> readGitLayout(const QString &root, const GitConfig &global, const QString &home);

} // namespace cordon
