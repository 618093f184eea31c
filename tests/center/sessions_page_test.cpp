#include "app/center/audit/audit_model.h"
#include "app/center/sessions/sessions_page.h"
#include "app/center/sessions/undo_dialog.h"
#include "core/changes/edits.h"
#include "tests/center/support/desk.h"
#include "tests/support/box.h"

#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTreeView>

namespace cordon::test {

class SessionsPageTest : public QObject {
    Q_OBJECT

    static QAbstractItemModel *filesOf(const QWidget *holder) { return child<QTreeView>(holder, "changes")->model(); }

    static bool listsFiles(const QWidget *holder, int count)
    {
        return waitUntil([&] { return filesOf(holder)->rowCount() == count; });
    }

    // Chooses from the menu of the Undo button, and returns the preview.
    static QDialog *offerUndo(const Desk &desk, const QString &choice)
    {
        QMenu *menu = desk.find<QPushButton>("undo")->menu();
        QAction *action = nullptr;
        const bool isOffered = waitUntil([&] {
            emit menu->aboutToShow();
            const QList<QAction *> actions = menu->actions();
            action = *std::ranges::find(actions, choice, &QAction::text);
            return action->isEnabled() && !desk.window.findChild<center::UndoDialog *>();
        });
        if (!isOffered)
            qFatal("“%s” is not offered", qPrintable(choice));
        action->trigger();
        return child<center::UndoDialog>(&desk.window);
    }

    static void open(const Desk &desk, const QString &session, int steps)
    {
        desk.window.currentPage()->reveal(center::SessionsPage::subjectFor(session));
        QVERIFY(waitUntil([&] { return desk.find<QTableView>("timeline")->model()->rowCount() == steps; }));
    }

private slots:
    void listsSessionsAsTheyHappen()
    {
        const Box box;
        box.works("touch one two", {"--session", "first", "--agent", "codex"});
        const Desk desk(box, "sessions");
        auto *list = desk.find<QListView>("sessions");
        const auto rowSays = [&](int row, const QString &text) {
            return waitUntil([&] { return list->model()->index(row, 0).data().toString().contains(text); });
        };
        QVERIFY(rowSays(0, "Codex in work"));
        QVERIFY(rowSays(0, "2 file"));

        box.works("rm app.txt", {"--session", "second", "--agent", "claude"});
        QVERIFY(rowSays(0, "1 deleted"));
        QCOMPARE(list->currentIndex().row(), 1);
        QTest::keyClick(list, Qt::Key_Up);
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(listsFiles(&desk.window, 1));
        box.works("echo new > added.txt", {"--session", "second", "--agent", "claude"});
        QVERIFY(listsFiles(&desk.window, 2));
        QCOMPARE(desk.find<QTableView>("timeline")->model()->rowCount(), 2);
    }

    void undoesAFileARunAndTheRestAndRedoes()
    {
        const Box box;
        for (const char *script : {"touch a1 a2", "touch b", "touch c", "touch d"})
            box.works(script, {"--session", "s"});
        const Desk desk(box, "sessions");
        open(desk, "s", 4);
        QVERIFY(listsFiles(&desk.window, 5));
        const auto isLeft = [&](const QByteArray &names) {
            return waitUntil([&] { return box.shell("git status -s | cut -c4- | xargs").trimmed() == names; });
        };
        const auto select = [&](const QString &command) {
            auto *timeline = desk.find<QTableView>("timeline");
            QVERIFY(waitUntil([&] { return !desk.window.findChild<center::UndoDialog *>(); }));
            const QModelIndex top = timeline->model()->index(0, center::AuditModel::Summary);
            timeline->selectRow(
                timeline->model()->match(top, Qt::DisplayRole, command, 1, Qt::MatchEndsWith).value(0).row());
        };

        QDialog *preview = offerUndo(desk, "The selected file…");
        QVERIFY(listsFiles(preview, 1));
        QVERIFY(box.exists("a1"));
        press(preview, "Undo");
        QVERIFY(isLeft("a2 b c d"));

        select("touch b");
        press(offerUndo(desk, "The selected step…"), "Undo");
        QVERIFY(isLeft("a2 c d"));
        select("touch c");
        press(offerUndo(desk, "The selected step and all after it…"), "Undo");
        QVERIFY(isLeft("a2"));

        QVERIFY(waitUntil([&] { return !desk.window.findChild<center::UndoDialog *>(); }));
        press(&desk.window, "Redo…");
        press(child<center::UndoDialog>(&desk.window), "Redo");
        QVERIFY(isLeft("a2 c d"));
        press(offerUndo(desk, "The whole session…"), "Undo");
        QVERIFY(isLeft(""));
    }

    void previewsTheUndoOfAnEditInPlace()
    {
        const Box box;
        box.works("echo one > new.txt");
        box.works("sed -i s/one/two/ new.txt", {"--session", "s"});
        const Desk desk(box, "sessions");
        open(desk, "s", 1);
        QVERIFY(listsFiles(&desk.window, 1));
        QVERIFY(listsFiles(offerUndo(desk, "The whole session…"), 1));
    }

    void undoesOnlyWhatThePreviewShowed()
    {
        const Box box;
        box.works("echo two > app.txt", {"--session", "s"});
        const Desk desk(box, "sessions");
        open(desk, "s", 1);
        QDialog *preview = offerUndo(desk, "The whole session…");
        QVERIFY(listsFiles(preview, 1));

        box.works("touch new", {"--session", "s"});
        box.write("new", "mine");
        press(preview, "Undo");
        QVERIFY(waitUntil([&] { return shownText(preview).contains("More has changed"); }));
        VERIFY_LACKS(shownText(preview), "--force");
        QCOMPARE(box.read("app.txt") + box.read("new"), "two\nmine");
        press(preview, "Replace them anyway");
        QVERIFY(waitUntil([&] { return box.shell("git status -s").isEmpty(); }));
    }

    void showsAnEditAndSumsUpWhatHasNoDiff()
    {
        const Box box;
        const EditCall call{"s", "call", box.workspace, "claude", "Write logo.png"};
        VERIFY_OK(saveBeforeEdit(box.host(), {}, call, {box.path("logo.png")}));
        box.write("logo.png", QByteArray(2048, '\0'));
        VERIFY_OK(recordEdit(box.host(), {}, call));

        Desk desk(box, "audit");
        auto *table = desk.find<QTableView>("table");
        QVERIFY(waitUntil([&] { return table->model()->rowCount() == 1; }));
        table->selectRow(0);
        press(&desk.window, "Changes and undo");
        QVERIFY(waitUntil([&] { return shownText(&desk.window).contains("Changes of this step"); }));
        QVERIFY(waitUntil([&] { return shownText(&desk.window).contains("Its size is 2"); }));
    }
};

CORDON_TEST(SessionsPageTest)

} // namespace cordon::test

#include "sessions_page_test.moc"
