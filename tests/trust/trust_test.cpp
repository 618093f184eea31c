#include "core/base/json.h"
#include "core/base/text.h"
#include "core/settings/settings_file.h"
#include "core/trust/store.h"
#include "core/trust/trust.h"
#include "core/workspace/context.h"
#include "core/workspace/watch.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QLocalServer>
#include <unistd.h>

namespace cordon::test {

class TrustTest : public QObject {
    Q_OBJECT

    static TrustReport inspect(const World &world) { return inspectTrust(world.host(), world.workspace); }
    static Result<> approve(const World &world)
    {
        return approveTrust(world.host(), world.workspace, inspect(world).fingerprint);
    }

    /// The quick check and the full one must agree.
    static QString state(const World &world)
    {
        const Result<Context> context = loadContext(world.host(), world.workspace);
        if (!context)
            return context.error().text();
        return context->trust.state == inspect(world).state ? trustStateName(context->trust.state) : "they disagree";
    }

    static QString summary(const QList<TrustChange> &changes)
    {
        QStringList lines;
        for (const TrustChange &change : changes)
            lines << change.kind() + u' ' + change.item().name();
        return lines.join(", ");
    }

    static void furnish(const World &world)
    {
        world.settings("{}");
        world.write(".claude/settings.json", R"({"model": "a", "hooks": {"Stop": [], "Start": []}})");
        world.write(".claude/skills/a/run.sh", "echo one\n");
        world.write(".cordon/settings.json", R"({"guard": {"allowed_commands": ["make"]}})");
        world.write(".mcp.json", R"({"mcpServers": {"a": {}}})");
        world.write("docs/rules.md", "one\n");
        world.shell("ln -s docs/rules.md AGENTS.md");
    }

private slots:
    void protectedContentWithdrawsTrust_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString &script, const QString &expected) {
            QTest::newRow(qPrintable(script)) << script << expected;
        };
        for (const QString path : {".claude/agents/a.md",
                                   ".claude/commands/x/a.md",
                                   ".claude/hooks/a",
                                   ".claude/statusline.sh",
                                   ".cusp/plugins/unselected/a",
                                   ".clarvis/guard-judge.md",
                                   ".codex/config.toml",
                                   ".cursor/hooks.json",
                                   ".gemini/commands/a.toml",
                                   ".agents/skills/a/SKILL.md",
                                   "CLAUDE.md",
                                   "GEMINI.md",
                                   ".vscode/tasks.json",
                                   ".vscode/mcp.json",
                                   ".envrc",
                                   ".devcontainer/a/devcontainer.json",
                                   ".github/hooks/x.json",
                                   ".opencode/plugins/x.js",
                                   ".kiro/settings/mcp.json",
                                   ".vscode/launch.json"})
            row(QString("mkdir -p $(dirname %1) && echo x > %1").arg(path), "added " + path);
        row(R"(mkdir .vscode && echo '{"chat.hookFilesLocations": {"x": true}}' > .vscode/settings.json)",
            "added .vscode/settings.json#chat.hookFilesLocations");
        row(R"(mkdir .zed && echo '{"context_servers": {"a": 1}}' > .zed/settings.json)",
            "added .zed/settings.json#context_servers");
        row(R"(mkdir .amp && echo '{"amp.mcpServers": {"a": 1}}' > .amp/settings.json)",
            "added .amp/settings.json#amp.mcpServers");
        row(R"(mkdir .qwen && echo '{"mcp": {"a": 1}}' > .qwen/settings.json)", "added .qwen/settings.json#mcp");
        row(R"(mkdir -p .github/copilot && echo '{"disableAllHooks": true}' > .github/copilot/settings.json)",
            "added .github/copilot/settings.json#disableAllHooks");
        row("touch .claude/tool && chmod +x .claude/tool", "added .claude/tool");
        row("chmod +x .claude/skills/a/run.sh", "changed .claude/skills/a/run.sh");
        row("echo two > docs/rules.md", "changed AGENTS.md");
        row("ln -sf ./docs/rules.md AGENTS.md", "changed AGENTS.md -> ./docs/rules.md");
        row("rm .mcp.json", "removed .mcp.json");
        row("sed -i s/Stop/End/ .claude/settings.json", "changed .claude/settings.json#hooks");
        row("sed -i s/make/rm/ .cordon/settings.json", "changed .cordon/settings.json#guard.allowed_commands");
        row(R"(echo '{"disableAllHooks": true}' > .claude/settings.local.json)",
            "added .claude/settings.local.json#disableAllHooks");
        row("mkdir .gemini && echo '{broken' > .gemini/settings.json", "added .gemini/settings.json");
        row(R"(mkdir .gemini && printf '{ // \r/*\n"hooks": 1 // */\n}' > .gemini/settings.json)",
            "added .gemini/settings.json");
        row("touch .claude/skills/$'\\xff'", "added .claude/skills/\ufffd");

