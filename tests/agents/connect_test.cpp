#include "core/agents/agent_status.h"
#include "core/agents/setup/agent_files.h"
#include "core/base/json.h"
#include "tests/agents/fixture.h"
#include "tests/support/suite.h"

#include <QFileInfo>

namespace cordon::test {

class ConnectTest : public QObject {
    Q_OBJECT

    static AgentSetup setupIn(const World &world)
    {
        return {world.host(), builtProgram("cordon"), world.root + "/system"};
    }

    // The error's text, or nothing.
    static QString apply(const World &world, const Result<ConnectionPlan> &plan)
    {
        const Result<> applied = plan ? applyPlan(world.host(), *plan) : plan.error();
        return applied ? QString() : applied.error().text();
    }

    static QString problems(const World &world, const AgentProfile &agent)
    {
        return dumpJson(agentStatus(setupIn(world), agent, world.workspace).toJson()["problems"]);
    }

    static QByteArray snapshot(const World &world)
    {
        return world.shell(
            "cd ..; find .claude .codex .gemini .cursor .copilot .config/opencode ../system -type f 2>/dev/null | sort | xargs -r sha256sum");
    }

private slots:
    void connectsRepeatablyAndUndoesExactly()
    {
        for (const bool hasFiles : {false, true}) {
            const World world;
            if (hasFiles) {
                world.write(
                    "~/.claude/settings.json",
                    "{\r\n\t\"sandbox\": {\"enabled\": true},\r\n\t\"hooks\": {\r\n\t\t\"PreToolUse\": [{\"hooks\": [{\"command\": \"mine\"}]}]\r\n\t}\r\n}\r\n");
                world.write("~/.codex/config.toml",
                            "# mine\r\nmodel = \"m\"\r\n\r\n[tui]\r\ntext = '''\r\n[x]\r\n'''\r\n");
                world.write(
                    "~/.gemini/settings.json",
                    "{\n  // mine\n  \"theme\": \"é\",\n  \"tools\": {\"core\": [\"run_shell_command(ls)\"]}\n}\n");
                world.write("~/.cursor/hooks.json", R"({"version": 1, "hooks": {"stop": [{"command": "mine"}]}})");
                world.write(world.root + "/system/etc/codex/requirements.toml", "[features]\nother = true\n");
            }
            const QByteArray before = snapshot(world);
            const AgentSetup setup = setupIn(world);
            for (const AgentProfile *profile : allAgents()) {
                const AgentProfile &agent = *profile;
                for (const ConnectionScope scope : {ConnectionScope::User, ConnectionScope::Managed}) {
                    QVERIFY(!agentStatus(setup, agent).connected);
                    QCOMPARE(apply(world, planConnect(setup, agent, scope)), "");
                    QCOMPARE(problems(world, agent), "[]");
                    QVERIFY(agentStatus(setup, agent).isActive());
                    QVERIFY(planConnect(setup, agent, scope)->changes.isEmpty());
                    const auto mode = QFileInfo(agent.hookFile(AgentFolders::of(setup, agent), scope)).permissions();
                    QVERIFY(scope == ConnectionScope::User || mode.testFlag(QFile::ReadOther));
                    QCOMPARE(apply(world, planDisconnect(setup, agent, scope)), "");
                    QCOMPARE(snapshot(world), before);
                    QVERIFY(planDisconnect(setup, agent, scope)->changes.isEmpty());
                }
            }
        }
    }

    void itsOwnEntriesAreNoSettingsOfCordon()
    {
        const World world;
        world.write("~/.claude/settings.json", "{}");
        QCOMPARE(world.cordon({"connect", "claude", "--yes"}).status, 0);
        VERIFY_CONTAINS(world.read("~/.claude/settings.json"), "--from-hook *");
        const Finished shown = world.cordon({"config", "show"});
        VERIFY_LACKS(shown.out + shown.err, "--from-hook");
        VERIFY_LACKS(shown.out + shown.err, "is not taken");
    }

