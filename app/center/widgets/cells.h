#pragma once

#include <QVariant>

class QDateTime;
class QTreeWidget;
class QTreeWidgetItem;

namespace cordon::center {

/// One line of somebody else's text, with its control characters visible, cut with "…" past `length` characters.
[[nodiscard]] QString excerpt(const QString &text, qsizetype length = 300);
/// The local time, with the date unless it is today.
[[nodiscard]] QString shortTime(const QDateTime &time);

/// An agent's name as people know it.
[[nodiscard]] QString agentTitle(const QString &name);

/// Makes a tree a flat list, whose column `widest` takes the room that the others leave.
void setUpList(QTreeWidget *list, int widest);
/// Gives the list one row for each key, and returns them in that order. A row whose key stays is kept, and with it the
/// selection, so a list can be renewed under the user's hands.
QList<QTreeWidgetItem *> matchRows(QTreeWidget *list, const QList<QVariant> &keys);
/// Invalid if no row is selected.
[[nodiscard]] QVariant selectedKey(const QTreeWidget *list);
/// Fills a row with excerpts, and gives it the fuller texts as tool tips.
void setCells(QTreeWidgetItem *row, const QStringList &cells);

} // namespace cordon::center
