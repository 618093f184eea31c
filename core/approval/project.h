#pragma once

#include <QString>

namespace cordon {

/// The folder that a grant "for the project" belongs to: the workspace, or for a linked worktree its repository.
/// A worktree counts only if the repository names it too, because a command could write any path into a `.git` file.
[[nodiscard]] QString projectOf(const QString &workspace, const QString &home);

} // namespace cordon
