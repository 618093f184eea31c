#include "app/center/diff/diff_view.h"
#include "app/center/presets/preset_dialog.h"
#include "core/base/json.h"
#include "tests/center/support/editing.h"

#include <QAbstractButton>

namespace cordon::test {

class PresetsPageTest : public QObject {
    Q_OBJECT

private slots:
    void previewsThenApplies()
    {
        const World world;
        const QByteArray before = R"({"guard": {"mode": "on", /* mine */ "denied_commands": ["sudo"]}})";
        const QString file = world.settings(before);
        Desk desk(world, "presets");
        QVERIFY(desk.find<QAbstractButton>("protected")->isChecked());
        press(&desk.window, "Isolated");
        VERIFY_SHOWS(desk, "from “You are asked” to “It runs”");
        VERIFY_CONTAINS(desk.find<center::DiffView>()->model()->index(0, 1).data().toString(), R"("mode": "off")");
        QCOMPARE(world.read(file), before);

        pressSave(desk);
        VERIFY_CONTAINS(world.read(file), R"("mode": "off", /* mine */ "denied_commands": ["sudo"])");
        QCOMPARE(stringAt(world.auditRecords().back(), "preset"), "isolated");
        QVERIFY(!desk.window.currentPage()->hasUnsavedEdits());
    }

    void dangerNeedsASecondConfirmation()
    {
        const World world;
        const QString file = world.settings("{}");
        const Desk desk(world, "presets");
        int asked = 0;
        press(&desk.window, "Free");
        answerDanger(false, asked);
        press(&desk.window, "Apply");
        QCOMPARE(asked, 1);
        QCOMPARE(world.read(file), "{}");

        answerDanger(true, asked);
        press(&desk.window, "Apply");
        QCOMPARE(asked, 2);
        QCOMPARE(stringAt(world.cordon({"config", "show", "--json"}).json(), "preset"), "free");
    }

    void removingTheSandboxNeedsItToo()
    {
        const World world;
        const QString file = world.settings("{}");
        const Desk desk(world, "presets");
        int asked = 0;
        press(&desk.window, "Approval");
        answerDanger(false, asked);
        press(&desk.window, "Apply");
        QCOMPARE(asked, 1);
        QCOMPARE(world.read(file), "{}");
    }

    void explainsCustomAndLocked()
    {
        const World world;
        world.settings(R"({"sandbox": {"availability": "optional"}})");
        world.write(world.host().managedSettingsFile, R"({"sandbox": {"enabled": true}})");
        const Desk desk(world, "presets");
        VERIFY_SHOWS(desk, "Custom:");
        QVERIFY(!desk.find<QAbstractButton>("free")->isEnabled());
        press(&desk.window, "Protected");
        press(&desk.window, "Apply");
        VERIFY_CONTAINS(world.read(world.host().userSettingsFile()), R"("availability": "required")");
    }

    void dialogSavesTheChoice()
    {
        const World world;
        const QString file = world.settings("{}");
        Desk desk(world, "presets");
        onNextDialog([](QDialog &dialog) {
            press(&dialog, "Reviewed");
            press(&dialog, "Apply");
        });
        QCOMPARE(center::PresetDialog(desk.state, &desk.window).exec(), QDialog::Accepted);
        VERIFY_CONTAINS(world.read(file), R"("mode": "auto")");
    }
};

CORDON_TEST(PresetsPageTest)

} // namespace cordon::test

#include "presets_page_test.moc"
