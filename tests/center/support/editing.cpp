#include "tests/center/support/editing.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace cordon::test {

QWidget *settingRow(const Desk &desk, const QString &key)
{
    desk.window.currentPage()->reveal(key);
    return desk.find<QWidget>(key);
}

void addEntry(const Desk &desk, const QString &key, const QString &text)
{
    auto *input = child<QLineEdit>(settingRow(desk, key), "input");
    QTest::keyClicks(input, text);
    QTest::keyClick(input, Qt::Key_Return);
}

QStringList tableRows(const QWidget *parent, const QString &name)
{
    const auto *table = child<QTreeWidget>(parent, name);
    QStringList rows;
    for (int row = 0; row < table->topLevelItemCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < table->columnCount(); ++column)
            cells << table->topLevelItem(row)->text(column);
        if (cells.size() > 2 && !table->header()->isVisibleTo(table) && cells.last().isEmpty())
            cells.removeLast(); // A list's last column holds only an icon.
        rows << cells.join(" | ");
    }
    return rows;
}

void pressSave(Desk &desk)
{
    desk.window.activateWindow();
    QVERIFY(waitUntil([&] { return QApplication::activeWindow() == &desk.window; }));
    QTest::keyClick(&desk.window, Qt::Key_S, Qt::ControlModifier);
}

bool comesToShow(const Desk &desk, const QString &text)
{
    return waitUntil([&] { return shownText(desk.window.currentPage()).contains(text); });
}

void answerDanger(bool accept, int &asked)
{
    onNextDialog([accept, &asked](QDialog &dialog) {
        auto *confirm = child<QPushButton>(&dialog, "confirm");
        asked += confirm->isEnabled() ? 0 : 1;
        child<QCheckBox>(&dialog, "understood")->click();
        if (accept)
            confirm->click();
        else
            QTest::keyClick(&dialog, Qt::Key_Return);
    });
}

} // namespace cordon::test
