#pragma once

#include "core/base/host.h"
#include "core/settings/settings.h"

namespace cordon {

/// /tmp, and the host's $TMPDIR unless that holds HOME. Every command may write them.
[[nodiscard]] QStringList sharedTemporaryFolders(const Host &host);

/// The real paths in which a command, or a repository's author, could have put a file or a link. `roots` are the
/// workspace and then the added folders.
[[nodiscard]] Result<QStringList> commandWritableFolders(const Host &host, const SandboxSettings &settings,
                                                         const QStringList &roots);

/// Whether a command could have planted what this path leads to, or a link on the way. True if that cannot be told.
[[nodiscard]] bool couldBePlanted(const QString &path, const Result<QStringList> &writableFolders);

} // namespace cordon
