#pragma once

#include "core/sandbox/file_policy.h"

namespace cordon {

/// Fails, and says why, if this kernel or this bubblewrap cannot have a write gate.
Result<> checkGateSupport(const QString &bwrap);

/// The paths that a gated command may write by itself, as it sees them: its devices, its temporary folder and its
/// caches. Landlock cannot take a folder out of another, so a path that holds a gated one is left out.
[[nodiscard]] QStringList ungatedPathsOf(const FilePolicy &files);

} // namespace cordon
