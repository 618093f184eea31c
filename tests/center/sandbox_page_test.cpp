#include "app/center/widgets/code_editor.h"
#include "core/base/json.h"
#include "tests/center/support/editing.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace cordon::test {

class SandboxPageTest : public QObject {
    Q_OBJECT

    static constexpr const char *hosts = "sandbox.network.allowedDomains";

    static center::CodeEditor *openJson(const Desk &desk, const QString &file)
    {
        desk.window.currentPage()->reveal(file);
        return desk.find<center::CodeEditor>("json");
    }

private slots:
    void editsAndSavesKeepingComments()
    {
        const World world;
        const QString file = world.settings("{\n  // Mine.\n  \"sandbox\": {\"network\": {\"allowedHosts\": "
                                            "[\"a.example\", \"b.example\"]}}\n}\n");
        Desk desk(world, "sandbox");
        addEntry(desk, hosts, "c.example");
        auto *list = child<QTreeWidget>(settingRow(desk, hosts));
        list->setCurrentItem(list->topLevelItem(0));
        press(settingRow(desk, hosts), "Remove");
        list->topLevelItem(0)->setText(0, "d.example");
        QVERIFY(waitUntil([&] { return tableRows(settingRow(desk, hosts)).last() == "d.example | Yours"; }));
        VERIFY_CONTAINS(openJson(desk, file)->toPlainText(), R"(["c.example", "d.example"])");
        VERIFY_LACKS(world.read(file), "c.example");

        pressSave(desk);
        QCOMPARE(world.read(file), "{\n  // Mine.\n  \"sandbox\": {\"network\": {\"allowedHosts\": "
                                   "[\"c.example\", \"d.example\"]}}\n}\n");
        QCOMPARE(stringAt(world.auditRecords().back(), "event"), "settings");
    }

    void anExceptionWithNoEffectIsMarked()
    {
        const World world;
        world.settings("{}");
        world.write("~/.aws/credentials", "dummy");
        Desk desk(world, "sandbox");
        addEntry(desk, "sandbox.filesystem.allowRead", "~/.aws");
        QTRY_COMPARE_WITH_TIMEOUT(tableRows(settingRow(desk, "sandbox.filesystem.allowRead")),
                                  QStringList{"~/.aws | No effect: name a file inside it"}, 60000);
    }

    void refusedInputBlocksSaving()
    {
        const World world;
        const QString file = world.settings("{}");
        Desk desk(world, "sandbox");
        addEntry(desk, hosts, "a.example");
        addEntry(desk, "sandbox.pass_env", "PATH");
        VERIFY_SHOWS(desk, "refuses PATH");
        pressSave(desk);
        QCOMPARE(world.read(file), "{}");

        auto *input = child<QLineEdit>(settingRow(desk, "sandbox.pass_env"), "input");
        input->clear();
        pressSave(desk);
        VERIFY_CONTAINS(world.read(file), "a.example");
    }

    void everyRouteToDangerAsks()
    {
        const World world;
        const QByteArray before = R"({"guard": {"mode": "off"}})";
        const QString file = world.settings(before);
        Desk desk(world, "sandbox");
        int asked = 0;
        child<QCheckBox>(settingRow(desk, "sandbox.enabled"))->click();
        answerDanger(false, asked);
        pressSave(desk);
        QCOMPARE(asked, 1);
        press(&desk.window, "Discard");

        openJson(desk, file)->setPlainText(R"({"sandbox": {"enabled": false}, "guard": {"mode": "auto"}})");
        answerDanger(false, asked);
        pressSave(desk);
        QCOMPARE(asked, 2);
        QCOMPARE(world.read(file), before);
    }

    void showsABrokenFileUntilItIsRepaired()
    {
        const World world;
        const QByteArray broken = "{\n  \"sandbox\": {\n    \"enabled\": maybe\n  }\n}";
        const QString file = world.settings(broken);
        Desk desk(world, "sandbox");
        VERIFY_SHOWS(desk, "settings.json:3:");
        QVERIFY(!desk.find<QTabWidget>("tabs")->isTabEnabled(0));
        auto *json = desk.find<center::CodeEditor>("json");
        QTest::keyClicks(json, " ");
        pressSave(desk);
        QCOMPARE(world.read(file), broken);
        QCOMPARE(json->textCursor().blockNumber(), 2);

        json->setPlainText(R"({"sandbox": {"network": {"enabled": false}}})");
        QVERIFY(!child<QCheckBox>(settingRow(desk, "sandbox.network.enabled"))->isChecked());
        pressSave(desk);
        QVERIFY(waitUntil([&] { return desk.state.context(); }));
    }

