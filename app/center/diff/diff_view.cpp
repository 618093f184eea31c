#include "app/center/diff/diff_view.h"

#include "app/center/diff/diff_model.h"
#include "app/center/diff/json_highlighter.h"
#include "app/center/widgets/code_view.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextBlock>

namespace cordon::center {
namespace {

constexpr int rowPadding = 2;
constexpr qsizetype longestColoredSide = 100'000;

class DiffDelegate : public QStyledItemDelegate {
public:
    DiffDelegate(QTableView *view, const DiffModel *model, const std::array<CodeView *, 2> &sources)
        : QStyledItemDelegate(view), m_view(view), m_model(model), m_sources(sources)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const DiffModel::Row &row = m_model->at(index.row());
        painter->save();
        painter->setFont(m_font);
        if (row.folded.isEmpty()) {
            paintLine(painter, option, index);
        } else {
            painter->fillRect(option.rect, toneBackground(Tone::Info));
            painter->setPen(toneColor(Tone::Info));
            painter->setFont(option.font);
            painter->drawText(
                option.rect, Qt::AlignCenter,
                option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, option.rect.width() - 8));
        }
        if (index.column() == 1)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(1, option.rect.height())), borderColor());
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(toneColor(Tone::Info));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        QTextLayout layout;
        return {0, layOut(layout, index) + 2 * rowPadding + (m_model->at(index.row()).folded.isEmpty() ? 0 : 6)};
    }

private:
    static Tone toneOf(const QModelIndex &index) { return index.column() == 0 ? Tone::Danger : Tone::Good; }
    [[nodiscard]] int gutter() const { return QFontMetrics(m_font).horizontalAdvance("00000 + "); }

    void paintLine(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
    {
        const DiffModel::Row &row = m_model->at(index.row());
        const DiffModel::Side &side = row.sides.at(index.column());
        if (side.line == 0)
            painter->fillRect(option.rect, option.palette.alternateBase());
        else if (row.isChanged)
            painter->fillRect(option.rect, toneBackground(toneOf(index)));
        const QPoint corner = option.rect.topLeft() + QPoint(0, rowPadding);
        if (side.line > 0 && side.offset == 0) {
            const QString sign = !row.isChanged ? "   " : index.column() == 0 ? " − " : " + ";
            painter->setPen(toneColor(row.isChanged ? toneOf(index) : Tone::Neutral));
            painter->drawText(QRect(corner, QSize(gutter(), option.rect.height())),
                              Qt::AlignRight | Qt::TextIncludeTrailingSpaces, QString::number(side.line) + sign);
        }
        QTextLayout layout;
        layOut(layout, index);
        painter->setPen(side.line == 0 ? toneColor(Tone::Neutral) : option.palette.color(QPalette::Text));
        layout.draw(painter, corner + QPoint(gutter(), 0));
    }

    /// Returns the height.
    int layOut(QTextLayout &layout, const QModelIndex &index) const
    {
        const DiffModel::Side &side = m_model->at(index.row()).sides.at(index.column());
        QList<QTextLayout::FormatRange> formats;
        const QTextBlock block = m_sources.at(index.column())->document()->findBlockByNumber(side.line - 1);
        if (block.isValid() && side.offset == 0)
            formats = block.layout()->formats();
        QColor tint = toneColor(toneOf(index));
        tint.setAlphaF(0.25F);
        const int from = std::max(side.changedFrom - side.offset, 0);
        formats << QTextLayout::FormatRange{from, std::max(side.changedTo - side.offset - from, 0), {}};
        formats.last().format.setBackground(tint);

        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        wrapping.setTabStopDistance(gutter() / 2.0);
        layout.setText(side.text);
        layout.setFont(m_font);
        layout.setTextOption(wrapping);
        layout.setFormats(formats);
        qreal height = 0;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(std::max(m_view->columnWidth(index.column()) - gutter() - 6, 40));
            line.setPosition({0, height});
            height += line.height();
        }
        layout.endLayout();
        return qRound(height);
    }

    QTableView *m_view;
    const DiffModel *m_model;
    const std::array<CodeView *, 2> &m_sources;
    QFont m_font = codeFont();
};

} // namespace

DiffView::DiffView(QWidget *parent) : QTableView(parent), m_model(new DiffModel(this))
{
    QTableView::setModel(m_model);
    setItemDelegate(new DiffDelegate(this, m_model, m_sources));
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(QFontMetrics(codeFont()).height() + 2 * rowPadding);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    connect(&m_coloring, &QTimer::timeout, this, &DiffView::colorMore);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &DiffView::fitVisibleRows, Qt::QueuedConnection);
    for (const auto signal : {&DiffView::clicked, &DiffView::activated}) {
        connect(this, signal, this, [this](const QModelIndex &index) {
            m_model->unfold(index.row());
            fitVisibleRows();
        });
    }
}

void DiffView::showDiff(const TextDiff &diff, const QString &fileName)
{
    std::array<QString, 2> texts;
    for (const DiffHunk &hunk : diff.hunks) {
        for (const DiffRow &row : hunk) {
            if (row.oldLine > 0 && texts[0].size() < longestColoredSide)
                texts[0] += shownDiffLine(row.oldText) + u'\n';
            if (row.newLine > 0 && texts[1].size() < longestColoredSide)
                texts[1] += shownDiffLine(row.newText) + u'\n';
        }
    }
    for (const int side : {0, 1}) {
        CodeView *&source = m_sources.at(side);
        delete std::exchange(source, new CodeView(this));
        source->hide();
        source->setUndoRedoEnabled(false);
        m_uncolored.at(side) = texts.at(side).size() < longestColoredSide ? texts.at(side) : QString();
        if (fileName.endsWith(u".json"))
            new JsonHighlighter(source);
        else
            source->setLanguageOfFile(fileName);
        setColumnHidden(side, texts.at(side).isEmpty() && !texts.at(1 - side).isEmpty());
    }
    m_model->setDiff(diff);
    m_coloring.start();
    scrollToTop();
    fitVisibleRows();
}

// A text is coloured as it is added, so adding it in pieces lets the window answer in between.
void DiffView::colorMore()
{
    constexpr qsizetype piece = 1500;
    for (const int side : {0, 1}) {
        QString &left = m_uncolored.at(side);
        const qsizetype end = left.indexOf(u'\n', std::min(piece, left.size() - 1)) + 1;
        QTextCursor cursor(m_sources.at(side)->document());
        cursor.movePosition(QTextCursor::End);
        cursor.insertText(left.first(end));
        left.remove(0, end);
    }
    if (std::ranges::all_of(m_uncolored, &QString::isEmpty))
        m_coloring.stop();
    viewport()->update();
}

void DiffView::setTitles(const QString &before, const QString &after)
{
    m_model->setTitles(before, after);
}

void DiffView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitVisibleRows();
}

void DiffView::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    fitVisibleRows();
}

// Only the rows in and just below the view are measured, so a long file opens as fast as a short one.
void DiffView::fitVisibleRows()
{
    for (int row = std::max(rowAt(0), 0);
         row < m_model->rowCount() && rowViewportPosition(row) < 2 * viewport()->height(); ++row) {
        int height = 0;
        for (const int side : {0, 1}) {
            if (!isColumnHidden(side))
                height = std::max(height, itemDelegate()->sizeHint({}, m_model->index(row, side)).height());
        }
        setRowHeight(row, height);
    }
}

} // namespace cordon::center
