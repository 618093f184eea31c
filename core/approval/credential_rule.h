#pragma once

#include "core/approval/kinds.h"
#include "core/audit/record_names.h"
#include "core/settings/credential_rules.h"

namespace cordon {

/// What an answer to a `credential` question keeps: "read SCOPE", "write SCOPE" or "sign". No rule is about an
/// irreversible act.
struct CredentialRule {
    CredentialUse use = CredentialUse::Read;
    CredentialScope scope; ///< Empty for signing.

    static std::optional<CredentialRule> parse(const QString &text);

    /// Writing includes reading, and nothing includes an irreversible act.
    [[nodiscard]] bool covers(const CredentialRule &other) const;
    [[nodiscard]] QString text() const;
    /// The entry in the settings that says the same. Its key is empty if there can be none.
    [[nodiscard]] SettingsItem inSettings() const;
};

} // namespace cordon
