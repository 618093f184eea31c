#pragma once

#include "core/base/host.h"
#include "core/trust/inventory.h"

namespace cordon {

struct TrustApproval {
    QString workspace;
    QString fingerprint;
    QString time; ///< ISO 8601, in UTC.
};

/// The approvals of one repository: at most one for each of its worktrees, each with a snapshot.
class TrustStore {
public:
    TrustStore(const Host &host, QString workspace);

    /// This workspace's own first, then the newest. One that cannot be read does not count.
    [[nodiscard]] QList<TrustApproval> approvals() const;
    [[nodiscard]] Result<TrustItems> snapshot(const TrustApproval &approval) const;
    Result<> save(const QString &fingerprint, const TrustItems &items) const;
    /// Removes the approvals of all the worktrees.
    Result<> clear() const;

    /// The fingerprint of the inventory, without reading its files again while their stamps stay the same.
    /// Empty for one that could never have been approved.
    [[nodiscard]] QString fingerprint(const Inventory &inventory) const;

private:
    [[nodiscard]] QString fileFor(const QString &workspace, const QString &suffix) const;

    QString m_workspace;
    QString m_folder;
};

} // namespace cordon
