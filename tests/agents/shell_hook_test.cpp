#include "core/agents/hook/wrapping.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "tests/agents/fixture.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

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
            payload["tool_input"]["dir_path"] = "kept";
            const Json input = rewrittenInput(world.hook(agent, payload).json());
            QCOMPARE(stringAt(input, "dir_path"), "kept");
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
        const QByteArray allows =
            R"({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"W"}}})";
        QCOMPARE(shape(agents::claude(), agents::claude()), allows);
        QCOMPARE(shape(agents::codex(), agents::codex(), "plan"), allows);
        VERIFY_LACKS(shape(agents::claude(), agents::claude(), "plan"), "allow");
        QCOMPARE(shape(agents::gemini(), agents::gemini()),
                 R"({"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":{"command":"W"}}})");
        for (const AgentProfile *hook : {&agents::cursor(), &agents::claude()})
            QCOMPARE(shape(*hook, agents::cursor()), R"({"permission":"allow","updated_input":{"command":"W"}})");
    }

    void anyTextSurvivesWrappingAndIsWrappedOnce()
    {
        QRandomGenerator random(6);
        const QStringList parts{"'", "\"", "\\", "$(", ")",  "`", "\n", " ", "cd ",
                                "é", "#",  ";",  "!",  "-c", "{", "~",  "*"};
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
        const QString command = stringAt(rewrittenInput(world.hook(agents::claude(), payload).json()), "command");
        QCOMPARE(command, world.wrapped(agents::claude(), "cordon run --unsandboxed -c 'touch ~/out'"));
        QCOMPARE(world.call("bash", {"-c", command}).status, 126);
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
        // As Claude Code does it: the shell evaluates the command, and is then asked where it is.
        const QString outer =
            "eval " + shellQuote(world.wrapped(agents::claude(), command)) + "; echo \"$? $(pwd -P)\"";
        for (const char *shell : {"bash", "sh"})
            QCOMPARE(world.call(shell, {"-c", outer}).out.replace(world.workspace.toUtf8(), "WORK"), expected);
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