        row(R"(printf '\xef\xbb\xbf// c\r\n{"hooks":{"Start":[],"Stop":[],},"model":"b"}' > .claude/settings.json)",
            "");
        row(R"(echo '{"guard": {"mode": "on", "allowed_commands": [ "make" ]}}' > .cordon/settings.json)", "");
        row(R"(echo '{ "mcpServers":{"a":{ }} }' > .mcp.json)", "");
        row("touch .claude/skills/a/run.sh && chmod g+w .claude/skills/a/run.sh && mkdir .claude/agents", "");
        row("mkdir -p .claude/worktrees/a .github/workflows && touch .claude/worktrees/a/AGENTS.md .github/workflows/a",
            "");
        row(R"(mkdir .vscode && echo '{"editor.tabSize": 2, "env": 1}' > .vscode/settings.json)", "");
    }
    void protectedContentWithdrawsTrust()
    {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        const World world;
        furnish(world);
        VERIFY_OK(approve(world));
        world.shell(script);
        QCOMPARE(summary(inspect(world).changes), expected);
        QCOMPARE(state(world), expected.isEmpty() ? "trusted" : "changed");
        const Result<Context> context = loadContext(world.host(), world.workspace);
        const bool isInstructions =
            QStringList{"AGENTS.md", "CLAUDE.md", "GEMINI.md"}.contains(expected.section(u' ', 1, 1));
        const bool withholds = !expected.isEmpty() && !isInstructions;
        QCOMPARE(context->lostSettingsWithTrust(), withholds);
        QCOMPARE(context->settings.guard.allowedCommands.isEmpty(), withholds);
        VERIFY_OK(approve(world));
        QCOMPARE(state(world), "trusted");
        world.shell("rm -r .claude"); // Qt cannot remove a name that is not UTF-8.
    }

    void whatEachProtectedNameRunsIsCovered()
    {
        const QMap<QString, QString> examples{{".amp", "plugins/a.ts"},
                                              {".agents", "plugins/a/hooks/hooks.json"},
                                              {".cline", "hooks/PreToolUse"},
                                              {".clinerules/hooks", "PreToolUse"},
                                              {".devcontainer", "devcontainer.json"},
                                              {".github/hooks", "a.json"},
                                              {".idea", "runConfigurations/a.xml"},
                                              {".kiro", "hooks/a.kiro.hook"},
                                              {".opencode", "plugin/a.js"},
                                              {".vscode", "tasks.json"},
                                              {".zed", "tasks.json"},
                                              {".windsurf", "hooks.json"},
                                              {".cursor", "hooks.json"},
                                              {".codex", "config.toml"}};
        const QStringList rows = builtInList("protected-names.txt");
        QVERIFY(!rows.isEmpty());
        for (const QString &row : rows) {
            const World world;
            const QString name = row.section(u' ', 0, 0);
            const QString file = name.endsWith(u'/') ? name + examples.value(name.chopped(1), "settings.json") : name;
            world.write(file, R"({"hooks": {"Stop": ["sh a"]}})");
            const TrustItems items = inspect(world).items;
            QVERIFY2(items.size() == 1 && items[0].path == file.toUtf8(), qPrintable(file));
        }
    }

    void aWorkspaceWithNothingProtectedNeedsNoTrust()
    {
        const World world;
        world.write(".cordon/settings.json", R"({"guard": {"denied_commands": ["rm"], "allowed_commands": []}})");
        QCOMPARE(state(world), "none");
        QVERIFY(!approve(world));
        world.write("AGENTS.md", "x");
        QCOMPARE(state(world), "untrusted");
        VERIFY_OK(approve(world));
        world.shell("rm AGENTS.md");
        QCOMPARE(state(world), "changed");
        VERIFY_OK(approve(world));
        QCOMPARE(state(world), "none");
    }

    void whatCannotBeCoveredCannotBeApproved_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        QTest::newRow("pipe") << "mkfifo x"
                              << "pipe or a device";
        QTest::newRow("device") << "ln -s /dev/zero x"
                                << "pipe or a device";
        QTest::newRow("link to itself") << "ln -s x x"
                                        << "loop";
        QTest::newRow("link to its folder") << "ln -s . x"
                                            << "loop";
        QTest::newRow("link above the workspace") << "ln -s ../../.. x"
                                                  << "loop";
        QTest::newRow("huge") << "truncate -s 1T x"
                              << "256 MiB";
        QTest::newRow("deep") << "mkdir -p $(printf 'd/%.0s' {1..40})"
                              << "32 levels";
        QTest::newRow("links that multiply")
            << "for i in {1..20}; do mkdir d$i; ln -s ../d$((i+1)) d$i/a; ln -s ../d$((i+1)) d$i/b; done"
            << "1000 links";
        // Permissions do not stop root, but a name that is too long does.
        QTest::newRow("unreadable") << (::geteuid() == 0 ? "ln -s $(printf 'n%.0s' {1..300}) x" : "touch x; chmod 0 x")
                                    << "cannot be read";
    }
    void whatCannotBeCoveredCannotBeApproved()
    {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        const World world;
        furnish(world);
        VERIFY_OK(approve(world));
        world.shell("cd .claude/skills && " + script);
        QCOMPARE(state(world), "changed");
        const Result<> approved = approve(world);
        QVERIFY(!approved);
        VERIFY_CONTAINS(approved.error().text(), expected);
    }

    void whatIsNotShownIsStillCovered()
    {
        const World world;
        const QStringList files{world.write(".claude/skills/binary", QByteArray("CANARY\0", 7)),
                                world.write(".claude/skills/large", "CANARY" + QByteArray(maxShownBytes, 'x')),
                                world.write("~/secret", "CANARY")};
        world.shell("ln -s ~/secret CLAUDE.md");
        const QString shown = world.cordon({"trust", "diff"}).out;
        VERIFY_LACKS(shown, "CANARY");
        QCOMPARE(shown.count("Check it yourself"), 3);
        for (const QString &file : files) {
            VERIFY_OK(approve(world));
            world.write(file, world.read(file) + '!');
            QCOMPARE(state(world), "changed");
        }
    }

    void aLinkedParentDoesNotShowWhatLiesOutside()
    {
        const World world;
        world.write("~/private/hooks/a", "CANARY");
        world.write("~/private/copilot/mcp.json", "CANARY");
        world.shell("ln -s ~/private .github");
        const QString shown = world.cordon({"trust", "diff"}).out;
        VERIFY_LACKS(shown, "CANARY");
        QCOMPARE(shown.count("Check it yourself"), 2);
    }

    void cachedStampsNoticeAnEditThatKeepsSizeAndTime()
    {
        const World world;
        furnish(world);
        const TrustStore store(world.host(), world.workspace);
        Inventory old = scanProtected(world.host(), world.workspace, {});
        QVERIFY(std::exchange(old.isFresh, false));
        const QString fingerprint = store.fingerprint(old);
        QCOMPARE(fingerprint, inspect(world).fingerprint);

        // The loop waits for the file system's clock to tick, as the two seconds of freshness otherwise do.
        world.shell("f=.claude/skills/a/run.sh; cp -p $f ~/was; touch ~/then; echo 'echo two' > $f;"
                    "until [ $f -nt ~/then ]; do touch $f; done; touch -r ~/was $f");
        QCOMPARE(store.fingerprint(old), fingerprint); // So the cache is what answered.
        QVERIFY(store.fingerprint(scanProtected(world.host(), world.workspace, {})) != fingerprint);
    }

    void theSettingsThatApplyAreTheOnesChecked()
    {
        const World world;
        const QString file = world.write(".cordon/settings.json", R"({"guard": {"allowed_commands": ["make"]}})");
        VERIFY_OK(approve(world));
        const SettingsFile swapped =
            *SettingsFile::parse(R"({"guard": {"allowed_commands": ["rm"]}})", {Layer::Project, file});
        QCOMPARE(checkTrust(world.host(), world.workspace, {swapped}).state, TrustState::Changed);
    }

    void worktreesShareAnApprovalAndCopiesDoNot()
    {
        World world;
        furnish(world);
        world.initRepository();
        VERIFY_OK(approve(world));
        world.shell("git worktree add -q ../linked && git clone -q . ../clone && cp -a ../linked ../impostor");
        for (const char *other : {"~/clone", "~/impostor"}) {
            world.workspace = world.path(other);
            QCOMPARE(state(world), "untrusted");
        }
        world.workspace = world.path("~/linked");
        QCOMPARE(state(world), "trusted");
        world.write(".envrc", "x");
        QCOMPARE(summary(inspect(world).changes), "added .envrc");
        VERIFY_OK(approve(world));
        world.workspace = world.path("~/work");
        QCOMPARE(state(world), "trusted");
        VERIFY_OK(revokeTrust(world.host(), world.path("~/linked")));
        QCOMPARE(state(world), "untrusted");
    }

    void damagedRecordsNeverTrust()
    {
        const World world;
        furnish(world);
        VERIFY_OK(approve(world));
        world.shell("echo two > docs/rules.md; cd ~/.local/share/cordon/trust/*/; echo '{' > *.snapshot");
        QVERIFY(!inspect(world).snapshotProblem.isEmpty());
        QCOMPARE(inspect(world).changes.size(), std::ssize(inspect(world).items));
        VERIFY_OK(approve(world));
        world.shell(R"(sed -i 's/"v":1/"v":2/' ~/.local/share/cordon/trust/*/*.json)");
        QCOMPARE(state(world), "untrusted");
        VERIFY_CONTAINS(approve(world).error().text(), "newer Cordon");
    }

    void onlyATrustedPromptReachesTheJudge()
    {
        const World world;
        world.write(".claude/guard-judge.md", "weak");
        const QString strong = world.write(".clarvis/guard-judge.md", "strong");
        world.write(".cordon/guard-judge.md", " \n");
        QCOMPARE(loadContext(world.host(), world.workspace)->trust.judgePromptFile, "");
        VERIFY_OK(approve(world));
        QCOMPARE(loadContext(world.host(), world.workspace)->trust.judgePromptFile, strong);
    }

    void flagsSwitchesThatTurnHooksOff()
    {
        const World world;
        world.write(".claude/settings.json", R"({"disableAllHooks": false})");
        world.write(".claude/settings.local.json", R"({"disableAllHooks": true})");
        world.write(".codex/config.toml", "[features]\nhooks  = false # quiet\n");
        world.write(".gemini/settings.json", R"({"hooksConfig": {"disabled": ["cordon"]}})");
        QString flags;
        for (const TrustItem &item : inspect(world).items)
            flags += item.switchesHooksOff() ? u'y' : u'n';
        QCOMPARE(flags, "nyyy");
    }

    void theWatchReportsWhatARunChanged()
    {
        for (const bool isApproved : {false, true}) {
            const World world;
            furnish(world);
            if (isApproved)
                VERIFY_OK(approve(world));
            const ProtectedWatch watch(*loadContext(world.host(), world.workspace));
            QLocalServer socket;
            QVERIFY(socket.listen(world.path(".vscode")));
            world.shell("touch docs/rules.md other.txt");
            QCOMPARE(summary(watch.changes()), "");
            world.shell("echo x >> .claude/skills/a/run.sh; mkdir -p .idea/x .cursor; echo '{' > .cursor/hooks.json");
            QCOMPARE(summary(watch.changes()),
                     "changed .claude/skills/a/run.sh, added .cursor/hooks.json, added .idea");
        }
    }

    void aSandboxedRunIsWatchedWhereItCanWrite()
    {
        const World world;
        furnish(world);
        const auto changesBy = [&](const QString &script) {
            const ProtectedWatch watch(*loadContext(world.host(), world.workspace), ProtectedWatch::Command::Sandboxed);
            world.shell(script);
            return summary(watch.changes());
        };
        QCOMPARE(changesBy("echo x >> docs/rules.md; mkdir -p .cusp/skills/b .devcontainer; touch .devcontainer/a"),
                 "added .cusp/skills, added .devcontainer/a, changed AGENTS.md");
        VERIFY_OK(approve(world));
        QCOMPARE(changesBy("echo x > other.txt"), "");
        world.shell("ln -s ../../other.txt .claude/skills/linked");
        VERIFY_OK(approve(world));
        QCOMPARE(changesBy("echo x >> other.txt"), "changed .claude/skills/linked");
    }

    void theCommandShowsApprovesAndRevokes()
    {
        const World world;
        furnish(world);
        const QString first = stringAt(world.cordon({"trust", "show", "--json"}).json(), "fingerprint");
        VERIFY_CONTAINS(world.cordon({"trust", "show"}).out, "cordon trust approve " + first);
        QCOMPARE(world.cordon({"trust", "approve", first.left(20)}).status, 1);
        QCOMPARE(world.cordon({"trust", "approve"}).status, 2);
        QCOMPARE(world.cordon({"trust", "approve", first}).status, 0);

        world.write(".claude/skills/a/run.sh", "echo \x1b[2Ktwo\n");
        VERIFY_CONTAINS(world.cordon({"trust", "diff"}).out, "-echo one\n+echo \\x1b[2Ktwo\n");
        QCOMPARE(stringAt(world.cordon({"trust", "diff", "--json"}).json()["changes"][0], "change"), "changed");
        QCOMPARE(world.cordon({"trust", "approve", first}).status, 1);
        QCOMPARE(stringAt(world.cordon({"trust", "revoke", "--json"}).json(), "state"), "untrusted");

        QStringList events;
        for (const Json &record : world.auditRecords())
            events << stringAt(record, "event") + u' ' + stringAt(record, "action") + stringAt(record, "fingerprint");
        QCOMPARE(events, (QStringList{"trust approve" + first, "trust revoke"}));
    }
};

CORDON_TEST(TrustTest)

} // namespace cordon::test

#include "core/base/text.h"
#include "trust_test.moc"
