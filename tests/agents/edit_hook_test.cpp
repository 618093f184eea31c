#include "core/base/json.h"
#include "tests/agents/fixture.h"
#include "tests/support/approver.h"
#include "tests/support/suite.h"

namespace cordon::test {

class EditHookTest : public QObject {
    Q_OBJECT

    static Json editOf(const AgentWorld &world, const AgentProfile &agent, const QString &name)
    {
        const QList<AgentTool> tools = agent.tools();
        const AgentTool tool = *std::ranges::find_if(tools, &AgentTool::writes);
        if (tool.kind == ToolKind::Patch)
            return world.payload(agent, tool.name,
                                 {{"command", "*** Begin Patch\n*** Add File: " + name + "\n+x\n*** End Patch"}});
        return world.payload(agent, tool.name, {{tool.pathKeys.first().toStdString(), world.path(name)}});
    }

    static void editAndUndo(const AgentProfile &agent)
    {
        const AgentWorld world;
        Json call = editOf(world, agent, "app.txt");
        QCOMPARE(world.denial(agent, call), "");
        world.write("app.txt", "two\n");
        call["hook_event_name"] = agent.afterToolEvent();
        QCOMPARE(world.hook(agent, call).all(), "");
        VERIFY_CONTAINS(world.cordon({"changes", "--diff"}).out, "+two");

        world.write("app.txt", "mine\n");
        QVERIFY(world.cordon({"undo"}).status != 0);
        world.write("app.txt", "two\n");
        QCOMPARE(world.cordon({"undo", "--session", "s1"}).status, 0);
        QCOMPARE(world.read("app.txt"), "one\n");
    }

private slots:
    void anEditCanBeUndone()
    {
        for (const AgentProfile *agent : allAgents())
            editAndUndo(*agent);
    }

    void aProtectedFileAsks()
    {
        const AgentProfile &agent = *agentNamed(u"claude");
        const AgentWorld world;
        world.shell("mkdir web; git worktree add -q .claude/worktrees/a");
        QCOMPARE(world.denial(agent, editOf(world, agent, ".claude/worktrees/a/app.txt")), "");
        for (const char *name : {".vscode/launch.json", "web/.envrc", ".github/hooks/a.json", "new/.git/hooks/pre-push",
                                 ".claude/worktrees/a/.mcp.json"})
            VERIFY_CONTAINS(dumpJson(world.replyUnder(agent, {"-p"}, editOf(world, agent, name))), "nobody to ask");
        const Approver approver(world, AnswerScope::Session);
        QCOMPARE(world.denial(agent, editOf(world, agent, ".vscode/launch.json")), "");
        QCOMPARE(world.denial(agent, editOf(world, agent, ".vscode/tasks.json")), "");
        QCOMPARE(approver.asked.size(), 1);
        QCOMPARE(approver.asked.first().path, world.path(".vscode"));
    }

    void changesMaskSecretsForAnAgent()
    {
        const AgentWorld world;
        world.write(".env", "API_KEY=canary-51c0de\n");
        QCOMPARE(world.cordon({"run", "-c", "cp .env copy"}).status, 0);
        VERIFY_CONTAINS(world.cordon({"changes", "--diff"}).out, "canary-51c0de");
        const Finished masked = world.cordon({"changes", "--diff", "--agent", "mcp"});
        VERIFY_CONTAINS(masked.out, "+API_KEY=");
        VERIFY_LACKS(masked.out, "canary-51c0de");
    }
};

CORDON_TEST(EditHookTest)

} // namespace cordon::test

#include "edit_hook_test.moc"
