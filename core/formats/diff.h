#pragma once

#include <QStringList>

namespace cordon {

/// One row of a side-by-side view. A side that has no line there has the number 0.
struct DiffRow {
    enum class Kind { Same, Removed, Added, Changed };

    Kind kind = Kind::Same;
    int oldLine = 0;
    int newLine = 0;
    QString oldText; ///< Without its line feed. Pass it through visible() to show it.
    QString newText;
};

/// Neighbouring changes with the unchanged rows around them.
using DiffHunk = QList<DiffRow>;

struct TextDiff {
    QList<DiffHunk> hunks;
    int added = 0; ///< Lines. A changed row counts on both sides.
    int removed = 0;
    bool isBinary = false; ///< A side holds a NUL byte; there are no hunks.
    /// The number of a last line that has no line feed, else 0.
    int oldUnendedLine = 0;
    int newUnendedLine = 0;

    /// The hunks in the unified format, without file headers.
    [[nodiscard]] QStringList unified() const;
};

/// Compares line by line, in time close to linear: where a large stretch is too tangled to align, it shows as replaced
/// whole. No change is ever left out. A negative `context` keeps every unchanged row.
[[nodiscard]] TextDiff diffTexts(const QByteArray &before, const QByteArray &after, int context = 3);

} // namespace cordon
