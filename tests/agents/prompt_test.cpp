#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/agents/fixture.h"
#include "tests/support/approver.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace cordon::test {

class PromptTest : public QObject {
    Q_OBJECT

    static constexpr const char *leaving = "cordon run --unsandboxed -c 'touch ~/out'";

    static Json replyTo(const AgentWorld &world, const QString &command, const AgentProfile &agent = agents::claude(),
                        const QStringList &flags = {})
    {
        return world.replyUnder(agent, flags, world.shellPayload(agent, command));
    }

    // The start of the command that a refused run tells the model to send.
    static QString adviceIn(const Finished &run)
    {
        return QRegularExpression("cordon run --ask \\w+").match(QString::fromUtf8(run.err)).captured();
    }

    static QString lastDecider(const AgentWorld &world, const char *event)
    {
        QString decider;
        for (const Json &record : world.auditRecords()) {
            if (stringAt(record, "event") == event)
                decider = stringAt(record, "decidedBy");
        }
        return decider;
    }

private slots:
    void aYesAtThePromptHoldsForOneRunOfOneCommand()
    {
        const AgentWorld world;
        const Json reply = replyTo(world, leaving);
        QCOMPARE(decisionIn(reply), "ask");
        VERIFY_CONTAINS(dumpJson(reply), "OUTSIDE THE SANDBOX");
        const QString approved = stringAt(rewrittenInput(reply), "command");
        QCOMPARE(world.call("bash", {"-c", QString(approved).replace("~/out", "~/other")}).status, 125);
        QCOMPARE(world.call("bash", {"-c", QString(approved).replace("--approved", "--answered")}).status, 125);

        // A model that has seen the wrapped command gains nothing by sending it.
        QCOMPARE(decisionIn(replyTo(world, approved)), "ask");
        QCOMPARE(world.carryOut(replyTo(world, approved, agents::claude(), {"-p"})).status, 126);
        world.carryOut(replyTo(world, "true && " + approved));
        QVERIFY(!world.exists("~/out"));

        QCOMPARE(world.carryOut(reply).status, 0);
        QVERIFY(world.exists("~/out"));
        QCOMPARE(lastDecider(world, "command"), "agent");
        QCOMPARE(world.carryOut(reply).status, 125);
    }

    void noYesIsIssuedWhereTheAgentWouldNotAsk()
    {
        AgentWorld world;
        world.environment.insert("COPILOT_CLI", "1");
        const auto issuesYes = [&](const AgentProfile &agent, const QStringList &flags) {
            return stringAt(rewrittenInput(replyTo(world, leaving, agent, flags)), "command").contains("--approved");
        };
        for (const AgentProfile *agent : {&agents::claude(), &agents::copilot(), &agents::opencode()})
            QVERIFY(issuesYes(*agent, {}));
        const std::vector<std::pair<const AgentProfile &, QStringList>> silent{
            {agents::claude(), {"--print"}},
            {agents::copilot(), {"-p", "go"}},
            {agents::copilot(), {"--assisted-approval"}},
            {agents::opencode(), {"run", "go"}},
            {agents::opencode(), {"--auto"}},
            {agents::gemini(), {}},
            {agents::codex(), {}},
            {agents::cursor(), {}}};
        for (const auto &[agent, flags] : silent)
            QVERIFY2(!issuesYes(agent, flags), qPrintable(agent.name()));
        for (const char *mode : {"dontAsk", "one that it has gained since", ""}) {
            Json call = world.payload(agents::claude(), "Write", {{"file_path", ".mcp.json"}});
            call["permission_mode"] = mode;
            QCOMPARE(decisionIn(world.replyUnder(agents::claude(), {}, call)), "deny");
        }
    }

    void aQuestionFromTheMiddleOfARunComesBack()
    {
        const AgentWorld world;
        const QString command = "echo x > .envrc && echo y > .mcp.json";
        QCOMPARE(adviceIn(world.carryOut(replyTo(world, command, agents::claude(), {"-p"}))), "");
        QString advice = adviceIn(world.carryOut(replyTo(world, command)));
        const auto again = [&] { return replyTo(world, advice + " --command " + shellQuote(command)); };
        const Json first = again();
        QCOMPARE(decisionIn(first), "ask");
        VERIFY_CONTAINS(dumpJson(first), "Allow a change to " + world.path(".envrc"));

        // The yes covers only what was asked, and the next prompt holds both questions.
        advice = adviceIn(world.carryOut(first));
        QVERIFY(world.exists(".envrc") && !world.exists(".mcp.json"));
        QCOMPARE(world.carryOut(again()).status, 0);
        QCOMPARE(world.read(".mcp.json"), "y\n");
        QCOMPARE(lastDecider(world, "write"), "agent");
        QVERIFY(world.carryOut(replyTo(world, command)).status != 0);
        VERIFY_CONTAINS(dumpJson(replyTo(world, "cordon run --ask ../../x -c ls")), "no open question");
    }

