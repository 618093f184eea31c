#include "core/base/json.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

class CheckTest : public QObject {
    Q_OBJECT

    static QString decisionOn(const World &world, const QStringList &arguments)
    {
        return stringAt(world.cordon(QStringList{"check", "--json"} + arguments).json(), "decision");
    }

private slots:
    void namesEachRuleAndItsFile()
    {
        const World world;
        const QString user = world.settings(R"({"guard": {"allowed_commands": ["touch"]}})");
        const QString project =
            world.write(".claude/settings.json", R"x({"permissions": {"deny": ["Bash(git push:*)"]}})x");
        const QString command = "touch ran && git push; tool '\x1b[2J'";
        const Finished result = world.cordon({"check", "-c", command, "--json"});
        QCOMPARE(result.status, 0);
        const Json json = result.json();
        QCOMPARE(stringAt(json, "decision"), "deny");
        QCOMPARE(json["segments"].size(), 3);
        QVERIFY(json["segments"][0]["rule"] == "touch" && stringAt(json["segments"][0], "file") == user);
        QVERIFY(json["segments"][1]["rule"] == "Bash(git push:*)" && stringAt(json["segments"][1], "file") == project);
        QVERIFY(json["segments"][2]["rule"].is_null() && json["segments"][2]["decision"] == "ask");

        const QByteArray text = world.cordon({"check", "--command", command}).out;
        VERIFY_CONTAINS(text, "~/work/.claude/settings.json");
        VERIFY_LACKS(text, "\x1b");
        QVERIFY(!world.exists("ran"));
    }

    void takesProgramsVariablesAndRedirects()
    {
        const World world;
        world.initRepository();
        QCOMPARE(world.cordon({"config", "preset", "protected"}).status, 0);
        QCOMPARE(decisionOn(world, {"--", "echo", "a; make install"}), "allow");
        QCOMPARE(decisionOn(world, {"--env", "PATH=.", "--", "ls"}), "ask");
        QCOMPARE(decisionOn(world, {"-c", "ls > out"}), "allow");
        QCOMPARE(decisionOn(world, {"-c", "ls > .git/hooks/pre-commit"}), "ask");
        QCOMPARE(decisionOn(world, {"-c", "ls > ~/out"}), "ask");
    }

    void autoAllowLeavesOutExcludedCommands()
    {
        const World world;
        world.settings(R"({"sandbox": {"autoAllowBashIfSandboxed": true, "excludedCommands": ["docker"]}})");
        QCOMPARE(decisionOn(world, {"-c", "tool"}), "allow");
        QCOMPARE(decisionOn(world, {"-c", "docker ps"}), "ask");
    }

    void givesNoVerdictOnBadInput()
    {
        const World world;
        QCOMPARE(world.cordon({"check"}).status, 2);
        QCOMPARE(world.cordon({"check", "-c", "ls", "--", "ls"}).status, 2);
        QCOMPARE(world.cordon({"check", "--env", "A", "-c", "ls"}).status, 2);
        world.settings("{\n\"guard\": ");
        const Finished result = world.cordon({"check", "-c", "ls"});
        QVERIFY(result.status == 1 && result.out.isEmpty());
        VERIFY_CONTAINS(result.err, "settings.json:2");
    }
};

CORDON_TEST(CheckTest)

} // namespace cordon::test

#include "check_test.moc"
