#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace cordon {

inline constexpr int maxGlobMatches = 1000;
inline constexpr int maxGlobVisits = 1'000'000;

[[nodiscard]] bool isGlob(QStringView text);

struct GlobMatches {
    QStringList paths;
    /// Folders that may hold more matches, but cannot be listed. A denial must take them whole.
    QStringList unsearched;
};

/// The paths that a setting names. Without a glob that is one path, which need not exist. `*`, `?` and `[…]` match
/// within a name, hidden ones too; `**` matches any depth and follows no link. Past a limit it fails, because a denial
/// that covered only some matches would pass for one that covers all.
[[nodiscard]] Result<GlobMatches> expandGlob(const QString &written, const QString &home, const QString &workspace);

} // namespace cordon
