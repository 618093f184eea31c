#pragma once

#include "core/sandbox/file_policy.h"

namespace cordon {

/// The paths of the workspace's layer that a command's text names, by `~/`, `$HOME/` or in full.
[[nodiscard]] QStringList layerPathsNamedIn(const QString &command, const FilePolicy &files);

/// Says that a change to one of them stayed in the layer.
[[nodiscard]] Message realHomeUnchangedNotice(const QString &path, const QString &home);

} // namespace cordon
