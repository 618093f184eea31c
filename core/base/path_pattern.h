#pragma once

#include "core/base/result.h"

#include <QByteArrayList>
#include <optional>
#include <vector>

namespace cordon {

[[nodiscard]] bool isGlob(QStringView text);
/// Whether one name fits `*`, `?` and `[…]`. A name that is really called "[id]" fits that too.
[[nodiscard]] bool nameFits(const QByteArray &glob, const QByteArray &name);

/// A glob over absolute paths. It is matched one name at a time, so that a search can follow several at once. What
/// matches a folder covers all that the folder holds.
class PathPattern {
public:
    /// Bit N is set when the names so far fit the first N parts. At zero, nothing further down can match.
    using Progress = quint64;

    /// A path as the settings write it. The names of the workspace and of HOME are never patterns.
    static Result<PathPattern> ofSetting(const QString &written, const QString &home, const QString &workspace);
    /// A line of an ignore file in `folder`, without its `!`. Nothing for one that can match no path.
    static std::optional<PathPattern> ofIgnoreLine(QByteArray line, const QByteArray &folder);

    QByteArray base;      ///< The folder, or the whole path, in front of the first wildcard.
    QByteArrayList parts; ///< The names after it. `**` stands for any number of folders, and is never last.
    bool isForFolders = false;
    std::vector<PathPattern> exceptions; ///< A path that one of these matches exactly is no match.

    [[nodiscard]] bool hasAnyDepth() const { return parts.contains("**"); }
    /// Zero for a path outside the base.
    [[nodiscard]] Progress progressAt(const QByteArray &path) const;
    /// The progress of the parts that fit the name.
    [[nodiscard]] Progress afterName(Progress progress, const QByteArray &name) const;
    /// The progress that `**` carries into any folder.
    [[nodiscard]] Progress afterAnyFolder(Progress progress) const;
    /// The only names that can lead on, or nothing if a wildcard is next.
    [[nodiscard]] std::optional<QByteArrayList> nextNames(Progress progress) const;
    [[nodiscard]] bool endsAt(Progress progress, const QByteArray &path, bool isFolder) const;

    [[nodiscard]] bool matchesExactly(const QByteArray &path, bool isFolder) const;
    /// The outermost match among the path and the folders above it. Empty if there is none.
    [[nodiscard]] QByteArray matchOn(const QByteArray &path, bool isFolder) const;

private:
    [[nodiscard]] Progress withEmptyDepths(Progress progress) const;
    [[nodiscard]] QByteArrayList namesAfterBase(const QByteArray &path) const;
};

} // namespace cordon
