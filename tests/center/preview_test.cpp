#include "app/center/approvals/approval_popup.h"
#include "app/center/diff/diff_view.h"
#include "app/center/preview/preview_dialog.h"
#include "app/center/widgets/code_editor.h"
#include "core/approval/queue.h"
#include "core/base/json.h"
#include "tests/center/support/desk.h"

#include <QPushButton>
#include <QTreeView>

namespace cordon::test {

class PreviewTest : public QObject {
    Q_OBJECT

    static center::PreviewDialog *openPreview(const QWidget *parent)
    {
        press(parent, "Preview");
        return child<center::PreviewDialog>(parent);
    }

    static bool comesToShow(const QWidget *dialog, const QString &text)
    {
        return waitUntil([&] { return shownText(dialog).contains(text); });
    }

    static bool leavesNothingStored(const World &world)
    {
        const auto isReleased = [] {
            // Outside the program's own event loop, a closed dialog is not deleted by itself.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return qApp->findChildren<center::PreviewRun *>().isEmpty();
        };
        return waitUntil(isReleased) && RehearsalStore(world.host()).list().isEmpty();
    }

private slots:
    void thePopupPausesAndShowsTheDiff()
    {
        World world;
        world.settings("{}");
        world.write("sub/notes.txt", "one\n");
        Desk desk(world, "approvals");
        center::ApprovalPopup popup(desk.state);
        desk.state.listenForApprovals();
        const ApprovalQueue &queue = desk.state.approvals();
        QProcess &run = world.startCordon({"run", "--agent", "claude", "--folder", "sub", "--env", "WORD=two", "-c",
                                           "sed -i s/one/$WORD/ notes.txt"});
        QVERIFY(waitUntil([&] { return popup.isVisible(); }));

        const center::PreviewDialog *dialog = openPreview(&popup);
        QVERIFY(queue.waiting().first().pausedWith.has_value());
        VERIFY_CONTAINS(shownText(dialog), "no network. The real run may differ.");
        const QAbstractItemModel *diff = child<center::DiffView>(dialog)->model();
        QVERIFY(waitUntil([&] { return diff->rowCount() > 0; }));
        VERIFY_CONTAINS(shownText(dialog), "sub/notes.txt");
        VERIFY_CONTAINS(diff->index(0, 1).data().toString(), "two");
        QVERIFY(!child<QPushButton>(dialog, "apply")->isVisible());

        press(dialog, "Close");
        QVERIFY(!queue.waiting().first().pausedWith.has_value());
        QVERIFY(leavesNothingStored(world));
        QCOMPARE(world.read("sub/notes.txt"), "one\n");

        const QPointer<center::PreviewDialog> second = openPreview(&popup);
        run.kill();
        QVERIFY(waitUntil([&] { return second.isNull(); }));
        QVERIFY(leavesNothingStored(world));
    }

    void theRunPageAppliesAndUndoes()
    {
        World world;
        world.write("old", "kept");
        const Desk desk(world, "run");
        desk.window.currentPage()->reveal("mv old '<b>new'");
        const center::PreviewDialog *dialog = openPreview(desk.window.currentPage());
        QVERIFY(comesToShow(dialog, "Added: 1. Changed: 0. Deleted: 1."));
        QCOMPARE(child<QTreeView>(dialog, "changes")->model()->index(0, 1).data().toString(), "<b>new");
        QVERIFY(world.exists("old"));

        press(dialog, "Apply these changes");
        QVERIFY(comesToShow(dialog, "The changes are made"));
        QCOMPARE(world.read("<b>new"), "kept");
        press(dialog, "Undo");
        QVERIFY(comesToShow(dialog, "are undone"));
        QVERIFY(world.exists("old") && !world.exists("<b>new"));
    }

    void saysWhyThereIsNothingToApply()
    {
        World world;
        world.settings("{\"guard\": {\"denied_commands\": [\"touch\"]}}");
        const Desk desk(world, "run");
        for (const auto &[command, words] : {std::pair{"touch x", "Refused."}, {"mkdir .idea", "cannot be applied"}}) {
            desk.window.currentPage()->reveal(command);
            const center::PreviewDialog *dialog = openPreview(desk.window.currentPage());
            QVERIFY(comesToShow(dialog, words));
            QVERIFY(!child<QPushButton>(dialog, "apply")->isEnabled());
            press(dialog, "Close");
            QVERIFY(leavesNothingStored(world));
        }
    }

    void closingStopsTheCommand()
    {
        World world;
        const Desk desk(world, "run");
        desk.window.currentPage()->reveal("touch x; sleep 1000");
        const center::PreviewDialog *dialog = openPreview(desk.window.currentPage());
        QVERIFY(waitUntil([&] { return dumpJson(world.auditRecords()).contains("sleep 1000"); }));
        press(dialog, "Close");
        QVERIFY(leavesNothingStored(world));
    }
};

CORDON_TEST(PreviewTest)

} // namespace cordon::test

#include "preview_test.moc"
