#pragma once

#include <QStringList>
#include <nlohmann/json_fwd.hpp>

namespace cordon {

/// The narrowest rule that matches what an audit record is about.
struct RuleProposal {
    QStringList items;
    /// The list setting in which the items would allow it. Empty if none would, as when a deny rule refused it.
    QString allowingKey;
    /// The lists in which they would restrict it.
    QStringList restrictingKeys;

    /// The items as they suit one of those lists: a restriction holds whatever arguments follow.
    [[nodiscard]] QStringList itemsFor(const QString &key) const;
    [[nodiscard]] bool isEmpty() const
    {
        return items.isEmpty() || (allowingKey.isEmpty() && restrictingKeys.isEmpty());
    }
};

/// For a command, a connection or a violation; empty for any other record.
[[nodiscard]] RuleProposal proposeRule(const nlohmann::json &record, const QString &home);

} // namespace cordon
