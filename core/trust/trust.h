#pragma once

#include "core/base/host.h"
#include "core/settings/trust_status.h"
#include "core/trust/item.h"

namespace cordon {

struct SettingsFile;

/// The quick check of a launch. A workspace with no approval is not hashed, and an approved one only when it changed.
[[nodiscard]] TrustStatus checkTrust(const Host &host, const QString &workspace,
                                     const std::vector<SettingsFile> &loaded);

/// All that a person needs to decide.
struct TrustReport {
    TrustState state = TrustState::None;
    QString fingerprint; ///< Empty in the state None.
    TrustItems items;
    /// Since the approval; with none, every item is new.
    QList<TrustChange> changes;
    QString approvedAt; ///< ISO 8601, in UTC.
    QString approvedIn; ///< This workspace, or another worktree of its repository.
    /// Set when the snapshot could not be read, so that every item shows as new.
    Message snapshotProblem;

    [[nodiscard]] bool canBeApproved() const;
};

/// Reads every protected file. It works in a workspace whose settings do not load, too.
[[nodiscard]] TrustReport inspectTrust(const Host &host, const QString &workspace);

/// Approves the protected content if `fingerprint`, the one that the person saw, is still its own. Both calls write a
/// `trust` event to the audit log.
Result<> approveTrust(const Host &host, const QString &workspace, const QString &fingerprint);
/// For every worktree of the repository.
Result<> revokeTrust(const Host &host, const QString &workspace);

} // namespace cordon
