#pragma once

#include "core/formats/diff.h"
#include "core/rehearsal/store.h"

namespace cordon {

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

/// Compares the two sides of change `number`. The old side is read from the workspace until the rehearsal is applied.
[[nodiscard]] ChangeDiff diffOfChange(const Rehearsal &rehearsal, const RehearsedChanges &changes, qsizetype number,
                                      int context = 3);

} // namespace cordon
