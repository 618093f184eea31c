#pragma once

#include "core/base/files.h"
#include "core/base/host.h"

namespace cordon {

/// Holds the sockets of the processes that keep namespaces alive between runs. Removing a socket ends its holder.
[[nodiscard]] inline QString holdersFolder(const Host &host)
{
    return host.dataFolder + "/holders";
}

/// The holders of the workspace's sessions end with this one.
[[nodiscard]] inline QString workspaceHolderSocket(const Host &host, const QString &workspace)
{
    return holdersFolder(host) + "/w-" + sha256(workspace.toUtf8()).left(32);
}

/// Every process in the session's sandboxes ends with this one.
[[nodiscard]] inline QString sessionHolderSocket(const Host &host, const QString &session)
{
    return holdersFolder(host) + "/s-" + sha256(session.toUtf8()).left(32);
}

} // namespace cordon
