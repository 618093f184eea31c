#include "core/base/json.h"
#include "tests/agents/fixture.h"
#include "tests/support/approver.h"
#include "tests/support/suite.h"

namespace cordon::test {

class OwnRulesTest : public QObject {
    Q_OBJECT

    static QString decisionUnder(const AgentWorld &world, const QStringList &flags, const QString &command,
                                 const AgentProfile &agent = agents::claude(), const Json &more = Json::object())
    {
        Json payload = world.shellPayload(agent, command);
        payload.update(more);
        return decisionIn(world.replyUnder(agent, flags, payload));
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
            QCOMPARE(decisionUnder(world, flags, "ls"), "wrap");
        }
        QCOMPARE(decisionUnder(world, {"--disallowedTools", "Edit", "--allowedTools", "Bash(cat *)"}, "cat a"), "wrap");
        QCOMPARE(decisionUnder(world, {"--settings", "flag.json"}, "make all"), "ask");
        QCOMPARE(decisionUnder(world, {"--settings", "gone.json"}, "ls"), "ask");
    }

    void fileRulesOnTheCommandLineBindCommands()
    {
        const AgentWorld world;
        world.write("api/key.pem", "");
        const QStringList flags{"--disallowedTools", "Read(*.pem)", "Edit(app.txt)"};
        for (const char *command : {"cat api/key.pem", "cd api; head *", "echo x > app.txt"})
            QCOMPARE(decisionUnder(world, flags, command), "deny");
        QCOMPARE(decisionUnder(world, flags, "cat app.txt"), "wrap");
    }

    void anAskRuleNeedsAPersonWhereTheAgentCannotAsk()
    {
        const AgentWorld world;
        world.write(".codex/rules/a.rules", "prefix_rule(pattern=[\"touch\"], decision=\"prompt\")\n");
        QCOMPARE(decisionUnder(world, {}, "touch a", agents::codex()), "deny");
        for (const auto &[answer, decision] : {std::pair{AnswerScope::Deny, "deny"}, {AnswerScope::Once, "wrap"}}) {
            const Approver approver(world, answer);
            QCOMPARE(decisionUnder(world, {}, "touch a", agents::codex()), decision);
            QCOMPARE(approver.asked.size(), 1);
        }
    }

    void claudesModesHoldCommandsBack()
    {
        const AgentWorld world;
        world.write(".claude/settings.local.json", "{\"permissions\": {\"allow\": [\"Bash(make *)\"]}}");
        for (const auto &[mode, decision] : {std::pair{"plan", "ask"}, {"dontAsk", "deny"}}) {
            const Json more{{"permission_mode", mode}};
            for (const char *command : {"cd . && git log | head", "make all"})
                QCOMPARE(decisionUnder(world, {}, command, agents::claude(), more), "wrap");
            for (const char *command : {"touch a", "echo x > a", "sed -i s/a/b/ app.txt", "git commit"})
                QCOMPARE(decisionUnder(world, {}, command, agents::claude(), more), decision);
            QCOMPARE(decisionUnder(world, {"--allowedTools", "Bash(touch *)"}, "touch a", agents::claude(), more),
                     "wrap");
        }
    }

    void gitStaysInClaudesWorktree()
    {
        AgentWorld world;
        world.environment.insert("CLAUDE_PROJECT_DIR", world.workspace);
        world.shell("git worktree add -q .claude/worktrees/a");
        const auto decision = [&](const QString &command) {
            return decisionUnder(world, {}, command, agents::claude(), {{"cwd", world.path(".claude/worktrees/a")}});
        };
        for (const char *command :
             {"git commit -m \"$(date)\"", "cd src && git -C .. status", "ls ../../..", "git -C /tmp/x log"})
            QCOMPARE(decision(command), "wrap");
        for (const char *command :
             {"git -C ../../.. commit", "cd ~/work; env git reset", "git -c a=b --git-dir=../../../.git gc",
              "GIT_WORK_TREE=../b git add .", "bash -c 'cd ../b && git add .'"})
            QCOMPARE(decision(command), "deny");
        QCOMPARE(decision("cd $X && git add ."), "ask");
    }

