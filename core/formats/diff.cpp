#include "core/formats/diff.h"

#include <QHash>
#include <dtl/dtl.hpp>

namespace cordon {
namespace {

using DiffLines = std::vector<QByteArrayView>;

/// Each line keeps its line feed, so that a missing last one is a change.
DiffLines splitLines(const QByteArray &text)
{
    DiffLines lines;
    for (qsizetype at = 0; at < text.size(); at += lines.back().size()) {
        const qsizetype feed = text.indexOf('\n', at);
        lines.emplace_back(text.constData() + at, (feed < 0 ? text.size() : feed + 1) - at);
    }
    return lines;
}

struct LinePair {
    int before = 0;
    int after = 0;
};

/// Finds the lines that two texts share. dtl's time is quadratic at worst, so it gets only small stretches; a large one
/// is first cut at the lines that occur once on each side.
class LineAligner {
public:
    LineAligner(const DiffLines &before, const DiffLines &after) : m_before(numbered(before)), m_after(numbered(after))
    {
        align({0, 0}, {static_cast<int>(before.size()), static_cast<int>(after.size())}, true);
    }

    [[nodiscard]] const std::vector<LinePair> &shared() const { return m_shared; }

private:
    static constexpr qint64 maxStretchCost = 1'000'000;

    std::vector<int> numbered(const DiffLines &lines)
    {
        std::vector<int> numbers;
        numbers.reserve(lines.size());
        for (const QByteArrayView line : lines) {
            int &number = m_numbers[line];
            if (number == 0)
                number = static_cast<int>(m_numbers.size());
            numbers.push_back(number);
        }
        return numbers;
    }

    void align(LinePair from, LinePair to, bool mayCut)
    {
        const auto bothHaveLines = [&] { return from.before < to.before && from.after < to.after; };
        while (bothHaveLines() && m_before[from.before] == m_after[from.after])
            m_shared.push_back({from.before++, from.after++});
        const int end = to.before;
        while (bothHaveLines() && m_before[to.before - 1] == m_after[to.after - 1])
            to = {to.before - 1, to.after - 1};

        const qint64 cost = qint64(to.before - from.before) * (to.after - from.after);
        if (cost > 0 && cost <= std::min(maxStretchCost, m_budget)) {
            m_budget -= cost;
            alignExactly(from, to);
        } else if (cost > 0 && mayCut) {
            for (const LinePair anchor : longestRising(uniquePairs(from, to))) {
                align(from, anchor, false);
                m_shared.push_back(anchor);
                from = {anchor.before + 1, anchor.after + 1};
            }
            align(from, to, false);
        }
        while (to.before < end)
            m_shared.push_back({to.before++, to.after++});
    }

    void alignExactly(LinePair at, LinePair to)
    {
        dtl::Diff<int> diff({m_before.begin() + at.before, m_before.begin() + to.before},
                            {m_after.begin() + at.after, m_after.begin() + to.after});
        diff.compose();
        for (const auto &[line, step] : diff.getSes().getSequence()) {
            if (step.type == dtl::SES_COMMON)
                m_shared.push_back(at);
            at.before += step.type == dtl::SES_ADD ? 0 : 1;
            at.after += step.type == dtl::SES_DELETE ? 0 : 1;
        }
    }

    [[nodiscard]] std::vector<LinePair> uniquePairs(LinePair from, LinePair to) const
    {
        std::vector<LinePair> counts(m_numbers.size() + 1);
        std::vector<int> placeAfter(counts.size());
        for (int i = from.before; i < to.before; ++i)
            ++counts[m_before[i]].before;
        for (int i = from.after; i < to.after; ++i) {
            ++counts[m_after[i]].after;
            placeAfter[m_after[i]] = i;
        }
        std::vector<LinePair> pairs;
        for (int i = from.before; i < to.before; ++i) {
            if (counts[m_before[i]].before == 1 && counts[m_before[i]].after == 1)
                pairs.push_back({i, placeAfter[m_before[i]]});
        }
        return pairs;
    }

    /// The most pairs that keep their order on both sides.
    static std::vector<LinePair> longestRising(const std::vector<LinePair> &pairs)
    {
        std::vector<int> ends;
        std::vector<int> previous(pairs.size());
        for (int i = 0; i < std::ssize(pairs); ++i) {
            const auto place =
                std::ranges::lower_bound(ends, pairs[i].after, {}, [&](int k) { return pairs[k].after; });
            previous[i] = place == ends.begin() ? -1 : *(place - 1);
            if (place == ends.end())
                ends.push_back(i);
            else
                *place = i;
        }
        std::vector<LinePair> rising;
        for (int i = ends.empty() ? -1 : ends.back(); i >= 0; i = previous[i])
            rising.push_back(pairs[i]);
        std::ranges::reverse(rising);
        return rising;
    }

