#pragma once

#include "core/base/path_pattern.h"
#include "core/settings/settings.h"

#include <QStringList>
#include <ctime>
#include <functional>

namespace cordon {

struct Host;

inline constexpr int maxGlobMatches = 1000;
inline constexpr int maxGlobVisits = 1'000'000;

struct GlobMatches {
    QStringList paths; ///< A pattern with no wildcard has its one path, which need not exist.
    /// Folders that may hold more matches, but cannot be searched. A denial must take them whole.
    QStringList unsearched;
};

struct GlobQuery {
    PathPattern pattern;
    QByteArray start; ///< The pattern's base, or a folder below it to which the search is limited.
    Entry entry;      ///< What an error names.
    qsizetype maxMatches = maxGlobMatches;
};

/// Finds what patterns match on the disk. `*`, `?` and `[…]` match within a name, hidden ones too; `**` matches any
/// depth and follows no link.
struct GlobSearch {
    QString cacheFolder; ///< Where searches for `**` keep their listings. If it is empty, they keep none.
    std::function<bool(const QByteArray &folder)> skips; ///< The folders that `**` does not enter.
    time_t now = ::time(nullptr);

    static GlobSearch cached(const Host &host);

    /// The matches of each query. Those with the same start share one pass. Past a limit it fails, because a denial
    /// that covered only some matches would pass for one that covers all.
    [[nodiscard]] Result<QList<GlobMatches>> run(const QList<GlobQuery> &queries) const;
};

/// The paths that one setting names, found without a cache.
[[nodiscard]] Result<GlobMatches> expandGlob(const QString &written, const QString &home, const QString &workspace);

[[nodiscard]] Error tooManyMatches(const Entry &entry);

} // namespace cordon
