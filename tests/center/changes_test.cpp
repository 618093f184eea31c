#include "app/center/audit/changes_dialog.h"
#include "tests/center/support/desk.h"
#include "tests/support/box.h"

#include <QPushButton>
#include <QTableView>

namespace cordon::test {

class ChangesTest : public QObject {
    Q_OBJECT

private slots:
    void aRunIsUndoneFromItsDetails()
    {
        const Box box;
        box.works("echo two > app.txt; touch new");
        box.write("new", "mine");
        const Desk desk(box, "audit");
        auto *table = desk.find<QTableView>();
        QVERIFY(waitUntil([&] { return table->model()->rowCount() >= 2; }));
        table->selectRow(0);
        press(&desk.window, "Changes and undo…");
        QVERIFY(waitUntil([&] { return desk.window.findChild<center::ChangesDialog *>() != nullptr; }));
        const auto *dialog = child<center::ChangesDialog>(&desk.window);
        const QAbstractItemModel *diff = child<QTableView>(dialog, "diff")->model();
        QVERIFY(waitUntil([&] { return diff->rowCount() > 0; }));
        VERIFY_CONTAINS(shownText(dialog), "Added: 1. Changed: 1.");

        press(dialog, "Undo");
        QVERIFY(waitUntil([&] { return shownText(dialog).contains("Nothing was undone"); }));
        QCOMPARE(box.read("app.txt"), "two\n");
        press(dialog, "Undo anyway");
        QVERIFY(waitUntil([&] { return shownText(dialog).contains("has been undone"); }));
        QCOMPARE(box.shell("git status -s"), "");
        press(dialog, "Redo");
        QVERIFY(waitUntil([&] { return child<QPushButton>(dialog, "undo")->isEnabled(); }));
        QCOMPARE(box.read("new") + box.read("app.txt"), "minetwo\n");
    }
};

CORDON_TEST(ChangesTest)

} // namespace cordon::test

#include "changes_test.moc"
