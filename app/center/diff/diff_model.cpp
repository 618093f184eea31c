#include "app/center/diff/diff_model.h"

#include "core/base/text.h"

namespace cordon::center {
namespace {

constexpr int contextLines = 3;
constexpr int longestPiece = 2000; // Wrapping a longer text at every repaint would stall the window.

void markDifference(DiffModel::Side &before, DiffModel::Side &after)
{
    const QString &a = before.text;
    const QString &b = after.text;
    auto head = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    auto tail = std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
    // Whole words are easier to read than the letters in which they differ.
    while (head > 0 && a[head - 1].isLetterOrNumber())
        --head;
    while (tail > 0 && a[a.size() - tail].isLetterOrNumber())
        --tail;
    for (DiffModel::Side *side : {&before, &after}) {
        side->changedFrom = static_cast<int>(head);
        side->changedTo = static_cast<int>(side->text.size() - tail);
    }
}

void appendLine(QList<DiffModel::Row> &rows, const DiffRow &line)
{
    DiffModel::Row whole{{{{line.oldLine, shownDiffLine(line.oldText)}, {line.newLine, shownDiffLine(line.newText)}}},
                         line.kind != DiffRow::Kind::Same};
    if (line.kind == DiffRow::Kind::Changed)
        markDifference(whole.sides[0], whole.sides[1]);
    const qsizetype length = std::max(whole.sides[0].text.size(), whole.sides[1].text.size());
    for (int offset = 0; offset == 0 || offset < length; offset += longestPiece) {
        rows << whole;
        for (DiffModel::Side &side : rows.last().sides) {
            side.text = side.text.mid(offset, longestPiece);
            side.offset = offset;
        }
    }
}

void appendHunk(QList<DiffModel::Row> &rows, const DiffHunk &hunk)
{
    for (qsizetype at = 0; at < hunk.size();) {
        qsizetype end = at;
        while (end < hunk.size() && hunk[end].kind == DiffRow::Kind::Same)
            ++end;
        const qsizetype foldFrom = at == 0 ? 0 : at + contextLines;
        const qsizetype foldTo = end == hunk.size() ? end : end - contextLines;
        while (at <= end && at < hunk.size()) {
            if (at == foldFrom && foldTo - foldFrom > 1) {
                rows << DiffModel::Row{.folded = hunk.mid(foldFrom, foldTo - foldFrom)};
                at = foldTo;
            } else {
                appendLine(rows, hunk[at++]);
            }
        }
    }
}

} // namespace

QString shownDiffLine(const QString &line)
{
    return visible(line, Layout::KeepLines);
}

void DiffModel::setDiff(const TextDiff &diff)
{
    beginResetModel();
    m_rows.clear();
    for (const DiffHunk &hunk : diff.hunks)
        appendHunk(m_rows, hunk);
    if ((diff.oldUnendedLine == 0) != (diff.newUnendedLine == 0) && !m_rows.isEmpty()) {
        m_rows << Row();
        m_rows.last().sides[diff.oldUnendedLine == 0 ? 1 : 0].text = tr("No line break at the end");
    }
    endResetModel();
}

void DiffModel::setTitles(const QString &before, const QString &after)
{
    m_titles = {before, after};
    emit headerDataChanged(Qt::Horizontal, 0, 1);
}

void DiffModel::unfold(int row)
{
    QList<Row> lines;
    for (const DiffRow &line : at(row).folded)
        appendLine(lines, line);
    if (lines.isEmpty())
        return;
    beginInsertRows({}, row + 1, row + static_cast<int>(lines.size()) - 1);
    m_rows = m_rows.first(row) + lines + m_rows.sliced(row + 1);
    endInsertRows();
    emit dataChanged(index(row, 0), index(row, 1));
}

int DiffModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int DiffModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant DiffModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    const Row &row = at(index.row());
    if (!row.folded.isEmpty())
        return tr("Show %n unchanged line(s)", nullptr, static_cast<int>(row.folded.size()));
    const Side &side = row.sides.at(index.column());
    if (role == Qt::DisplayRole || !row.isChanged || side.line == 0)
        return side.text;
    return (index.column() == 0 ? tr("Removed line %1: %2") : tr("Added line %1: %2"))
        .arg(QString::number(side.line), side.text);
}

QVariant DiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
}

} // namespace cordon::center
