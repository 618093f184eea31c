#include "app/center/widgets/card_list.h"
#include "core/agents/profile.h"
#include "tests/center/support/desk.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>

namespace cordon::test {
namespace {

bool comesToSay(const Desk &desk, const QString &text)
{
    if (waitUntil([&] { return shownText(&desk.window).contains(text); }))
        return true;
    qWarning("The window says: %s", qUtf8Printable(shownText(&desk.window)));
    return false;
}

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void leadsFromFirstStartToAProtectedAgent()
    {
        const World world;
        const QString settings = world.write("~/.claude/settings.json", "{}");
        const Desk desk(world, "overview");
        QVERIFY(comesToSay(desk, "Three steps"));
        onNextDialog([&](QDialog &dialog) {
            QCOMPARE(world.read(settings), "{}");
            press(&dialog, "Connect");
        });
        press(&desk.window, "Connect Claude Code…");
        QVERIFY(comesToSay(desk, "Your connected agents are protected"));
        VERIFY_CONTAINS(world.read(settings), "hook claude");
        VERIFY_LACKS(shownText(&desk.window), "Three steps");

        world.settings(R"({"sandbox": {"enabled": false}, "guard": {"mode": "off"}})");
        QVERIFY(comesToSay(desk, "You are not protected"));
        press(&desk.window, "Choose a preset");
        QVERIFY(waitUntil([&] { return desk.window.currentPage()->inherits("cordon::center::PresetsPage"); }));
    }

    void connectsAnAgentThatGetsAFileOfItsOwn()
    {
        for (const AgentProfile *agent : {agentNamed(u"copilot"), agentNamed(u"opencode")}) {
            const World world;
            const AgentFolders folders = AgentFolders::of({world.host()}, *agent);
            const QString file = agent->hookFile(folders, ConnectionScope::User);
            world.write(folders.user + "/mine", "");
            const Desk desk(world, "overview");
            QVERIFY(comesToSay(desk, "Three steps"));
            onNextDialog([&](QDialog &dialog) { press(&dialog, "Connect"); });
            press(&desk.window, "Connect " + agent->title() + "…");
            QVERIFY(comesToSay(desk, "Your connected agents are protected"));
            QVERIFY(world.exists(file));
            onNextDialog([&](QDialog &dialog) { press(&dialog, "Disconnect"); });
            press(&desk.window, "Disconnect…");
            QVERIFY(waitUntil([&] { return !world.exists(file); }));
        }
    }

    void listsWhatIsOpenedAndClosesIt()
    {
        const World world;
        world.write("~/.claude/settings.json", "{}");
        QCOMPARE(world.cordon({"connect", "claude", "--yes"}).status, 0);
        world.settings(R"({"sandbox": {"filesystem": {"allowWrite": ["~"]}, "excludedCommands": ["docker"]}})");
        const Desk desk(world, "overview");
        QVERIFY(comesToSay(desk, "Sandboxed, with exceptions"));
        VERIFY_CONTAINS(shownText(&desk.window), "change your whole home folder");
        press(&desk.window, "Close it");
        QVERIFY(waitUntil([&] { return !shownText(&desk.window).contains("change your whole home folder"); }));
        QVERIFY(comesToSay(desk, "“docker” runs on the host"));
        press(&desk.window, "Close it");
        QVERIFY(comesToSay(desk, "Your connected agents are protected"));
    }

    void importsAnAgentsOwnRulesOnRequest()
    {
        const World world;
        const QString file = world.settings("{}");
        world.write("~/.claude/settings.json", R"json({"permissions": {"allow": ["Bash(make check)"]}})json");
        const Desk desk(world, "overview");
        onNextDialog([](QDialog &dialog) {
            auto *box = child<QCheckBox>(&dialog, "importRules");
            QVERIFY(waitUntil([&] { return box->isVisible(); }));
            box->click();
            press(&dialog, "Connect");
        });
        press(&desk.window, "Connect Claude Code…");
        QVERIFY(waitUntil([&] { return world.read(file).contains("make check"); }));
    }

    void offersTheSmallestAllowance()
    {
        const World world;
        world.settings(R"({"guard": {"mode": "off"}, "sandbox": {"filesystem": {"allowRead": ["~/notes"]}}})");
        world.write("~/notes/old", "");
        const QStringList write{"run", "-c", "touch ~/notes/old"};
        QCOMPARE(world.cordon(write).status, 1);

        const Desk desk(world, "overview");
        onNextDialog([](QDialog &dialog) { press(&dialog, "Add the rule"); });
        press(&desk.window, "Allow…");
        QVERIFY(comesToSay(desk, "Now allowed"));
        QCOMPARE(world.cordon(write).status, 0);
        QCOMPARE(world.cordon({"run", "-c", "touch ~/elsewhere"}).status, 1);
    }

    void doctorOffersItsFixToCopy()
    {
        const World world;
        world.settings(R"({"sandbox": {"enabled": false}, "guard": {"mode": "off"}})");
        const Desk desk(world, "doctor");
        QVERIFY(comesToSay(desk, "The sandbox is switched off"));
        press(desk.find<center::CardList>(), "Copy");
        QCOMPARE(QApplication::clipboard()->text(), "cordon config preset protected");
    }
};

CORDON_TEST(OverviewTest)

} // namespace cordon::test

#include "overview_test.moc"