    void disconnectingKeepsACommentInAnEmptyList()
    {
        const World world;
        world.write("~/.cursor/hooks.json", "{\"version\": 1, \"hooks\": {\"preToolUse\": [\n// off for now\n]}}");
        QCOMPARE(apply(world, planConnect(setupIn(world), agents::cursor())), "");
        QCOMPARE(apply(world, planDisconnect(setupIn(world), agents::cursor())), "");
        VERIFY_CONTAINS(world.read("~/.cursor/hooks.json"), "off for now");
    }

    void connectingSaysWhenTheHookWillNotWork()
    {
        const World world;
        world.write("~/.claude/settings.json", R"({"disableAllHooks": true})");
        VERIFY_CONTAINS(world.cordon({"connect", "claude", "--yes"}).out, "not active");
    }

    void commandShowsBeforeItChanges()
    {
        const World world;
        const Finished shown = world.cordon({"connect", "cursor"}, "y\n");
        VERIFY_CONTAINS(shown.out, "+++ " + world.path("~/.cursor/hooks.json"));
        VERIFY_CONTAINS(shown.out, "failClosed");
        QVERIFY(!world.exists("~/.cursor"));
        QVERIFY(boolAt(world.cordon({"connect", "cursor", "--yes", "--json"}).json(), "applied"));
        QCOMPARE(stringAt(world.cordon({"connect", "--json"}).json()["agents"][3], "state"), "active");
        QCOMPARE(stringAt(world.auditRecords().back(), "agent"), "cursor");
        QCOMPARE(world.cordon({"disconnect", "cursor", "--yes"}).status, 0);
        QVERIFY(!world.exists("~/.cursor/hooks.json"));
        QCOMPARE(world.cordon({"connect", "vim"}).status, 2);
    }

    void registeredCommandBlocksOnceCordonIsGone()
    {
        const AgentWorld world;
        AgentSetup setup = setupIn(world);
        world.shell("mkdir \"../it's bin\"; ln -s " + setup.program + " \"../it's bin/cordon\"");
        setup.program = world.path("~/it's bin/cordon");
        QCOMPARE(apply(world, planConnect(setup, agents::claude())), "");
        Json settings = *parseJson(world.read("~/.claude/settings.json"));
        const QStringList hook{"-c", stringAt(settings["hooks"]["PreToolUse"][0]["hooks"][0], "command")};
        const QByteArray payload = dumpJson(world.shellPayload(agents::claude(), "ls"));
        VERIFY_CONTAINS(world.call("sh", hook, payload).out, "--from-hook");

        QVERIFY(QFile::remove(setup.program));
        QCOMPARE(world.call("sh", hook, payload).status, 2);
        VERIFY_CONTAINS(problems(world, agents::claude()), "which is missing");
        QCOMPARE(apply(world, planConnect(setupIn(world), agents::claude())), "");
        VERIFY_LACKS(world.read("~/.claude/settings.json"), "s bin");
    }

