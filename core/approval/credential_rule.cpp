#include "core/approval/credential_rule.h"

namespace cordon {
std::optional<CredentialRule> CredentialRule::parse(const QString &text)
{
    if (text == nameOf(CredentialUse::Sign))
        return CredentialRule{CredentialUse::Sign, {}};
    const std::optional<CredentialScope> scope = CredentialScope::parse(text.section(u' ', 1));
    for (const CredentialUse use : {CredentialUse::Read, CredentialUse::Write}) {
        if (scope && text.section(u' ', 0, 0) == nameOf(use))
            return CredentialRule{use, *scope};
    }
    return std::nullopt;
}

bool CredentialRule::covers(const CredentialRule &other) const
{
    switch (other.use) {
    case CredentialUse::Read:
        return (use == CredentialUse::Read || use == CredentialUse::Write) && scope.covers(other.scope);
    case CredentialUse::Write:
        return use == CredentialUse::Write && scope.covers(other.scope);
    case CredentialUse::Sign:
        return use == CredentialUse::Sign;
    case CredentialUse::Irreversible:
        break;
    }
    return false;
}

QString CredentialRule::text() const
{
    return use == CredentialUse::Sign ? nameOf(use) : nameOf(use) + u' ' + scope.text();
}

SettingsItem CredentialRule::inSettings() const
{
    switch (use) {
    case CredentialUse::Read:
        return {"sandbox.credentials.read", scope.text()};
    case CredentialUse::Write:
        return {"sandbox.credentials.write", scope.text()};
    case CredentialUse::Irreversible:
    case CredentialUse::Sign:
        break;
    }
    return {};
}

} // namespace cordon
