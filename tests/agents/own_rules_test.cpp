#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/agents/fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class OwnRulesTest : public QObject {
    Q_OBJECT

    /// The hook's decision under a stand-in for Claude Code, which starts it through a shell as the real one does.
    static QString decisionUnder(const AgentWorld &world, const QStringList &flags, const QString &command)
    {
        const QString agent =
            world.write("~/agent.py", "import os, subprocess\nsubprocess.run(os.environ['HOOK'], shell=True)\n");
        const QString hook = "HOOK=" + shellQuote(builtProgram("cordon")) + " hook claude || exit 2";
        const Json reply = world
                               .call("env", QStringList{hook, "python3", agent} + flags,
                                     dumpJson(world.shellPayload(agents::claude(), command)))
                               .json();
        return stringAt(memberAt(reply, "hookSpecificOutput"), "permissionDecision");
    }

private slots:
    void rulesOnTheCommandLineHold()
    {
        const AgentWorld world;
        const QByteArray settings = "{\"permissions\": {\"deny\": [\"Bash(cat *)\"], \"ask\": [\"Bash(make:*)\"]}}";
        world.write("flag.json", settings);
        for (const QStringList &flags :
             QList<QStringList>{{"-p", "go", "--disallowedTools", "Bash(cat *)"},
                                {"--disallowed-tools", "Edit", "Bash(git push *),Bash(cat:*)", "-p"},
                                {"--disallowedTools=Edit Bash(cat *)"},
                                {"--settings", settings},
                                {"--settings=flag.json"}}) {
            QCOMPARE(decisionUnder(world, flags, "ls && cat .env"), "deny");
            QCOMPARE(decisionUnder(world, flags, "cordon run -c 'cat .env'"), "deny");
            QCOMPARE(decisionUnder(world, flags, "ls"), "allow");
        }
        QCOMPARE(decisionUnder(world, {"--disallowedTools", "Edit", "--allowedTools", "Bash(cat *)"}, "cat a"),
                 "allow");
        QCOMPARE(decisionUnder(world, {"--settings", "flag.json"}, "make all"), "ask");
        QCOMPARE(decisionUnder(world, {"--settings", "gone.json"}, "ls"), "ask");
    }

    void connectingOffersTheAgentsOwnAllowances_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::newRow("claude")
            << "claude"
            << "~/.claude/settings.json"
            << "{\"permissions\": {\"allow\": [\"Bash(tool:*)\"], \"additionalDirectories\": [\"~/lib\"]}}";
        QTest::newRow("gemini")
            << "gemini"
            << "~/.gemini/settings.json"
            << "{\"tools\": {\"allowed\": [\"run_shell_command(tool)\"]}, \"context\": {\"includeDirectories\": [\"~/lib\"]}}";
        QTest::newRow("cursor") << "cursor"
                                << "~/.cursor/cli-config.json"
                                << "{\"permissions\": {\"allow\": [\"Shell(tool)\"]}}";
        QTest::newRow("codex") << "codex"
                               << "~/.codex/rules/default.rules"
                               << "prefix_rule(pattern=[\"tool\"], decision=\"allow\")\n";
    }
    void connectingOffersTheAgentsOwnAllowances()
    {
        QFETCH(QString, agent);
        QFETCH(QString, file);
        QFETCH(QString, content);
        const AgentWorld world;
        const QString settings = world.settings("{}");
        world.write(file, content.toUtf8());
        VERIFY_CONTAINS(world.cordon({"connect", agent, "--yes"}).out, "cordon connect " + agent + " --import");
        QCOMPARE(world.read(settings), "{}");

        QCOMPARE(world.cordon({"connect", agent, "--import"}).status, 0);
        QCOMPARE(stringAt(world.cordon({"check", "--json", "-c", "tool a"}).json(), "decision"), "allow");
        QCOMPARE(world.read(settings).contains("~/lib"), content.contains("~/lib"));
        VERIFY_LACKS(world.read(settings), "from-hook");
        VERIFY_LACKS(world.cordon({"connect", agent, "--yes"}).out, "--import");
    }

    void anEditOfInstructionsKeepsTheApprovedRules()
    {
        const AgentWorld world;
        world.settings("{}");
        world.write(".claude/settings.local.json", "{\"permissions\": {\"allow\": [\"Bash(tool:*)\"]}}");
        const auto trust = [&](const char *field) {
            return stringAt(world.cordon({"trust", "show", "--json"}).json(), field);
        };
        const auto decision = [&] {
            return stringAt(world.cordon({"check", "--json", "-c", "tool"}).json(), "decision");
        };
        QCOMPARE(world.cordon({"trust", "approve", trust("fingerprint")}).status, 0);
        world.write("AGENTS.md", "Be brief.\n");
        QCOMPARE(trust("state"), "changed");
        QCOMPARE(decision(), "allow");
        world.write(".claude/settings.local.json", "{\"permissions\": {\"allow\": [\"Bash(tool:*)\", \"Bash(a)\"]}}");
        QCOMPARE(decision(), "ask");
    }
};

CORDON_TEST(OwnRulesTest)

} // namespace cordon::test

#include "own_rules_test.moc"