    void leavesWhatItCannotParse()
    {
        const std::vector<std::tuple<const AgentProfile &, const char *, QByteArray>> cases{
            {agents::claude(), "~/.claude/settings.json", "{\n\"a\": "},
            {agents::gemini(), "~/.gemini/settings.json", "{\n\"hooks\": []}"},
            {agents::cursor(), "~/.cursor/hooks.json", "{\"hooks\": {\n\"preToolUse\": 1}}"},
            {agents::codex(), "~/.codex/config.toml", "a = 1\na = 2\n"},
            {agents::codex(), "~/.codex/config.toml", "\n" + QByteArray("a.").repeated(100'000) + "a = 1"}};
        for (const auto &[agent, file, content] : cases) {
            const World world;
            const QString path = world.write(file, content);
            const QByteArray before = snapshot(world);
            VERIFY_CONTAINS(apply(world, planConnect(setupIn(world), agent)), path + ":2:");
            QCOMPARE(snapshot(world), before);
        }
    }

    void appliesAllOrNothing()
    {
        const World world;
        const Result<ConnectionPlan> plan = planConnect(setupIn(world), agents::codex());
        world.write("~/.codex/rules", "in the way");
        QByteArray before = snapshot(world);
        VERIFY_CONTAINS(apply(world, plan), "Cannot create the folder");
        QCOMPARE(snapshot(world), before);
        world.write("~/.codex/config.toml", "model = \"new\"\n");
        before = snapshot(world);
        VERIFY_CONTAINS(apply(world, plan), "has changed since");
        QCOMPARE(snapshot(world), before);
    }

    void codexTrustFollowsPositions()
    {
        const World world;
        const AgentSetup setup = setupIn(world);
        QCOMPARE(apply(world, planConnect(setup, agents::codex())), "");
        Json hooks = *parseJson(world.read("~/.codex/hooks.json"));
        Json &groups = hooks["hooks"]["PreToolUse"];
        const Json mine{{"hooks", {{{"type", "command"}, {"command", "mine"}}}}};
        groups[0]["hooks"].push_back(mine["hooks"][0]);
        groups.push_back(mine);
        const QString key = world.write("~/.codex/hooks.json", dumpJson(hooks, 2)) + ":pre_tool_use:";
        const QString trust = "[hooks.state.'%1']\ntrusted_hash = '%2'\n";
        const QString config = world.write(
            "~/.codex/config.toml", world.read("~/.codex/config.toml") +
                                        (trust.arg(key + "0:1", "first") + trust.arg(key + "1:0", "second")).toUtf8());
        const auto hashAt = [&](const QString &place) {
            return stringAt((*agents::readConfiguration(config))["hooks"]["state"][(key + place).toStdString()],
                            "trusted_hash");
        };
        const QString own = hashAt("0:0");

        QCOMPARE(apply(world, planConnect(setup, agents::codex())), "");
        QCOMPARE(hashAt("0:0") + hashAt("0:1") + hashAt("1:0") + hashAt("2:0"), "firstsecond" + own);
        hooks = *parseJson(world.read("~/.codex/hooks.json"));
        hooks["hooks"]["PreToolUse"].erase(0);
        world.write("~/.codex/hooks.json", dumpJson(hooks));
        VERIFY_CONTAINS(problems(world, agents::codex()), "does not mark it as trusted");
    }

    void noticesASwitchedOffHook()
    {
        const std::vector<std::tuple<const AgentProfile &, const char *, const char *>> cases{
            {agents::claude(), ".claude/settings.local.json", R"({"disableAllHooks": true})"},
            {agents::copilot(), ".github/copilot/settings.json", R"({"disableAllHooks": true})"},
            {agents::copilot(), ".claude/settings.json", R"({"disableAllHooks": true, "sandbox": {"enabled": true}})"},
            {agents::codex(), ".codex/config.toml", "features = { hooks = false }"},
            {agents::gemini(), ".gemini/settings.json", R"({"hooksConfig": {"enabled": false}})"}};
        for (const auto &[agent, file, content] : cases) {
            const World world;
            QCOMPARE(apply(world, planConnect(setupIn(world), agent)), "");
            const QString path = world.write(file, content);
            VERIFY_CONTAINS(problems(world, agent), "This project switches the hook off");
            VERIFY_CONTAINS(problems(world, agent), path);
            QCOMPARE(apply(world, planConnect(setupIn(world), agent, ConnectionScope::Managed)), "");
            QCOMPARE(problems(world, agent), "[]");
        }
    }

    // A link to itself cannot be listed, even by root.
    void aFolderThatCannotBeListedIsNotEmpty()
    {
        const World world;
        world.shell("mkdir -p .codex ../../system/etc/claude-code");
        QCOMPARE(apply(world, planConnect(setupIn(world), agents::codex())), "");
        world.shell("ln -s rules .codex/rules");
        const AgentStatus status = agentStatus(setupIn(world), agents::codex(), world.workspace);
        VERIFY_CONTAINS(dumpJson(status.toJson()["warnings"]), world.path(".codex/rules"));

        world.shell("ln -s managed-settings.d ../../system/etc/claude-code/managed-settings.d");
        VERIFY_CONTAINS(apply(world, planConnect(setupIn(world), agents::claude())), "managed-settings.d");
    }

    void aFileThatDoesNotParseIsNotTakenForHookOn()
    {
        const World world;
        QCOMPARE(apply(world, planConnect(setupIn(world), agents::gemini())), "");
        const QString path = world.write(".gemini/settings.json", "not JSON");
        QVERIFY(!agentStatus(setupIn(world), agents::gemini(), world.workspace).isActive());
        VERIFY_CONTAINS(problems(world, agents::gemini()), path);
    }

    void noticesSwitchesThatReachFurther()
    {
        const World world;
        QCOMPARE(apply(world, planConnect(setupIn(world), agents::gemini(), ConnectionScope::Managed)), "");
        world.write(".gemini/settings.json", R"({"hooksConfig": {"disabled": ["other", "cordon"]}})");
        VERIFY_CONTAINS(problems(world, agents::gemini()), "hooksConfig.disabled");

        QCOMPARE(apply(world, planConnect(setupIn(world), agents::claude())), "");
        const QByteArray onlyManaged = R"({"allowManagedHooksOnly": true})";
        world.write(".claude/settings.json", onlyManaged);
        QCOMPARE(problems(world, agents::claude()), "[]");
        world.write(world.root + "/system/etc/claude-code/managed-settings.json", onlyManaged);
        VERIFY_CONTAINS(problems(world, agents::claude()), "allowManagedHooksOnly");
    }

    void namesTheRulesThatTheHookCannotApply()
    {
        const World world;
        world.write("~/.codex/rules/default.rules", "prefix_rule(pattern=[\"pwd\"], decision=\"prompt\")\n"
                                                    "prefix_rule(pattern=[COMPUTED], decision=\"forbidden\")");
        const Result<ConnectionPlan> plan = planConnect(setupIn(world), agents::codex());
        QCOMPARE(apply(world, plan), "");
        const QByteArray notes = dumpJson(plan->toJson()["notes"]);
        QVERIFY2(notes.contains("COMPUTED") && !notes.contains("pwd"), notes);
        QCOMPARE(agentStatus(setupIn(world), agents::codex()).warnings.size(), 1);
    }

    void leavesAnotherFileOfTheSameName()
    {
        for (const AgentProfile *agent : {&agents::copilot(), &agents::opencode()}) {
            const World world;
            const QString file = agent->hookFile(AgentFolders::of(setupIn(world), *agent), ConnectionScope::User);
            world.write(file, "{\"mine\": 1}");
            VERIFY_CONTAINS(apply(world, planConnect(setupIn(world), *agent)), "Rename the file");
            QVERIFY(planDisconnect(setupIn(world), *agent)->changes.isEmpty());
        }
    }

    // As Cordon's own rules, they would let a command start a second Cordon on the host.
    void itsRulesForClaudeAreNeverImported()
    {
        const World world;
        QCOMPARE(apply(world, planConnect(setupIn(world), agents::claude())), "");
        QCOMPARE(world.read("~/.claude/settings.json").count("run --from-hook *"), 2);
        const Finished imported = world.cordon({"config", "import", world.path("~/.claude/settings.json"), "--yes"});
        QCOMPARE(imported.status, 0);
        VERIFY_LACKS(imported.out + world.read(world.host().userSettingsFile()), "from-hook");
    }
};

CORDON_TEST(ConnectTest)

} // namespace cordon::test

#include "connect_test.moc"
