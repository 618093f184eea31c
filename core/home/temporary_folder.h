#pragma once

#include "core/base/host.h"
#include "core/base/unique_fd.h"

namespace cordon {

/// The `$TMPDIR` that the commands of one session share.
struct TemporaryFolder {
    QString path;
    UniqueFd lock; ///< While any process holds it, the folder is not removed.

    static Result<TemporaryFolder> open(const Host &host, const QString &session);

    static QString pathOf(const Host &host, const QString &session);
    static QString parentFolder(const Host &host) { return host.cacheFolder + "/tmp"; }
    /// It holds the session's id, and its time of change is that of the latest run.
    static QString lockFileOf(const QString &path) { return path + ".lock"; }
};

} // namespace cordon
