#include "app/center/widgets/code_editor.h"
#include "core/base/json.h"
#include "core/settings/keys.h"
#include "tests/center/support/editing.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>
#include <QTcpServer>
#include <QTcpSocket>

namespace cordon::test {

class CommandsPageTest : public QObject {
    Q_OBJECT

private slots:
    void testerFollowsTypingAndTheDraft()
    {
        const World world;
        world.settings(R"({"guard": {"allowed_commands": ["git status"]}})");
        const Desk desk(world, "commands");
        auto *command = desk.find<center::CodeEditor>("command");
        QTest::keyClicks(command, "git status && terraform plan");
        VERIFY_SHOWS(desk, "To stop asking, allow: terraform plan");
        QCOMPARE(command->extraSelections().size(), 2);
        QCOMPARE(command->extraSelections().last().cursor.selectedText(), "terraform plan");
        VERIFY_CONTAINS(desk.find<QListWidget>("segments")->item(1)->text(), "“git status”");

        press(&desk.window, "Add to allowed commands");
        VERIFY_SHOWS(desk, "It runs without a question");
        addEntry(desk, "guard.denied_commands", "terraform");
        VERIFY_SHOWS(desk, "It is refused");
    }

    void savingNeverTurnsASearchIntoARule()
    {
        const World world;
        const QString file = world.settings(R"({"guard": {"allowed_commands": ["git status"]}})");
        Desk desk(world, "commands");
        child<QLineEdit>(settingRow(desk, "guard.allowed_commands"), "input")->setText("curl");
        pressSave(desk);
        VERIFY_SHOWS(desk, "Press Enter to add it");
        VERIFY_LACKS(world.read(file), "curl");
    }

    void offersTheStarterGroupsAndSwitchesThem()
    {
        const World world;
        const QString file = world.settings(R"({"guard": {"allowed_commands": ["git status", "mine"]}})");
        Desk desk(world, "commands");
        press(&desk.window, "Show the changes…");
        press(desk.window.findChild<QDialog *>(), "Use these rules");
        pressSave(desk);
        VERIFY_CONTAINS(world.read(file), "ask-publish");
        VERIFY_CONTAINS(world.read(file), "mine");
        VERIFY_LACKS(world.read(file), "git status");
        VERIFY_LACKS(shownText(&desk.window), "Newer starter rules ask");

        desk.find<QTabWidget>("tabs")->setCurrentIndex(1);
        desk.window.findChild<QCheckBox *>("ask-publish")->click();
        pressSave(desk);
        VERIFY_LACKS(world.read(file), "ask-publish");
    }

    void testsTheJudgeWithUnsavedSettings()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const World world;
        world.settings("{}");
        world.write("~/.config/cordon/guard-judge.md", "Judge like a canary.");
        const Desk desk(world, "commands");
        QTest::keyClicks(child<QLineEdit>(settingRow(desk, "guard.judge.model")), "tiny");
        QTest::keyClicks(child<QLineEdit>(settingRow(desk, "guard.judge.baseUrl")),
                         QString("http://127.0.0.1:%1/v1").arg(server.serverPort()));
        press(&desk.window, "Test");
        QVERIFY(waitUntil([&] { return server.hasPendingConnections(); }));
        QTcpSocket *client = server.nextPendingConnection();
        QByteArray request;
        QVERIFY(waitUntil([&] { return (request += client->readAll()).endsWith('}'); }));
        VERIFY_CONTAINS(request, "Judge like a canary.");
        const Json message{{"content", R"({"verdict": "deny", "reason": "<b>No.</b>"})"}};
        const QByteArray body =
            dumpJson({{"choices", Json::array({Json{{"message", message}, {"finish_reason", "stop"}}})}});
        client->write("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        VERIFY_SHOWS(desk, "The judge answered: deny.\n<b>No.</b>");

        desk.find<QTabWidget>("tabs")->setCurrentIndex(3);
        VERIFY_SHOWS(desk, "Your own prompt applies: ~/.config/cordon/guard-judge.md");
    }

    void everySettingHasOneEditor()
    {
        const World world;
        Desk desk(world, "commands");
        QVERIFY(desk.window.openPage("sandbox") && desk.window.openPage("toolchains"));
        for (const SettingKey &key : settingKeys())
            QVERIFY2(desk.window.findChildren<QWidget *>(key.name).size() == 1, qPrintable(key.name));
    }
};

CORDON_TEST(CommandsPageTest)

} // namespace cordon::test

#include "commands_page_test.moc"
