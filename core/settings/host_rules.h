#pragma once

#include "core/base/destination.h"
#include "core/base/result.h"
#include "core/settings/settings.h"

namespace cordon {

/// An entry of `allowedDomains` or `deniedDomains`.
struct HostRule {
    enum class Kind {
        Exact,
        Subdomains,
        AnyEnding, ///< `example.*`, where the star is one label.
        Any,
    };

    Entry entry;
    Kind kind = Kind::Exact;
    Destination target; ///< Port 0 is every port.

    /// The error names the entry and its file.
    static Result<HostRule> parse(const Entry &entry);
    [[nodiscard]] bool matches(const Destination &destination) const;
};

struct HostVerdict {
    enum class Reason {
        Listed,
        Unlisted, ///< A person decides.
        Denied,
        BrokenDenyRule, ///< What it was meant to deny is unknown, so everything is.
        PrivateAddress, ///< Only a wildcard matched.
        Strict,
        ManagedOnly,
        NetworkOff,
    };

    Reason reason = Reason::NetworkOff;
    Entry rule;           ///< Empty if none matched.
    bool isExact = false; ///< Allowed by its own name, so it may lead to a private address.

    [[nodiscard]] bool allows() const { return reason == Reason::Listed; }
    [[nodiscard]] bool asks() const { return reason == Reason::Unlisted; }
    /// Whether an exact entry in the user's `allowedDomains` would lift the refusal.
    [[nodiscard]] bool canBeListed() const
    {
        return asks() || reason == Reason::PrivateAddress || reason == Reason::Strict;
    }
    [[nodiscard]] Message explanation(const Destination &destination) const;
};

/// Answers "can a command reach this host?" from the settings alone. Nothing is looked up.
class HostRules {
public:
    explicit HostRules(const NetworkSettings &settings);

    [[nodiscard]] HostVerdict decide(const Destination &destination) const;
    /// The second check, of one address that an allowed name resolved to.
    [[nodiscard]] HostVerdict decideAddress(const Destination &address, const HostVerdict &ofName) const;
    /// The entries that could not be read.
    [[nodiscard]] const QList<Error> &problems() const { return m_problems; }

private:
    bool m_enabled;
    HostVerdict::Reason m_whenUnlisted;
    QList<HostRule> m_allowed;
    QList<HostRule> m_denied;
    std::optional<Entry> m_brokenDenial;
    QList<Error> m_problems;
};

} // namespace cordon
