#pragma once

#include "core/base/result.h"
#include "core/settings/keys.h"

namespace cordon {

/// How many entries the brace lists of one settings file may add to those that are written out.
inline constexpr qsizetype maxBraceExpansions = 1000;

/// Everything that an item of a list stands for. In a list that denies or asks, that is the item as written, and also
/// what was plainly meant: each name of a brace list, with and without stray spaces. A host is left out as written,
/// since no host holds a brace or a space. An item of any other list stands only for itself, so a grant never widens.
/// Fails past maxBraceExpansions, and the Error holds only the cause.
[[nodiscard]] Result<QStringList> readingsOf(const SettingKey &key, const QString &item);
[[nodiscard]] Message tooManyExpansions(const SettingKey &key);

/// Whether a name in the path starts or ends with a space.
[[nodiscard]] bool hasStraySpace(const QString &path);
[[nodiscard]] bool hasBraceList(const QString &path);

} // namespace cordon
