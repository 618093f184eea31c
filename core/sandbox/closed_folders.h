#pragma once

#include "core/sandbox/file_policy.h"

namespace cordon {

/// The closed folder that a person may open so that this path can be read: the repository around the path, or else its
/// own folder. Empty if the path is readable, missing or denied, and for HOME itself and the tools' state in it.
[[nodiscard]] QString folderToOpen(const FilePolicy &policy, const QString &path);

/// The paths that the project in this folder depends on: git's borrowed objects, linked packages, and the path
/// dependencies of npm, Cargo, Go and Python. Only a few files at the top of the folder are read.
[[nodiscard]] QStringList pathsPointedToBy(const QString &project);

} // namespace cordon
