#pragma once

#include "core/changes/file_content.h"
#include "core/formats/diff.h"

#include <functional>

namespace cordon {

/// One name that a command changed.
struct PathChange {
    QByteArray path; ///< Absolute and free of links. It need not be UTF-8.
    FileState before;
    FileState after;
    Message obstacle; ///< Why it cannot be applied or undone, as far as is known without trying.

    /// Where the two contents of a file can be read. Empty if they are not to be had.
    QByteArray oldSource;
    QByteArray newSource;
    /// A rename is listed under both names, and a folder's rename stands for all that the folder holds.
    QByteArray movedFrom;
    QByteArray movedTo;

    /// "added", "changed" or "deleted".
    [[nodiscard]] QString kind() const;
    [[nodiscard]] Message kindTitle() const;
    /// From the workspace if it lies there. Bytes that are not UTF-8 are written as \xNN.
    [[nodiscard]] QString name(const QString &workspace) const { return nameFrom(workspace, path); }
    /// What a diff does not tell: types, modes, link targets and renames.
    [[nodiscard]] Message detail(const QString &workspace = {}) const;
};

/// The content of one change, or why it is not shown.
struct ChangeDiff {
    enum class Omitted { No, Binary, TooLarge, Unavailable };

    TextDiff text;
    Omitted omitted = Omitted::No;

    /// "binary", "too-large" or "unavailable".
    [[nodiscard]] QString omissionName() const;
    [[nodiscard]] Message omissionNote() const;
};

inline constexpr qint64 maxDiffedFileBytes = 1 << 20;

/// Compares the two sources. A negative `context` keeps every unchanged line.
[[nodiscard]] ChangeDiff diffOf(const PathChange &change, int context = 3);
/// Edits each diff before it is shown, to hide secrets for example. A null one means that no diffs are wanted.
using DiffEditor = std::function<void(const PathChange &, ChangeDiff &)>;
/// Visits every change, but compares only so much content in all.
void forEachDiff(const QList<PathChange> &changes, const DiffEditor &diffs,
                 const std::function<void(const PathChange &, const ChangeDiff &)> &visit);

/// "Added: 1. Changed: 2. Deleted: 3."
[[nodiscard]] Message countsOf(const QList<PathChange> &changes);

/// The `changes` of a report in JSON.
[[nodiscard]] nlohmann::json changesToJson(const QList<PathChange> &changes, const QString &workspace,
                                           const DiffEditor &diffs);

} // namespace cordon
