#pragma once

#include "core/base/host.h"
#include "core/trust/item.h"

#include <memory>

namespace cordon {

struct Context;
struct Inventory;

/// Tells what happened to a workspace's protected content during a run, whether or not the workspace is trusted.
class ProtectedWatch {
public:
    /// Create it before the command starts.
    explicit ProtectedWatch(const Context &context);

    /// The items that appeared, changed or went away since then, and each new folder of an agent or an editor that no
    /// item accounts for. Placeholders do not count. A file deep in a folder is compared by its stamp, not its content.
    [[nodiscard]] QList<TrustChange> changes() const;

private:
    Host m_host;
    QString m_workspace;
    std::shared_ptr<const Inventory> m_before;
};

} // namespace cordon
