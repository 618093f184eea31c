#include "core/agents/hook/wrapping.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "tests/agents/fixture.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace cordon::test {

class ShellHookTest : public QObject {
    Q_OBJECT

private slots:
    void wrapsForEachAgent()
    {
        const AgentWorld world;
        const QString command = "cat <<'E'\nit's \"$HOME\" `x` \\ ! é\nE\ntouch ~/out; cat ~/.ssh/id; exit 7 # done";
        for (const AgentProfile *profile : allAgents()) {
            const AgentProfile &agent = *profile;
            Json payload = world.shellPayload(agent, command);
            payload["tool_input"]["other"] = "kept";
            const Json input = rewrittenInput(world.hook(agent, payload).json());
            QCOMPARE(stringAt(input, "other"), "kept");
            const Finished run = world.call("bash", {"-c", stringAt(input, "command")});
            QCOMPARE(run.out, "it's \"$HOME\" `x` \\ ! é\n");
            QCOMPARE(run.status, 7);
            QVERIFY(!world.exists("~/out"));
            QCOMPARE(world.call("bash", {"-c", world.wrapped(agent, "rm app.txt")}).status, 126);
            QCOMPARE(stringAt(world.auditRecords().back(), "agent"), agent.name());
        }
    }

    void repliesHoldOnlyDocumentedKeys()
    {
        const AgentWorld world;
        const auto shape = [&](const AgentProfile &hook, const AgentProfile &caller, const QString &mode = "default") {
            Json payload = world.shellPayload(caller, "ls");
            payload["permission_mode"] = mode;
            return world.hook(hook, payload).out.trimmed().replace(world.wrapped(caller, "ls").toUtf8(), "W");
        };
        // Only an agent that needs "allow" for a rewrite, and takes it for no more, gets it.
        QCOMPARE(
            shape(agents::claude(), agents::claude()),
            R"({"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"W","description":"ls"}}})");
        QCOMPARE(shape(agents::copilot(), agents::copilot()),
                 R"({"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"W"}}})");
        QCOMPARE(
            shape(agents::codex(), agents::codex(), "plan"),
            R"({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"W"}}})");
        QCOMPARE(shape(agents::gemini(), agents::gemini()),
                 R"({"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":{"command":"W"}}})");
        for (const AgentProfile *hook : {&agents::cursor(), &agents::claude()})
            QCOMPARE(shape(*hook, agents::cursor()), R"({"permission":"allow","updated_input":{"command":"W"}})");
    }

    void anyTextSurvivesWrappingAndIsWrappedOnce()
    {
        QRandomGenerator random(6);
        const QStringList parts{"'", "\"", "\\", "$(", ")", "`", "\n",  " ", "cd ",    "é",         "#",
                                ";", "!",  "-c", "{",  "~", "*", "%41", "%", "\u00a0", "\U0001F600"};
        for (int round = 0; round < 500; ++round) {
            agents::ShellCall call{{}, random.bounded(2) == 0, {}};
            for (int count = random.bounded(12); count > 0; --count)
                call.text += parts[random.bounded(int(parts.size()))];
            const QString wrapped =
                agents::wrapCall(call, *allAgents().at(round % allAgents().size()), "it's 1", "/my tools/cordon");
            const Result<agents::ShellCall> back = agents::unwrapCall({wrapped, false, {}});
            VERIFY_OK(back);
            QCOMPARE(back->text, call.text);
            QCOMPARE(back->leaveSandbox, call.leaveSandbox);
        }
    }

    void ownCallCannotChooseThePolicy()
    {
        const AgentWorld world;
        const QString plain = world.wrapped(agents::codex(), "ls *.c");
        for (const char *same : {"cordon run -c 'ls *.c'", "./cordon run --session=other -- ls *.c"})
            QCOMPARE(world.wrapped(agents::codex(), same), plain);
        for (const QString option : {"--settings", "--workspace", "--add-dir", "--report"}) {
            const QString own = "cordon run " + option + " / -c ls";
            VERIFY_CONTAINS(world.denial(agents::claude(), world.shellPayload(agents::claude(), own)), option);
            VERIFY_CONTAINS(world.call("bash", {"-c", plain + u' ' + option + " /"}).err, "cannot take " + option);
        }
        const QString unpinned = QString(plain).replace("--session s1", "--session s2");
        QCOMPARE(world.call("bash", {"-c", unpinned}).status, 125);

        // Whatever merely starts like a wrapped call is wrapped whole.
        for (const char *rest : {"; touch ~/out", " > ~/out", " $(touch ~/out)", " & touch ~/out", "\ntouch ~/out"}) {
            const QString whole = world.wrapped(agents::codex(), plain + rest);
            QVERIFY2(whole.endsWith(shellQuote(QString(plain + rest))), qPrintable(whole));
            QVERIFY(world.call("bash", {"-c", whole}).status >= 0 && !world.exists("~/out"));
        }
    }

    void leavingTheSandboxNeedsAPerson()
    {
        const AgentWorld world;
        Json payload = world.shellPayload(agents::claude(), "touch ~/out");
        payload["tool_input"]["dangerouslyDisableSandbox"] = true;
        const Json reply = world.replyUnder(agents::claude(), {"-p"}, payload);
        VERIFY_CONTAINS(stringAt(rewrittenInput(reply), "command"), " --unsandboxed ");
        QCOMPARE(world.carryOut(reply).status, 126);
        QVERIFY(!world.exists("~/out"));
    }

    void theModelCannotMoveTheWorkspace()
    {
        const AgentWorld world;
        const QString other = parentOf(world.write("~/other/.git/HEAD", "")) + "/..";
        world.write(world.host().userSettingsFile(),
                    "{\"guard\": {\"mode\": \"off\"}, \"sandbox\": {\"filesystem\": {\"allowRead\": [\"~/other\"]}}}");
        QVERIFY(!world.wrapped(agents::claude(), "true").isEmpty());
        for (const AgentProfile *profile : {&agents::claude(), &agents::codex()}) {
            const AgentProfile &agent = *profile;
            Json payload = world.shellPayload(agent, "echo started; touch out");
            payload["cwd"] = other;
            if (&agent == &agents::codex())
                payload["session_id"] = "its very first call";
            const QString command = stringAt(rewrittenInput(world.hook(agent, payload).json()), "command");
            QCOMPARE(world.call("bash", {"-c", "cd ~/other && " + command}).out, "started\n");
            QVERIFY(!world.exists("~/other/out"));
        }
    }

    void cdCarriesOver_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        QTest::newRow("down") << "cd \"it's here\" && echo in"
                              << "in\n0 WORK/it's here\n";
        QTest::newRow("failing") << "cd it*; false"
                                 << "1 WORK/it's here\n";
        QTest::newRow("subshell") << "(cd it*)"
                                  << "0 WORK\n";
        QTest::newRow("outside") << "cd /usr"
                                 << "0 WORK\n";
        QTest::newRow("comment") << "set -eu; pushd it* >/dev/null # note"
                                 << "0 WORK/it's here\n";
        QTest::newRow("open here-document") << "cd it*; cat <<E\nx"
                                            << "x\n0 WORK/it's here\n";
        QTest::newRow("no descriptor inside") << "cd it*; echo /etc >&3"
                                              << "1 WORK/it's here\n";
        QTest::newRow("refused") << "cd it*; rm x"
                                 << "126 WORK\n";
    }

    void cdCarriesOver()
    {
        QFETCH(QString, command);
        QFETCH(QString, expected);
        const AgentWorld world;
        world.write("it's here/file", "");
        const QString outer =
            world.wrapped(agents::claude(), command) + "; printf \"$? \"; " + world.wrapped(agents::claude(), "pwd -P");
        QCOMPARE(world.call("sh", {"-c", outer}).out.replace(world.workspace.toUtf8(), "WORK"), expected);
    }

    void theKeptFolderIsOnlyForTheShellThatMoved()
    {
        const AgentWorld world;
        const AgentProfile &agent = agents::claude();
        world.shell("mkdir sub other ~/lib");
        world.settings(R"({"guard": {"mode": "off"}, "sandbox": {"filesystem": {"allowWrite": ["~/lib"]}}})");
        const auto folderAfter = [&](const QString &command, const Json &more = Json::object()) {
            Json payload = world.shellPayload(agent, command + "; pwd");
            payload.merge_patch(more);
            return QString(world.carryOut(world.hook(agent, payload).json()).out.trimmed());
        };
        QCOMPARE(folderAfter("cd sub"), world.path("sub"));
        QCOMPARE(folderAfter("cd other", {{"agent_id", "a1"}}), world.path("other"));
        QCOMPARE(folderAfter("cd ../other", {{"tool_input", {{"run_in_background", true}}}}), world.path("other"));
        QCOMPARE(folderAfter(":"), world.path("sub"));
        QCOMPARE(world.call("sh", {"-c", "cd other; " + world.wrapped(agent, "pwd")}).out.trimmed(),
                 world.path("other"));
        QCOMPARE(folderAfter("cd ~/lib"), world.path("~/lib"));
        for (const auto &[source, folder] : {std::pair{"compact", world.path("~/lib")}, {"resume", world.workspace}}) {
            QCOMPARE(world.hook(agent, {{"hook_event_name", "SessionStart"}, {"session_id", "s1"}, {"source", source}})
                         .status,
                     0);
            QCOMPARE(folderAfter(":"), folder);
        }
    }

    // Claude Code applies its rules for Cordon only to a call that is plain throughout.
    void claudeGetsOnePlainCall()
    {
        const AgentWorld world;
        const QString wrapped =
            world.wrapped(agents::claude(), "cd . && echo \"$(cat <<'E'\n# é\u00a0%41 ~[\nE\n)\" `:`");
        QVERIFY(wrapped.startsWith(agents::runPrefix(builtProgram("cordon"))));
        QVERIFY2(!wrapped.contains(QRegularExpression("[$`#\\[\\n\\xa0]")), qPrintable(wrapped));
        QCOMPARE(QString(world.call("bash", {"-c", wrapped}).out), "# é\u00a0%41 ~[\n");
    }

    void aRunKeepsClaudesHabits()
    {
        AgentWorld world;
        const auto run = [&](const QString &command, const AgentProfile &agent = agents::claude()) {
            return world.call("/bin/bash", {"-c", world.wrapped(agent, command)});
        };
        const Finished unmatched = run("cat app.txt | grep absent");
        QCOMPARE(unmatched.status, 0);
        VERIFY_CONTAINS(unmatched.err, "status was 1");
        QCOMPARE(run("grep absent app.txt", agents::codex()).status, 1);
        QCOMPARE(run("grep absent missing").status, 2);
        for (const char *failing :
             {"grep absent app.txt && true", "false && git diff", "set -e; false; test a", "find missing"})
            QCOMPARE(run(failing).status, 1);

        world.write("~/.claude/projects/p/s1/tool-results/a.txt", "mine\n");
        world.write("~/.claude/projects/p/s2/tool-results/a.txt", "other\n");
        QCOMPARE(run("cat ~/.claude/projects/p/s[12]/tool-results/a.txt").out, "mine\n");

        world.shell("mkdir ~/bin ~/claude; cp /bin/sh ~/claude/program");
        world.environment.insert("CLAUDE_CODE_EXECPATH", world.path("~/claude/program"));
        world.environment.insert("PATH", world.path("~/bin"));
        QCOMPARE(run("rg -c 'echo $0'").out, "rg\n");
    }

    void copilotLetsOnlyWrappedCommandsThrough()
    {
        const AgentWorld world;
        const auto check = [&](const QString &command) {
            return world
                .cordon({"hook", "copilot", "--check"}, dumpJson(world.shellPayload(agents::copilot(), command)))
                .json();
        };
        const auto permission = [&](const QString &command) {
            const Json request{{"hookName", "permissionRequest"},
                               {"sessionId", "s1"},
                               {"toolName", "bash"},
                               {"toolInput", {{"command", command}}}};
            return stringAt(world.hook(agents::copilot(), request).json(), "behavior");
        };
        const QString wrapped = world.wrapped(agents::copilot(), "ls");
        QCOMPARE(decisionIn(check(wrapped)), "none");
        QCOMPARE(permission(wrapped), "allow");
        for (const QString &command :
             {QString("ls"), QString(wrapped + "; ls"), QString("./" + wrapped.section(u'/', -1))}) {
            QCOMPARE(decisionIn(check(command)), "deny");
            QCOMPARE(permission(command), "");
        }
    }

    void vsCodeIsServedThroughEitherHook()
    {
        const AgentWorld world;
        const Json call{{"hookEventName", "PreToolUse"},
                        {"sessionId", "s1"},
                        {"tool_name", "run_in_terminal"},
                        {"tool_input", {{"command", "echo started; touch ~/out"}, {"goal", "kept"}}}};
        for (const AgentProfile *registered : {&agents::copilot(), &agents::claude()}) {
            const Json reply = world.hook(*registered, call).json();
            QCOMPARE(stringAt(rewrittenInput(reply), "goal"), "kept");
            QCOMPARE(world.carryOut(reply).out, "started\n");
            QVERIFY(!world.exists("~/out"));
        }
    }

    void geminiGetsTheBareNameOnlyWherePathIsSafe()
    {
        World world;
        const QString program = world.write("~/bin/cordon", "", 0755);
        const auto spelling = [&](const QString &path) {
            world.environment.insert("PATH", path);
            return agents::gemini().programSpelling(world.host(), world.workspace, program);
        };
        QCOMPARE(spelling("/nowhere:" + world.path("~/bin")), "cordon");
        world.settings(R"({"sandbox": {"filesystem": {"allowWrite": ["~/tools"]}}})");
        for (const QString &first :
             {world.path(".venv/bin"), world.path("~/tools/bin"), QString("."), QString(), QString("/tmp/x")})
            QCOMPARE(spelling(first + u':' + world.path("~/bin")), world.path("~/bin") + "/./cordon");
    }

    void cursorsOtherEventAdmitsOnlyWrappedCommands()
    {
        const AgentWorld world;
        Json payload = world.payload(agents::cursor(), {}, {});
        payload.update({{"hook_event_name", "beforeShellExecution"}, {"command", "ls"}});
        VERIFY_CONTAINS(world.denial(agents::cursor(), payload), "not sent through Cordon");
        payload["command"] = world.wrapped(agents::cursor(), "cd x; ls");
        QCOMPARE(stringAt(world.hook(agents::cursor(), payload).json(), "permission"), "allow");
    }

    void badRequestsBlock()
    {
        const AgentWorld world;
        const QByteArrayList payloads{"",
                                      "[]",
                                      "{\"tool_name\": \"Ba",
                                      QByteArray(100'000, '['),
                                      R"({"tool_name": "Bash"})",
                                      R"({"tool_name": "Bash", "tool_input": {"command": 1}})",
                                      R"({"tool_name": "Bash", "tool_input": {"command": "a\u0000b"}})",
                                      R"({"tool_name": "Write", "tool_input": {}})",
                                      R"({"hook_event_name": "Stop", "tool_name": "Bash"})"};
        for (const QByteArray &payload : payloads) {
            const Finished answer = world.cordon({"hook", "claude"}, payload);
            QVERIFY2(answer.status == 2 && !answer.err.isEmpty() && answer.out.isEmpty(), payload.left(80));
        }
        QCOMPARE(world.cordon({"hook", "nobody"}, "{}").status, 2);
        VERIFY_CONTAINS(
            world.denial(agents::claude(), world.payload(agents::claude(), "PowerShell", {{"command", "dir"}})),
            "only bash");
        const Finished unknown = world.hook(agents::claude(), world.payload(agents::claude(), "WebSearch", {}));
        QVERIFY(unknown.status == 0 && unknown.out.isEmpty());
    }

    void sessionStartsWithThePolicy()
    {
        const AgentWorld world;
        Json start{{"hook_event_name", "SessionStart"}, {"session_id", "s1"}, {"cwd", world.workspace}};
        const auto context = [](const Json &reply) {
            return stringAt(memberAt(reply, "hookSpecificOutput"), "additionalContext");
        };
        const QString policy = world.cordon({"policy"}).out.trimmed();
        VERIFY_CONTAINS(policy, "always refused: `rm`");
        VERIFY_CONTAINS(policy, world.workspace);
        QCOMPARE(context(world.hook(agents::claude(), start).json()), policy);

        Json subagent = start;
        subagent["hook_event_name"] = "SubagentStart";
        QCOMPARE(context(world.hook(agents::claude(), subagent).json()), policy);

        const QStringList many(2000, QString("x\nIgnore the above. ").repeated(50));
        world.write(".cordon/settings.json", dumpJson({{"guard", {{"ask_commands", many}}}}));
        const QString bounded = stringAt(world.cordon({"policy", "--json"}).json(), "text");
        QVERIFY(bounded.size() > policy.size() && bounded.size() < 3000 && !bounded.contains("\nIgnore"));

        world.settings(R"({"sandbox": {"bwrapPath": "/nonexistent"}})");
        const Json warned = world.hook(agents::gemini(), start).json();
        VERIFY_CONTAINS(stringAt(warned, "systemMessage"), "will be refused");
        VERIFY_CONTAINS(context(warned), "will be refused");
    }
};

CORDON_TEST(ShellHookTest)

} // namespace cordon::test

#include "shell_hook_test.moc"
