#include "core/agents/hook/patch.h"
#include "core/base/json.h"
#include "tests/agents/fixture.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace cordon::test {

class FileHookTest : public QObject {
    Q_OBJECT

private slots:
    void followsThePathPolicy_data()
    {
        QTest::addColumn<QString>("call"); // AGENT TOOL KEY PATH
        QTest::addColumn<bool>("allowed");
        const auto rows = [](bool allowed, const QStringList &calls) {
            for (const QString &call : calls)
                QTest::newRow(qPrintable(call)) << call << allowed;
        };
        rows(true, {"claude Read file_path HOME/work/app.txt",
                    "claude Write file_path new/deep/file",
                    "claude Read file_path /etc/hosts",
                    "claude Read file_path .git/config",
                    "claude Write file_path src/hooks/config",
                    "claude Grep path src",
                    "claude Glob pattern **/*.c",
                    "claude Read file_path /proc/cpuinfo",
                    "claude Write file_path HOME/.claude/plans/p.md",
                    "claude Write file_path HOME/.claude/projects/this/memory/MEMORY.md",
                    "claude Read file_path HOME/.claude/projects/this/s1/tool-results/r.txt",
                    "claude Read file_path HOME/.claude/skills/a/SKILL.md",
                    "gemini read_many_files include src/**",
                    "gemini write_file file_path 100%.txt",
                    "cursor Write file_path app.txt",
                    "codex view_image path shot.png",
                    "claude Write file_path .claude/agent-memory/a/MEMORY.md",
                    "claude Write file_path HOME/.claude/agent-memory/a/MEMORY.md",
                    "claude Write file_path HOME/.claude/jobs/1/tmp/a.py",
                    "claude Read file_path HOME/.claude/image-cache/s1/1.png",
                    "claude Workflow script inline",
                    "claude Artifact file_path app.txt",
                    "copilot Write path HOME/.copilot/session-state/s1/plan.md",
                    "copilot Grep paths src",
                    "copilot create_file filePath new.txt",
                    "opencode read filePath HOME/.local/share/opencode/tool-output/tool_1",
                    "opencode write filePath .opencode/plans/p.md"});
        rows(false, {"claude Read file_path HOME/.ssh/id",
                     "claude Read file_path ~/.ssh/id",
                     "claude Read file_path ../.ssh/id",
                     "claude Read file_path keys/id",
                     "claude Read file_path src/away/../../.env",
                     "claude Read file_path keys/../.ssh/id",
                     "claude Read file_path /proc/self/environ",
                     "claude Read file_path /proc/self/cwd/app.txt",
                     "claude Grep path HOME",
                     "claude Grep pattern secret",
                     "claude Glob pattern HOME/.ssh/*",
                     "claude Write file_path HOME/.bashrc",
                     "claude Edit file_path .git/config",
                     "claude Write file_path .git/hooks/pre-commit",
                     "claude Write file_path .git/commondir",
                     "claude Write file_path new/.git/hooks/x",
                     "claude Write file_path .mcp.json",
                     "claude Write file_path .vscode/tasks.json",
                     "claude Write file_path dangling",
                     "claude NotebookEdit notebook_path HOME/n.ipynb",
                     "claude Write file_path HOME/.config/cordon/settings.json",
                     "claude Write file_path HOME/.claude/settings.json",
                     "claude Write file_path HOME/.claude/plans/../CLAUDE.md",
                     "claude Write file_path HOME/.claude/plans/run.sh",
                     "claude Read file_path HOME/.claude/.credentials.json",
                     "claude Read file_path HOME/.claude/projects/other/s.jsonl",
                     "gemini read_file file_path HOME/.claude/plans/p.md",
                     "gemini read_file file_path %2Eenv",
                     "gemini read_file file_path @.env",
                     "gemini read_many_files include src/{..,x}/.env",
                     "gemini list_directory dir_path keys",
                     "gemini write_file file_path .gemini/settings.json",
                     "cursor Read file_path .env",
                     "cursor Delete file_path .git",
                     "codex view_image path keys/id",
                     "claude Write file_path .claude/agent-memory/a/run.sh",
                     "claude Write file_path .claude/agent-memory/../commands/x.md",
                     "claude Artifact file_path keys/id",
                     "claude SendUserFile files keys/id",
                     "claude Workflow scriptPath keys/id",
                     "claude read_file filePath keys/id",
                     "copilot Read path keys/id",
                     "copilot Glob paths keys",
                     "copilot Write path HOME/.copilot/hooks/cordon.json",
                     "copilot Write path HOME/.copilot/session-state/other/plan.md",
                     "copilot create_file filePath .github/hooks/a.json",
                     "copilot grep_search includePattern ../.ssh/*",
                     "opencode read filePath HOME/.local/share/opencode/auth.json",
                     "opencode write filePath HOME/.config/opencode/plugins/cordon.js",
                     "opencode edit filePath opencode.json",
                     "opencode grep path keys"});
    }

