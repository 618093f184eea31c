#pragma once

#include "core/base/host.h"
#include "core/trust/inventory.h"

#include <memory>

namespace cordon {

struct Context;

/// Tells what happened to a workspace's protected content during a run, whether or not the workspace is trusted.
class ProtectedWatch {
public:
    enum class Command { OnHost, Sandboxed };

    /// Create it before the command starts. A sandboxed command cannot write inside the agents' folders unasked, so for
    /// one these are not walked, however much they hold, unless an approved link in them leads elsewhere.
    explicit ProtectedWatch(const Context &context, Command command = Command::OnHost);

    /// The items that appeared, changed or went away since then, and each new folder of an agent or an editor that no
    /// item accounts for. A file deep in a folder is compared by its stamp, not its content.
    [[nodiscard]] QList<TrustChange> changes() const;

private:
    Host m_host;
    QString m_workspace;
    ScanExtent m_extent = ScanExtent::Whole;
    std::shared_ptr<const Inventory> m_before;
};

} // namespace cordon
