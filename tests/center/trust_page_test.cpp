#include "app/center/diff/diff_view.h"
#include "app/center/widgets/code_view.h"
#include "core/trust/trust.h"
#include "tests/center/support/editing.h"

#include <QDialog>

namespace cordon::test {

class TrustPageTest : public QObject {
    Q_OBJECT

    static void confirm(
        const Desk &desk, const QString &verb, const std::function<void()> &meanwhile = [] {})
    {
        onNextDialog([verb, meanwhile](QDialog &dialog) {
            meanwhile();
            press(&dialog, verb);
        });
        press(&desk.window, verb + u'…');
    }

private slots:
    void approvesShowsAChangeAndRevokes()
    {
        const World world;
        world.write(".envrc", "export A=1\n");
        Desk desk(world, "trust");
        VERIFY_SHOWS(desk, inspectTrust(world.host(), world.workspace).fingerprint);
        QCOMPARE(desk.find<center::CodeView>("text")->toPlainText(), "export A=1\n");
        confirm(desk, "Approve");
        VERIFY_SHOWS(desk, "You approved this content");

        world.write(".envrc", "export A=2\x1b\n");
        desk.state.checkForChanges();
        VERIFY_SHOWS(desk, "Changed since you approved it");
        const QAbstractItemModel *diff = desk.find<center::DiffView>()->model();
        QVERIFY(waitUntil([&] { return diff->rowCount() == 1; }));
        QCOMPARE(diff->index(0, 0).data(), "export A=1");
        QCOMPARE(diff->index(0, 1).data(), "export A=2\\x1b");

        confirm(desk, "Revoke");
        VERIFY_SHOWS(desk, "Not trusted");
    }

    void approvesOnlyWhatWasShown()
    {
        const World world;
        world.write(".envrc", "shown\n");
        const Desk desk(world, "trust");
        confirm(desk, "Approve", [&] { world.write(".envrc", "not shown\n"); });
        VERIFY_SHOWS(desk, "eview it again");
        center::AsyncTask::waitForAll();
        QCOMPARE(inspectTrust(world.host(), world.workspace).state, TrustState::Untrusted);
    }

    void explainsAnEmptyWorkspace()
    {
        const World world;
        const Desk desk(world, "trust");
        VERIFY_SHOWS(desk, "Nothing to trust here");
    }

    void diffFoldsUnchangedLinesAndHidesNoChange()
    {
        const QByteArray same = QByteArray("same\n").repeated(20);
        center::DiffView view;
        view.resize(600, 400);
        view.show();
        view.showDiff(diffTexts(same + "old\n", same + QByteArray(5000, 'x') + "end\n", -1), "a.txt");
        const QAbstractItemModel *model = view.model();
        QCOMPARE(model->rowCount(), 1 + 3 + 3);
        QVERIFY(model->index(6, 1).data().toString().endsWith("end"));
        QVERIFY(view.rowHeight(4) > 5 * view.rowHeight(3));

        view.setCurrentIndex(model->index(0, 0));
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(model->rowCount(), 20 + 3);
    }
};

CORDON_TEST(TrustPageTest)

} // namespace cordon::test

#include "trust_page_test.moc"
