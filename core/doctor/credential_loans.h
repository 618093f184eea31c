#pragma once

#include "core/approval/credential_rule.h"
#include "core/approval/grants.h"
#include "core/audit/records.h"
#include "core/settings/settings.h"

namespace cordon {

struct Context;

/// A use of credentials that needs no question, because of a grant or an entry in the settings.
struct CredentialLoan {
    QString id;
    CredentialRule rule;
    std::optional<Grant> grant;
    Entry entry; ///< Set if there is no grant.

    /// The managed settings are not the user's to change.
    [[nodiscard]] bool canBeRevoked() const { return grant || entry.origin.layer != Layer::Managed; }
};

/// One use or refusal, from the audit log.
struct CredentialUseRow {
    QString id;
    qint64 time = 0; ///< Milliseconds since 1970.
    CredentialRecord record;
};

[[nodiscard]] Result<QList<CredentialLoan>> listCredentialLoans(const Context &context);
/// Ends the grant, or removes the entry from its file.
Result<> revokeCredentialLoan(const Host &host, const CredentialLoan &loan);
/// The newest first, from the last 30 days.
[[nodiscard]] Result<QList<CredentialUseRow>> latestCredentialUses(const Host &host, size_t count);

} // namespace cordon