    void picksUpOutsideEdits()
    {
        const World world;
        const QString file = world.settings("{}");
        Desk desk(world, "sandbox");
        addEntry(desk, hosts, "mine.example");
        world.settings(R"({"sandbox": {"network": {"allowedDomains": ["theirs.example"]}}})");
        QVERIFY(waitUntil([&] { return tableRows(settingRow(desk, hosts)).size() == 2; }));
        pressSave(desk);
        VERIFY_CONTAINS(world.read(file), R"(["theirs.example", "mine.example"])");

        openJson(desk, file)->setPlainText("{} // Typed.");
        world.settings("{} // Outside.");
        VERIFY_SHOWS(desk, "Another program changed");
        pressSave(desk);
        QCOMPARE(world.read(file), "{} // Outside.");
        press(&desk.window, "Discard mine and reload");
        QCOMPARE(desk.find<center::CodeEditor>("json")->toPlainText(), "{} // Outside.");
    }

    void guardsUnsavedEdits()
    {
        const World world;
        world.settings("{}");
        Desk desk(world, "sandbox");
        auto *box = child<QCheckBox>(settingRow(desk, "sandbox.network.enabled"));
        box->click();
        onNextDialog([](QDialog &dialog) { dialog.reject(); });
        QVERIFY(!desk.window.openPage("trust"));
        box->click();
        QVERIFY(!desk.window.currentPage()->hasUnsavedEdits());
    }

    void explainsOrigins()
    {
        const World world;
        world.settings("{}");
        world.write(world.host().managedSettingsFile, R"({"sandbox": {"network": {"strictAllowlist": true}}})");
        const QString project =
            world.write(".cordon/settings.json",
                        R"({"sandbox": {"enabled": false, "network": {"allowedDomains": ["p.example"]}}})");
        const Desk desk(world, "sandbox");
        VERIFY_CONTAINS(shownText(settingRow(desk, "sandbox.enabled")), "a project can only make it stricter");
        const QWidget *locked = settingRow(desk, "sandbox.network.strictAllowlist");
        VERIFY_CONTAINS(shownText(locked), "Locked");
        QVERIFY(child<QCheckBox>(locked)->isChecked() && !child<QCheckBox>(locked)->isEnabled());
        QCOMPARE(tableRows(settingRow(desk, hosts)), QStringList{"p.example | Project, withheld"});

        openJson(desk, project);
        QVERIFY(!child<QCheckBox>(settingRow(desk, "sandbox.network.allowLocalBinding"))->isEnabled());
        addEntry(desk, "sandbox.filesystem.denyRead", ".env");
        press(&desk.window, "Save");
        VERIFY_CONTAINS(world.read(project), ".env");
    }

    void answersAccessUnderTheDraft()
    {
        const World world;
        world.settings("{}");
        world.write("~/.ssh/id", "canary");
        const Desk desk(world, "sandbox");
        auto *subject = desk.find<QLineEdit>("subject");
        subject->setText("~/.ssh/id");
        VERIFY_SHOWS(desk, "cannot read it");
        subject->setText("src/new.c");
        VERIFY_SHOWS(desk, "can write it");
        subject->setText("https://a.example/x");
        VERIFY_SHOWS(desk, "You are asked first");
        addEntry(desk, hosts, "a.example");
        VERIFY_SHOWS(desk, "can reach it");
        subject->setText("localhost:3000");
        VERIFY_SHOWS(desk, "cannot reach it");
        addEntry(desk, "sandbox.network.allowLocalPorts", "3000");
        VERIFY_SHOWS(desk, "This local port is open");
        addEntry(desk, "sandbox.network.deniedDomains", "localhost:3000");
        VERIFY_SHOWS(desk, "cannot reach it");
    }
};

CORDON_TEST(SandboxPageTest)

} // namespace cordon::test

#include "sandbox_page_test.moc"