    void followsThePathPolicy()
    {
        QFETCH(QString, call);
        QFETCH(bool, allowed);
        const QStringList words = call.replace("HOME", m_world->home).split(u' ');
        QVERIFY(agentNamed(words[0]));
        const AgentProfile &agent = *agentNamed(words[0]);
        Json payload = m_world->payload(agent, words[1], {{words[2].toStdString(), words[3]}});
        payload["transcript_path"] = m_world->path("~/.claude/projects/this/s1.jsonl");
        payload["permission_mode"] = "dontAsk";
        const QString denial = m_world->denial(agent, payload);
        QVERIFY2(allowed ? denial.isEmpty() : denial.startsWith("Cordon refused"), qPrintable(denial));
    }

    void initTestCase()
    {
        m_world.emplace();
        m_world->settings(R"({"sandbox": {"filesystem": {"denyRead": [".env"]}}})");
        m_world->shell(
            "mkdir -p src ~/.claude/skills; touch .env; ln -s ~/.ssh keys; ln -s /usr/lib src/away; ln -s ~/out dangling");
    }

    void cleanupTestCase() { m_world.reset(); }

    void everyPathOfAPatchCounts()
    {
        const AgentWorld world;
        const auto denial = [&](const QString &tool, const QString &command) {
            return world.denial(agents::codex(), world.payload(agents::codex(), tool, {{"command", command}}));
        };
        const QString patch = "*** Begin Patch\n*** Add File: b.txt\n+x\n*** Update File: app.txt\n%1\n*** End Patch\n";
        QCOMPARE(denial("apply_patch", patch.arg("*** Move to: sub/c.txt")), "");
        for (const char *line :
             {"*** Move to: .git/hooks/x", "  *** Delete File: .git/config \r", "*** Add File: ../out"}) {
            VERIFY_CONTAINS(denial("apply_patch", patch.arg(line)), "Cordon refused");
            VERIFY_CONTAINS(denial("Bash", "apply_patch <<'P'\n" + patch.arg(line) + "P"), "Cordon refused");
        }
        QCOMPARE(stringAt(world.auditRecords().back(), "target"), world.path("~/out"));
        VERIFY_CONTAINS(denial("apply_patch", "no patch"), "cannot tell which files");
    }

    void everyPathOfAListCounts()
    {
        const AgentWorld world;
        const auto denial = [&](const char *tool, const Json &input) {
            return world.denial(agents::copilot(), world.payload(agents::copilot(), tool, input));
        };
        VERIFY_CONTAINS(denial("Grep", {{"paths", {"app.txt", "~/.ssh"}}}), "Cordon refused");
        const Json edits = Json::array({{{"filePath", "app.txt"}}, {{"filePath", "../out"}}});
        VERIFY_CONTAINS(denial("multi_replace_string_in_file", {{"replacements", edits}}), "Cordon refused");
        VERIFY_CONTAINS(denial("multi_replace_string_in_file", {{"replacements", {1}}}), "failed");
        VERIFY_CONTAINS(denial("Edit", "*** Begin Patch\n*** Add File: ../out\n+x\n*** End Patch"), "Cordon refused");
    }

    void aRefusalNamesTheProjectToAdd()
    {
        const AgentWorld world;
        world.shell("git init -q ~/lib; mkdir ~/lib/src");
        const Json call = world.payload(agents::claude(), "Write", {{"file_path", world.path("~/lib/src/new/a.c")}});
        QVERIFY(world.denial(agents::claude(), call).contains(QRegularExpression("allowWrite '?~/lib'? ")));
        QCOMPARE(decisionIn(world.replyUnder(agents::claude(), {"--add-dir", "../lib"}, call)), "none");
        QCOMPARE(decisionIn(world.replyUnder(agents::claude(), {"--add-dir", ".."}, call)), "deny");
    }

    void onlyABarePatchStaysUnwrapped()
    {
        const QString patch = "\n*** Begin Patch\n*** Add File: a\n+$(x)\n*** End Patch\n";
        QCOMPARE(agents::pathsInShellPatch("apply_patch <<'P'" + patch + "P\n"), QStringList{"a"});
        QCOMPARE(agents::pathsInShellPatch("cd 'x y' && apply_patch <<\"P\"" + patch + "P"), QStringList{"x y/a"});
        for (const QString form : {"apply_patch <<P%1P", "apply_patch <<'P'%1P\nls", "apply_patch <<'P'%1P\nls\nP",
                                   "apply_patch <<'P' | sh%1P", "ls; apply_patch <<'P'%1P",
                                   "cd $(ls) && apply_patch <<'P'%1P", "./apply_patch <<'P'%1P"})
            QVERIFY2(!agents::pathsInShellPatch(form.arg(patch)), qPrintable(form));
    }

    void withoutASandboxCordonsOwnSettingsStayClosed()
    {
        const AgentWorld world;
        const QString settings = world.settings(R"({"sandbox": {"enabled": false}})");
        const auto denial = [&](const QString &path) {
            return world.denial(agents::claude(), world.payload(agents::claude(), "Write", {{"file_path", path}}));
        };
        QCOMPARE(denial(world.path("~/notes")), "");
        VERIFY_CONTAINS(denial(settings), "Cordon's own");
        world.settings("{");
        VERIFY_CONTAINS(denial("app.txt"), "failed: cordon: " + settings);
    }

private:
    std::optional<AgentWorld> m_world;
};

CORDON_TEST(FileHookTest)

} // namespace cordon::test

#include "file_hook_test.moc"
