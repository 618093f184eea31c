#include "app/center/widgets/cells.h"

#include "app/center/widgets/theme.h"
#include "core/agents/profile.h"
#include "core/base/text.h"
#include "core/run/request.h"

#include <QDateTime>
#include <QHeaderView>
#include <QTreeWidget>

namespace cordon::center {

QString excerpt(const QString &text, qsizetype length)
{
    return visible(text.left(length).replace(u'\n', " ⏎ ")) + (text.size() > length ? "…" : "");
}

QString shortTime(const QDateTime &time)
{
    const QDateTime local = time.toLocalTime();
    const QString clock = local.toString("HH:mm:ss");
    if (local.date() == QDate::currentDate())
        return clock;
    return local.date().toString(Qt::ISODate) + u' ' + clock;
}

QString agentTitle(const QString &name)
{
    if (name == QLatin1String(windowAgentName))
        return msg("Window", "You").text();
    const AgentProfile *agent = agentNamed(name);
    return agent ? agent->title() : excerpt(name, 40);
}

void setUpList(QTreeWidget *list, int widest)
{
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionsMovable(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(widest, QHeaderView::Stretch);
}

QList<QTreeWidgetItem *> matchRows(QTreeWidget *list, const QList<QVariant> &keys)
{
    // Qt would move the selection to a neighbour, which the next click on a button would then act on.
    if (!keys.contains(selectedKey(list)))
        list->setCurrentItem(nullptr);
    QHash<QString, QTreeWidgetItem *> former;
    for (int index = 0; index < list->topLevelItemCount(); ++index)
        former.insert(list->topLevelItem(index)->data(0, Qt::UserRole).toString(), list->topLevelItem(index));
    QList<QTreeWidgetItem *> rows;
    for (const QVariant &key : keys)
        rows << former.take(key.toString());
    qDeleteAll(former);
    for (int index = 0; index < rows.size(); ++index) {
        if (!rows[index]) {
            rows[index] = new QTreeWidgetItem;
            rows[index]->setData(0, Qt::UserRole, keys[index]);
            list->insertTopLevelItem(index, rows[index]);
        }
    }
    return rows;
}

QVariant selectedKey(const QTreeWidget *list)
{
    const QTreeWidgetItem *row = list->selectedItems().value(0);
    return row ? row->data(0, Qt::UserRole) : QVariant();
}

void setCells(QTreeWidgetItem *row, const QStringList &cells)
{
    const QHeaderView *header = row->treeWidget()->header();
    for (int column = 0; column < cells.size(); ++column) {
        const bool isWidest = header->sectionResizeMode(column) == QHeaderView::Stretch;
        row->setText(column, excerpt(cells[column], isWidest ? 300 : 32));
        row->setToolTip(column, plainToolTip(cells[column].left(2000)));
    }
}

} // namespace cordon::center