    void aYesToAFolderHoldsForTheSession()
    {
        const AgentWorld world;
        world.write("~/lib/a.txt", "text\n");
        const QString command = "cat ~/lib/a.txt";
        const Json reply =
            replyTo(world, adviceIn(world.carryOut(replyTo(world, command))) + " -c " + shellQuote(command));
        VERIFY_CONTAINS(dumpJson(reply), "holds for this session");
        QCOMPARE(world.carryOut(reply).out, "text\n");
        QCOMPARE(world.carryOut(replyTo(world, command)).out, "text\n");
    }

    void codexAsksOnlyByItsRule()
    {
        const AgentWorld world;
        const auto reply = [&](const QString &command, const char *reviewer = "user", const QStringList &flags = {}) {
            const Json turn{{"type", "turn_context"}, {"payload", {{"approvals_reviewer", reviewer}}}};
            Json call = world.shellPayload(agents::codex(), command);
            call["transcript_path"] = world.write("~/.codex/s1.jsonl", dumpJson(turn));
            return world.replyUnder(agents::codex(), flags, call);
        };
        QCOMPARE(adviceIn(world.carryOut(reply(leaving))), "");
        QCOMPARE(world.cordon({"connect", "codex", "--yes"}).status, 0);
        const QString asking = QString(leaving).replace("cordon run", adviceIn(world.carryOut(reply(leaving))));
        VERIFY_CONTAINS(stringAt(rewrittenInput(reply(asking)), "command"), "run --from-hook --approved ");
        QCOMPARE(decisionIn(reply(asking, "user", {"--ignore-rules"})), "deny");
        QCOMPARE(decisionIn(reply(asking, "auto_review")), "deny");
        QCOMPARE(decisionIn(replyTo(world, asking, agents::codex())), "deny");
    }

    void copilotAsksInItsSecondHandler()
    {
        AgentWorld world;
        world.environment.insert("COPILOT_CLI", "1");
        const Json reply = replyTo(world, leaving, agents::copilot());
        QCOMPARE(decisionIn(reply), "wrap");
        const Json call = world.payload(agents::copilot(), "Bash", rewrittenInput(reply));
        const Json second = world.cordon({"hook", "copilot", "--check"}, dumpJson(call)).json();
        QCOMPARE(decisionIn(second), "ask");
        QVERIFY(rewrittenInput(second).is_null());
        const Json request{{"hookName", "permissionRequest"},
                           {"sessionId", "s1"},
                           {"toolName", "bash"},
                           {"toolInput", rewrittenInput(reply)}};
        QCOMPARE(stringAt(world.hook(agents::copilot(), request).json(), "behavior"), "deny");
    }

    void aFileToolsQuestionGoesToThePrompt()
    {
        const AgentWorld world;
        world.write("~/lib/a.txt", "text\n");
        for (const auto &[tool, path] : {std::pair{"Write", ".vscode/launch.json"}, {"Read", "~/lib/a.txt"}}) {
            const Json call = world.payload(agents::claude(), tool, {{"file_path", world.path(path)}});
            QCOMPARE(decisionIn(world.replyUnder(agents::claude(), {}, call)), "ask");
            QCOMPARE(decisionIn(world.replyUnder(agents::claude(), {}, call)), "ask");
            QCOMPARE(decisionIn(world.replyUnder(agents::claude(), {"-p"}, call)), "deny");
        }
    }

    void aWatcherIsAskedOnceWhileTheHookWaits()
    {
        AgentWorld world;
        world.environment.insert("COPILOT_CLI", "1");
        for (const auto &[answer, status] : {std::pair{AnswerScope::Deny, 126}, {AnswerScope::Once, 0}}) {
            const Approver approver(world, answer);
            const QByteArrayList lines =
                world.hook(agents::copilot(), world.shellPayload(agents::copilot(), leaving)).out.split('\n');
            VERIFY_CONTAINS(lines.first(), "Waiting up to");
            QCOMPARE(approver.asked.size(), 1);
            QCOMPARE(world.carryOut(*parseJson(lines.value(1))).status, status);
            QCOMPARE(approver.asked.size(), 1);
            QCOMPARE(world.exists("~/out"), status == 0);
        }
    }

    void aDenialForTheSessionReachesTheRun()
    {
        const AgentWorld world;
        const Approver approver(world, AnswerScope::Deny, AnswerScope::Session);
        for (int attempt = 0; attempt < 2; ++attempt) {
            QCOMPARE(world.carryOut(replyTo(world, leaving)).status, 126);
            QCOMPARE(approver.asked.size(), 1);
        }
    }
};

CORDON_TEST(PromptTest)

} // namespace cordon::test

#include "prompt_test.moc"
