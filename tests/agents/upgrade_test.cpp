#include "core/agents/agent_status.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "tests/agents/fixture.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace cordon::test {

class UpgradeTest : public QObject {
    Q_OBJECT

    /// Lays out the files that `cordon connect` of release 0.1 wrote, which tests/agents/released holds.
    static void connectAsReleased(const World &world, const AgentProfile &agent)
    {
        const QDir released(sourceFolder() + "/tests/agents/released/" + agent.name());
        const QByteArray program = builtProgram("cordon").toUtf8();
        for (QDirIterator files(released.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QByteArray content = world.read(files.next());
            content.replace("@CORDON@", program)
                .replace("@FOLDER@", parentOf(program).toUtf8())
                .replace("@HOME@", world.home.toUtf8());
            world.write(agent.userFolder(world.host()) + u'/' + released.relativeFilePath(files.filePath()), content);
        }
        if (&agent != &agents::codex())
            return;
        // Codex's hashes cover the program's path.
        QByteArray trust = world.read("~/.codex/config.toml");
        for (const auto &[event, key] : {std::pair{"PreToolUse", "pre_tool_use"}, {"SessionStart", "session_start"}}) {
            Json identity = (*parseJson(world.read("~/.codex/hooks.json")))["hooks"][event][0];
            identity["event_name"] = key;
            identity["hooks"][0]["async"] = false;
            trust.replace('@' + QByteArray(key) + '@', sha256(dumpJson(identity)).toUtf8());
        }
        world.write("~/.codex/config.toml", trust);
    }

private slots:
    void anEntryOfTheFirstReleaseKeepsProtecting_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"claude", "codex", "gemini", "cursor"})
            QTest::newRow(name) << name;
    }

    void anEntryOfTheFirstReleaseKeepsProtecting()
    {
        QFETCH(QString, name);
        const AgentProfile &agent = *agentNamed(name);
        const AgentWorld world;
        connectAsReleased(world, agent);
        const AgentSetup setup{world.host(), builtProgram("cordon"), world.root + "/system"};
        const QString file = agent.hookFile(AgentFolders::of(setup, agent), ConnectionScope::User);
        const Json entry = (*parseJson(world.read(file)))["hooks"][agent.toolEvent().toStdString()][0];
        const QStringList hook{"-c", stringAt(entry.contains("hooks") ? entry["hooks"][0] : entry, "command")};
        const auto reply = [&](const Json &payload) { return world.call("sh", hook, dumpJson(payload)).json(); };

        QCOMPARE(world.carryOut(reply(world.shellPayload(agent, "echo started; cat ~/.ssh/id; touch ~/out"))).out,
                 "started\n");
        QVERIFY(!world.exists("~/out"));
        const QList<AgentTool> tools = agent.tools();
        const AgentTool reader = *std::ranges::find(tools, ToolKind::Read, &AgentTool::kind);
        QCOMPARE(
            decisionIn(reply(world.payload(agent, reader.name, {{reader.pathKeys[0].toStdString(), "../.ssh/id"}}))),
            "deny");

        const AgentStatus status = agentStatus(setup, agent);
        QVERIFY2(status.isActive(), dumpJson(status.toJson()));
        QCOMPARE(status.warnings.size(), 1);
        VERIFY_CONTAINS(status.warnings.first().english(), "cordon connect " + name);
        const Json start{{"hook_event_name", agent.sessionEvent()}, {"session_id", "s1"}, {"cwd", world.workspace}};
        if (&agent != &agents::cursor())
            VERIFY_CONTAINS(stringAt(reply(start), "systemMessage"), "cordon connect " + name);

        QCOMPARE(world.cordon({"connect", name, "--yes"}).status, 0);
        QVERIFY(agentStatus(setup, agent).isActive() && agentStatus(setup, agent).warnings.isEmpty());
        QCOMPARE(stringAt(reply(start), "systemMessage"), "");
        QCOMPARE(world.cordon({"disconnect", name, "--yes"}).status, 0);
        QCOMPARE(world.shell("find " + agent.userFolder(world.host()) + " -type f"), "");
    }
};

CORDON_TEST(UpgradeTest)

} // namespace cordon::test

#include "upgrade_test.moc"
