#pragma once

#include "core/base/host.h"

namespace cordon {

/// The real path of the workspace: `named` if given (a relative one starts at `currentFolder`), else the nearest folder
/// upward that holds a `.git`, else `currentFolder`. HOME and its ancestors are a workspace only when named.
[[nodiscard]] Result<QString> findWorkspace(const Host &host, const QString &currentFolder, const QString &named = {});

/// A short, stable file name for what Cordon keeps about a workspace.
[[nodiscard]] QString workspaceKey(const QString &workspace);

} // namespace cordon
