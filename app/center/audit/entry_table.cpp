#include "app/center/audit/entry_table.h"

#include <QHeaderView>
#include <QScrollBar>

namespace cordon::center {

EntryTable::EntryTable(QWidget *parent) : QTableView(parent)
{
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(30);
    m_fitting.setSingleShot(true);
    connect(&m_fitting, &QTimer::timeout, this, &EntryTable::fitColumns);
}

void EntryTable::showEntries(AuditModel *model, const QList<AuditModel::Column> &optional)
{
    m_optional = optional;
    setModel(model);
    QHeaderView *header = horizontalHeader();
    header->setSectionResizeMode(AuditModel::Summary, QHeaderView::Stretch);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(AuditModel::Time, Qt::DescendingOrder);
    connect(header, &QHeaderView::sectionClicked, this, [header, model](int column) {
        if (column == AuditModel::Time)
            model->setNewestFirst(!model->isNewestFirst());
        header->setSortIndicator(AuditModel::Time, model->isNewestFirst() ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    const auto fitSoon = [this] { m_fitting.start(); };
    connect(model, &AuditModel::modelReset, this, fitSoon);
    connect(model, &AuditModel::dataChanged, this, fitSoon);
    connect(model, &AuditModel::headerDataChanged, this, fitSoon);
    connect(model, &AuditModel::rowsInserted, this,
            [this](const QModelIndex &, int first, int last) { keepPlace(first, last); });
    fitColumns();
}

int EntryTable::selectedRow() const
{
    const QItemSelection selection = selectionModel()->selection();
    return selection.isEmpty() ? -1 : selection.first().top();
}

void EntryTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    m_fitting.start();
}

void EntryTable::fitColumns()
{
    const int room = viewport()->width();
    int left = room;
    const auto fit = [&](int column, int keptForCommand) {
        const int wanted = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + 6;
        const int width = std::min(wanted, room / (column == AuditModel::Outcome ? 4 : 5));
        setColumnWidth(column, width);
        return left - width >= keptForCommand ? width : 0;
    };
    for (int column = 0; column < AuditModel::ColumnCount; ++column)
        setColumnHidden(column, false);
    left -= fit(AuditModel::Time, 0) + fit(AuditModel::Outcome, 0);
    QList<int> shown{AuditModel::Time, AuditModel::Summary, AuditModel::Outcome};
    for (const int column : std::as_const(m_optional)) {
        const int width = fit(column, room * 36 / 100);
        left -= width;
        if (width > 0)
            shown << column;
    }
    for (int column = 0; column < AuditModel::ColumnCount; ++column)
        setColumnHidden(column, !shown.contains(column));
}

// Someone who has scrolled down keeps their place when rows arrive above it.
void EntryTable::keepPlace(int first, int last)
{
    if (QScrollBar *bar = verticalScrollBar(); bar->value() > 0 && first <= bar->value()) {
        bar->setMaximum(bar->maximum() + last - first + 1);
        bar->setValue(bar->value() + last - first + 1);
    } else if (first == 0) {
        m_fitting.start();
    }
}

} // namespace cordon::center
