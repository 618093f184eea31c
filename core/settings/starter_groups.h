#pragma once

#include "core/settings/keys.h"
#include <optional>

namespace cordon {

/// Built-in rules that `guard.starter_rules` switches on together.
struct StarterGroup {
    enum class Effect {
        Allows,
        AllowsInSandbox, ///< Its commands change files or use the network, which only the sandbox keeps in bounds.
        Asks,
    };

    QString name;
    Effect effect = Effect::Asks;
    Message title;
    Message consequence; ///< For a group that asks: what the command %1 would do.

    /// With `programs`, rules for other programs may be left out, which is much quicker.
    [[nodiscard]] QStringList rules(const std::optional<QStringList> &programs = {}) const;
};

[[nodiscard]] const QList<StarterGroup> &starterGroups();
/// What the groups with this effect do, as a heading.
[[nodiscard]] Message titleOf(StarterGroup::Effect effect);
/// For someone whose settings name no groups.
[[nodiscard]] Message starterUpdateOffer();
[[nodiscard]] QStringList starterGroupNames();
[[nodiscard]] QList<KeyChoice> starterGroupChoices();

/// The rules below the line `[group]` of a built-in file that has the format of starter-rules.txt.
[[nodiscard]] QStringList builtInRules(const QString &file, const QString &group,
                                       const std::optional<QStringList> &programs = {});

} // namespace cordon