    QHash<QByteArrayView, int> m_numbers;
    std::vector<int> m_before;
    std::vector<int> m_after;
    std::vector<LinePair> m_shared;
    qint64 m_budget = 30 * maxStretchCost;
};

/// Every row, without its text.
std::vector<DiffRow> alignedRows(const DiffLines &before, const DiffLines &after)
{
    using Kind = DiffRow::Kind;
    std::vector<DiffRow> rows;
    LinePair at;
    const auto addChangesUpTo = [&](LinePair to) {
        while (at.before < to.before || at.after < to.after) {
            const int oldLine = at.before < to.before ? ++at.before : 0;
            const int newLine = at.after < to.after ? ++at.after : 0;
            rows.push_back({oldLine == 0   ? Kind::Added
                            : newLine == 0 ? Kind::Removed
                                           : Kind::Changed,
                            oldLine, newLine});
        }
    };
    const LineAligner aligner(before, after);
    for (const LinePair shared : aligner.shared()) {
        addChangesUpTo(shared);
        rows.push_back({Kind::Same, ++at.before, ++at.after});
    }
    addChangesUpTo({static_cast<int>(before.size()), static_cast<int>(after.size())});
    return rows;
}

QString lineText(const DiffLines &lines, int number)
{
    const QByteArrayView line = number == 0 ? QByteArrayView() : lines[number - 1];
    return QString::fromUtf8(line.endsWith('\n') ? line.chopped(1) : line);
}

QString hunkRange(const DiffHunk &hunk, int DiffRow::*line, int &lastSeen)
{
    int count = 0;
    for (const DiffRow &row : hunk) {
        count += row.*line > 0 ? 1 : 0;
        lastSeen = std::max(lastSeen, row.*line);
    }
    return QString("%1,%2").arg(count == 0 ? lastSeen : lastSeen - count + 1).arg(count);
}

} // namespace

QStringList TextDiff::unified() const
{
    const auto addLine = [](QStringList &to, const QString &line, bool isUnended) {
        to << line;
        if (isUnended)
            to << "\\ No newline at end of file";
    };
    QStringList lines;
    LinePair seen;
    for (const DiffHunk &hunk : hunks) {
        lines << QString("@@ -%1 +%2 @@")
                     .arg(hunkRange(hunk, &DiffRow::oldLine, seen.before),
                          hunkRange(hunk, &DiffRow::newLine, seen.after));
        QStringList additions;
        for (const DiffRow &row : hunk) {
            const bool isSame = row.kind == DiffRow::Kind::Same;
            if (isSame)
                lines << std::exchange(additions, {});
            if (row.oldLine > 0)
                addLine(lines, QChar(isSame ? u' ' : u'-') + row.oldText, row.oldLine == oldUnendedLine);
            if (row.newLine > 0 && !isSame)
                addLine(additions, u'+' + row.newText, row.newLine == newUnendedLine);
        }
        lines << additions;
    }
    return lines;
}

TextDiff diffTexts(const QByteArray &before, const QByteArray &after, int context)
{
    TextDiff diff;
    diff.isBinary = before.contains('\0') || after.contains('\0');
    if (diff.isBinary || before == after)
        return diff;
    const DiffLines oldLines = splitLines(before);
    const DiffLines newLines = splitLines(after);
    diff.oldUnendedLine = before.endsWith('\n') ? 0 : static_cast<int>(oldLines.size());
    diff.newUnendedLine = after.endsWith('\n') ? 0 : static_cast<int>(newLines.size());

    const std::vector<DiffRow> rows = alignedRows(oldLines, newLines);
    const qsizetype reach = context < 0 ? std::ssize(rows) : context;
    qsizetype next = 0;
    for (qsizetype i = 0; i < std::ssize(rows); ++i) {
        if (rows[i].kind == DiffRow::Kind::Same)
            continue;
        diff.removed += rows[i].oldLine > 0 ? 1 : 0;
        diff.added += rows[i].newLine > 0 ? 1 : 0;
        if (diff.hunks.isEmpty() || i - reach > next)
            diff.hunks.emplaceBack();
        for (next = std::max(next, i - reach); next < std::min<qsizetype>(i + reach + 1, std::ssize(rows)); ++next) {
            DiffRow &row = diff.hunks.last().emplaceBack(rows[next]);
            row.oldText = lineText(oldLines, row.oldLine);
            row.newText = lineText(newLines, row.newLine);
        }
    }
    return diff;
}

} // namespace cordon
