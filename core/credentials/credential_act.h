#pragma once

#include "core/audit/record_names.h"
#include "core/base/message.h"
#include "core/settings/credential_rules.h"

namespace cordon {

/// Something that a command wants to do as the user, as the protocol shows it.
struct CredentialAct {
    CredentialUse use = CredentialUse::Irreversible;
    Destination destination; ///< The host that would be reached. Empty for signing.
    QString path;            ///< The repository or resource there, decoded. Empty for the whole host.
    Message description;     ///< One sentence in the imperative: "Push 3 commits to topic in example.com/team/app."
    Message risk;            ///< What else a person should know. The gate itself says that an act is irreversible.
    QString source;          ///< Where the credential comes from, for the audit log. Never its value.
    /// The name under which people know the place, if that is another: an API's repository on the site itself. Rules
    /// for either name cover the act, and an answer is kept under this one.
    std::optional<CredentialScope> knownAs;
    /// The answer "once" also covers acts with the same description, until the run ends. It always does for a read, and
    /// never for an irreversible act.
    bool repeats = false;
    std::optional<CredentialScope> partOf; ///< A wider place, whose rules cover the act too.
};

} // namespace cordon