    void rulesInFilesHoldWheneverTheyWereWritten()
    {
        const AgentWorld world;
        world.write(
            "~/.codex/rules/default.rules",
            "# prefix_rule(pattern=[\"commented\"], decision=\"forbidden\")\n"
            "prefix_rule(pattern=[\"ls\"])\nprefix_rule(\n pattern = ['git', [\"push\", \"reset\"],],\n decision = \"forbidden\",\n)");
        world.write(".gemini/settings.json", "{\"tools\": {\"exclude\": [\"run_shell_command(shred)\"]}}");
        world.write("~/.gemini/policies/p.toml",
                    "[[rule]]\ncommandRegex = 'dd.*of='\ndecision = 'deny'\npriority = 9\n"
                    "[[rule]]\ncommandPrefix = ['dd', 'ls', 'shred']\ndecision = 'allow'\npriority = 5\n"
                    "[[rule]]\ntoolName = 'run_shell_command'\ndecision = 'deny'\n");
        world.write("~/.cursor/cli-config.json", "{\"permissions\": {\"deny\": [\"Shell(curl:*)\"]}}");
        world.write("~/.copilot/settings.json", "{\"deniedUrls\": [\"*.closed.example\"]}");
        const std::vector<std::tuple<const AgentProfile &, QStringList, QStringList>> cases{
            {agents::codex(), {"git push", "ls; git reset -q"}, {"commented", "ls", "curl x"}},
            {agents::gemini(), {"shred x", "ls && dd if=a of=b", "ls; lsof"}, {"dd if=a | ls"}},
            {agents::cursor(), {"curl x"}, {"git push"}},
            {agents::copilot(), {"wget https://a.closed.example/b"}, {"wget https://open.example"}}};
        for (const auto &[agent, denied, wrapped] : cases) {
            for (const QString &command : denied + wrapped)
                QCOMPARE(command + decisionUnder(world, {}, command, agent),
                         command + (denied.contains(command) ? "deny" : "wrap"));
        }
        world.write("~/.gemini/settings.json", "{\"tools\": {\"core\": [\"run_shell_command(ls)\"]}}");
        QCOMPARE(decisionUnder(world, {}, "ls -l", agents::gemini()), "wrap");
        QCOMPARE(decisionUnder(world, {}, "dd if=a | ls", agents::gemini()), "deny");
        world.write("~/.cursor/cli-config.json", "{");
        QCOMPARE(decisionUnder(world, {}, "ls", agents::cursor()), "deny");
    }

    void copilotsOptionsHold()
    {
        const AgentWorld world;
        const QStringList flags{"--deny-tool", "shell(git push), shell(npm:*)", "url(closed.example)", "--yolo"};
        for (const char *command : {"git push origin", "ls; npm ci", "curl https://closed.example"})
            QCOMPARE(decisionUnder(world, flags, command, agents::copilot()), "deny");
        QCOMPARE(decisionUnder(world, flags, "git log", agents::copilot()), "wrap");
        QCOMPARE(decisionUnder(world, {"--deny-tool=shell"}, "ls", agents::copilot()), "deny");
    }

    void openCodesLastMatchingRuleDecides()
    {
        const AgentWorld world;
        Json rules = Json::array();
        for (const QString line : {"*|*|allow", "bash|*|ask", "bash|git *|allow", "bash|cat *|allow",
                                   "bash|git pus? *|deny", "edit|*|deny", "external_directory|/etc/*|deny"})
            rules.push_back({{"permission", line.section(u'|', 0, 0)},
                             {"pattern", line.section(u'|', 1, 1)},
                             {"action", line.section(u'|', 2)}});
        const auto decision = [&](const QString &command) {
            return decisionUnder(world, {}, command, agents::opencode(), {{"rules", rules}});
        };
        QCOMPARE(decision("cd src && git log | cat"), "wrap");
        QCOMPARE(decision("git log | head"), "ask");
        QCOMPARE(decision("make; echo $(git push)"), "deny");
        QCOMPARE(decision("cat /etc/hosts"), "deny");
        rules = nullptr;
        QCOMPARE(decision("git log"), "ask");
    }

    void codexsReadOnlyModeHolds()
    {
        const AgentWorld world;
        Json call = world.shellPayload(agents::codex(), "touch a");
        call["transcript_path"] = world.path("~/.codex/s1.jsonl");
        const auto writes = [&](const QStringList &flags) {
            return world.carryOut(world.replyUnder(agents::codex(), flags, call)).status == 0;
        };
        QVERIFY(!writes({"-s", "read-only"}));
        QVERIFY(writes({}));
        const auto turn = [](const char *mode) {
            return Json{{"type", "turn_context"}, {"payload", {{"sandbox_policy", {{"type", mode}}}}}};
        };
        const Json forged{{"type", "response_item"}, {"arguments", turn("workspace-write")}};
        const QByteArray lines = dumpJson(turn("read-only")) + '\n' + dumpJson(forged) + '\n';
        world.write("~/.codex/s1.jsonl", lines);
        QVERIFY(!writes({}));
        world.write("~/.codex/s1.jsonl", lines + dumpJson(turn("workspace-write")));
        QVERIFY(writes({"--sandbox=read-only"}));
    }

    void copilotsPlanModeHolds()
    {
        const AgentWorld world;
        const Json call = world.shellPayload(agents::copilot(), "touch a");
        QCOMPARE(world.carryOut(world.replyUnder(agents::copilot(), {"--plan"}, call)).status, 1);
        QByteArray events = "{\"type\":\"session.start\"}\n";
        for (const QByteArray mode : {"plan", "interactive"}) {
            events += "{\"type\":\"session.mode_changed\",\"data\":{\"newMode\":\"" + mode + "\"}}\n";
            world.write("~/.copilot/session-state/s1/events.jsonl", events);
            QCOMPARE(world.call("bash", {"-c", world.wrapped(agents::copilot(), "touch a")}).status,
                     mode == "plan" ? 1 : 0);
        }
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
