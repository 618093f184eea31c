#include "core/editing/editor.h"
#include "core/editing/starter.h"
#include "core/settings/starter_groups.h"
#include "core/trust/trust.h"
#include "tests/settings/support.h"

#include <QDir>
#include <QLocalServer>

namespace cordon::test {

class LayersTest : public QObject {
    Q_OBJECT

    static void trust(const World &world)
    {
        VERIFY_OK(approveTrust(world.host(), world.workspace, inspectTrust(world.host(), world.workspace).fingerprint));
    }

private slots:
    void listsAddUpAndTheStrongestScalarWins()
    {
        const World world;
        const auto layer = [](const QByteArray &mode, const QByteArray &rule) -> QByteArray {
            return "{\"guard\": {\"mode\": \"" + mode + "\", \"denied_commands\": [\"" + rule + "\"]}}";
        };
        world.settings(layer("off", "user"));
        world.write("~/.cusp/settings.json", layer("on", "tool"));
        QCOMPARE(valueOf(load(world), "guard.mode"), R"("off")");
        world.write(".cordon/settings.json", layer("auto", "cordon"));
        const QString local = world.write(".claude/settings.local.json", layer("auto", "local"));
        world.write(".claude/settings.json", layer("auto", "claude"));
        QCOMPARE(valueOf(load(world), "guard.mode"), R"("auto")");
        const QString flag = world.write("~/flag.json", layer("off", "flag"));
        QCOMPARE(load(world, flag)->origins["guard.mode"], (Origin{Layer::Flag, flag}));
        world.write(world.host().managedSettingsFile, layer("on", "managed"));

        const Result<Context> context = load(world, flag);
        QCOMPARE(valueOf(context, "guard.mode"), R"("on")");
        QCOMPARE(valueOf(context, "guard.denied_commands"),
                 R"(["user","tool","claude","local","cordon","flag","managed"])");
        QCOMPARE(context->settings.guard.deniedCommands[3].origin, (Origin{Layer::Project, local}));
        QVERIFY(context->isLocked("guard.mode") && !context->isLocked("guard.denied_commands"));
        VERIFY_CONTAINS(warningsOf(context), flag + ":1: guard.mode is ignored: the managed settings lock it");
    }

    /// The expected rules are written out here, apart from the table that they check.
    void aProjectOnlyTightens_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("loose");
        QTest::addColumn<QString>("strict");
        const QStringList rows = QString("sandbox.enabled tighten false true\n"
                                         "sandbox.failIfUnavailable tighten false true\n"
                                         "sandbox.allowUnsandboxedCommands tighten true false\n"
                                         "sandbox.autoAllowBashIfSandboxed tighten true false\n"
                                         "sandbox.excludedCommands never [\"x\"] []\n"
                                         "sandbox.bwrapPath never \"/x\" \"\"\n"
                                         "sandbox.pass_env never [\"X\"] []\n"
                                         "sandbox.allowGpu never true false\n"
                                         "sandbox.limits.processes never 100 4096\n"
                                         "sandbox.filesystem.workspace tighten \"read-write\" \"read-only\"\n"
                                         "sandbox.filesystem.readScope tighten \"host\" \"minimal\"\n"
                                         "sandbox.filesystem.allowWrite never [\"x\"] []\n"
                                         "sandbox.filesystem.allowRead never [\"x\"] []\n"
                                         "sandbox.filesystem.denyWrite tighten [] [\"x\"]\n"
                                         "sandbox.filesystem.denyRead tighten [] [\"x\"]\n"
                                         "sandbox.network.enabled tighten true false\n"
                                         "sandbox.network.allowedDomains trusted [\"x.test\"] []\n"
                                         "sandbox.network.deniedDomains tighten [] [\"x.test\"]\n"
                                         "sandbox.network.strictAllowlist tighten false true\n"
                                         "sandbox.network.allowManagedDomainsOnly never true false\n"
                                         "sandbox.network.allowLocalPorts never [80] []\n"
                                         "sandbox.network.allowLocalBinding never true false\n"
                                         "sandbox.network.allowUnixSockets never [\"x\"] []\n"
                                         "sandbox.network.allowAllUnixSockets never true false\n"
                                         "sandbox.network.httpProxyPort never 80 0\n"
                                         "sandbox.network.socksProxyPort never 80 0\n"
                                         "sandbox.credentials.read never [\"x.test\"] []\n"
                                         "sandbox.credentials.write never [\"x.test\"] []\n"
                                         "sandbox.credentials.variables never [\"X=x.test\"] []\n"
                                         "sandbox.toolchains.mode tighten \"auto\" \"off\"\n"
                                         "sandbox.toolchains.include tighten [\"go\",\"zig\"] [\"go\"]\n"
                                         "sandbox.toolchains.extra_paths trusted [\"x\"] []\n"
                                         "guard.mode tighten \"auto\" \"on\"\n"
                                         "guard.off_needs_undo tighten false true\n"
                                         "guard.starter_rules never [\"git-read\"] []\n"
                                         "guard.allowed_commands trusted [\"x\"] []\n"
                                         "guard.denied_commands tighten [] [\"x\"]\n"
                                         "guard.ask_commands tighten [] [\"x\"]\n"
                                         "guard.judge.provider never \"anthropic\" \"openai\"\n"
                                         "guard.judge.baseUrl never \"http://x\" \"\"\n"
                                         "guard.judge.apiKeyEnv never \"X\" \"\"\n"
                                         "guard.judge.model never \"x\" \"\"\n"
                                         "guard.judge.models never [\"x\"] []\n"
                                         "guard.judge.timeoutSeconds never 1 20\n"
                                         "guard.judge.effort never \"none\" \"default\"\n"
                                         "guard.judge.maxTokens never 64 4096\n"
                                         "approvals.timeoutSeconds never 1 90\n"
                                         "undo.maxGigabytes never 1 5\n"
                                         "undo.days never 1 14")
                                     .split(u'\n');
        QCOMPARE(rows.size(), settingKeys().size());
        for (const QString &row : rows) {
            const QStringList cells = row.trimmed().split(u' ');
            QTest::newRow(qPrintable(cells[0])) << cells[0] << cells[1] << cells[2] << cells[3];
        }
    }
    void aProjectOnlyTightens()
    {
        QFETCH(QString, key);
        QFETCH(QString, rule);
        QFETCH(QString, loose);
        QFETCH(QString, strict);
        const World world;
        world.write("AGENTS.md", "x");
        world.settings(fileWith(key, strict.toUtf8()));
        const QString file = world.write(".clarvis/settings.json", fileWith(key, loose.toUtf8()));
        QCOMPARE(valueOf(load(world), key), strict);
        if (loose != u"[]")
            VERIFY_CONTAINS(warningsOf(load(world)), file + ":1: " + key);
        trust(world);
        QCOMPARE(valueOf(load(world), key), rule == u"trusted" ? loose : strict);
        if (rule == u"tighten") {
            world.settings(fileWith(key, loose.toUtf8()));
            world.write(file, fileWith(key, strict.toUtf8()));
            QCOMPARE(valueOf(load(world), key), strict);
            QCOMPARE(warningsOf(load(world)), "");
        }
    }

    void aTrustedProjectPicksAmongTheUsersModels()
    {
        const World world;
        world.settings(fileWith("guard.judge", R"({"model": "a", "models": ["a", "b"]})"));
        world.write(".cordon/settings.json", fileWith("guard.judge.model", "\"b\""));
        QCOMPARE(valueOf(load(world), "guard.judge.model"), R"("a")");
        trust(world);
        QCOMPARE(valueOf(load(world), "guard.judge.model"), R"("b")");
    }

    void otherToolsGiveOnlyTheirDenials()
    {
        const World world;
        world.settings("{}");
        world.write(
            "~/.claude/settings.json",
            "{\"model\": \"x\", \"version\": \"9\", \"permissions\": {\n"
            "\"allow\": [\"Bash(make:*)\", \"Edit(~/a)\", \"WebFetch(domain:ok.test)\"], \"ask\": [\"Bash(git push *)\", \"Read(q)\"],\n"
            "\"deny\": [\"Bash\", \"Read(//etc/x)\", \"Read(/own)\", \"Read(./.env)\", \"Edit(~/b/**)\", \"WebFetch(domain:no.test)\",\n"
            "\"WebSearch\"]},\n"
            "\"sandbox\": {\"enabled\": false, \"bwrapPath\": 1, \"ignoreViolations\": {}, \"filesystem\": {\"allowWrite\": [\"~\"]},\n"
            "\"credentials\": {\"files\": [{\"path\": \"~/token\", \"mode\": \"deny\"}]}}}");
        world.write(".claude/settings.json", fileWith("permissions.deny", "[\"Edit(/docs)\"]"));
        const Result<Context> context = load(world);
        QCOMPARE(valueOf(context, "sandbox.filesystem.denyRead"),
                 QString(R"(["/etc/x","%1/.claude/own","./.env","~/token"])").arg(world.home));
        QCOMPARE(valueOf(context, "sandbox.filesystem.denyWrite"), "[\"~/b/**\",\"./docs\"]");
        QCOMPARE(entryTexts(context->settings.sandbox.filesystem.askRead), QStringList{"**/q"});
        QCOMPARE(valueOf(context, "sandbox.network.deniedDomains"), R"(["no.test"])");
        QCOMPARE(valueOf(context, "guard.denied_commands"), R"(["*"])");
        QCOMPARE(valueOf(context, "guard.ask_commands"), R"(["git push *"])");
        QVERIFY(context->settings.guard.askCommands.first().isPermissionRule);
        for (const char *key :
             {"guard.allowed_commands", "sandbox.filesystem.allowWrite", "sandbox.network.allowedDomains"})
            QCOMPARE(valueOf(context, key), "[]");
        QVERIFY(context->settings.sandbox.enabled);
        QCOMPARE(warningsOf(context), "");
        QCOMPARE(context->notes.size(), 4);
    }

    void aManagedDenialHasNoExceptions()
    {
        const World world;
        world.write("~/vault/key", "x");
        QVERIFY(QFile::link(world.path("~/vault"), world.path("~/link")));
        world.settings(
            R"({"sandbox": {"network": {"allowedDomains": ["mine.test"]}, "filesystem": {)"
            R"("allowRead": ["~/link/key", "~/other", "~/tokens/a.pem/x"], "allowWrite": ["~/vault", "~/ro/sub", "~"]}}})");
        world.write(world.host().managedSettingsFile,
                    "{\"sandbox\": {\n"
                    "\"network\": {\"allowManagedDomainsOnly\": true, \"allowedDomains\": [\"corp.test\"]},\n"
                    "\"filesystem\": {\"denyRead\": [\"~/vault/**\", \"~/*/*.pem\"], \"denyWrite\": [\"~/ro\"],\n"
                    "\"allowRead\": [\"~/vault/open\"]}}}");
        const Result<Context> context = load(world);
        QCOMPARE(valueOf(context, "sandbox.filesystem.allowRead"), R"(["~/other","~/vault/open"])");
        QCOMPARE(valueOf(context, "sandbox.filesystem.allowWrite"), R"(["~"])");
        QCOMPARE(valueOf(context, "sandbox.network.allowedDomains"), R"(["corp.test"])");
        VERIFY_CONTAINS(warningsOf(context), "mine.test");
    }

    void inHomeTheToolsFilesCountOnce()
    {
        World world;
        world.workspace = world.home;
        world.write("~/.claude/settings.json",
                    R"json({"permissions": {"deny": ["Bash(rm)"], "allow": ["Bash(x)"]}})json");
        QCOMPARE(valueOf(load(world), "guard.denied_commands"), R"(["rm"])");
        QCOMPARE(warningsOf(load(world)), "");
        QCOMPARE(load(world)->trust.state, TrustState::None);
    }

    void socketsCountAsAbsent()
    {
        const World world;
        QVERIFY(QDir().mkpath(world.path(".cordon")));
        std::array<QLocalServer, 3> sockets;
        QVERIFY(sockets[0].listen(world.path(".claude")) && sockets[1].listen(world.path(".mcp.json")) &&
                sockets[2].listen(world.path(".cordon/settings.json")));
        VERIFY_OK(load(world));
        QCOMPARE(load(world)->trust.state, TrustState::None);
    }

    void aFileThatCannotBeReadStopsEverything()
    {
        const World world;
        VERIFY_CONTAINS(load(world, world.path("missing.json")).error().text(), "no such settings file");
        world.shell("mkdir .cusp && mkfifo .cusp/settings.json");
        VERIFY_CONTAINS(load(world).error().text(), ".cusp/settings.json: This is not a regular file");
    }

    void stateInsideTheWorkspaceIsRefused()
    {
        for (const QString variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            World world;
            QVERIFY(QFile::link(world.workspace, world.path("~/link")));
            world.environment.insert(variable, world.path("~/link/state"));
            VERIFY_CONTAINS(load(world).error().text(), variable + " points into the workspace");
            QVERIFY(!world.exists("state"));
        }
        World world;
        world.workspace = world.home;
        world.environment.insert("XDG_CONFIG_HOME", world.path("~/.config"));
        VERIFY_OK(load(world));
    }

    void theStarterListIsWrittenOnceAndNeverExtended()
    {
        World world;
        QList<QProcess *> firstRuns;
        for (int i = 0; i < 8; ++i)
            firstRuns << &world.startCordon({"config", "show", "--json"});
        for (QProcess *run : firstRuns)
            QCOMPARE(stringsAt(finish(*run).json()["settings"]["guard"], "starter_rules"), starterGroupNames());
        QCOMPARE(world.read(world.host().userSettingsFile()), starterSettings());

        for (const QByteArray &text : {fileWith("guard.allowed_commands", "[]"), QByteArray("{}"), QByteArray()}) {
            const QString file = world.settings(text);
            QCOMPARE(valueOf(load(world), "guard.starter_rules"), "[]");
            QCOMPARE(world.read(file), text);
        }
    }

    void theStarterListAppliesWhereItCannotBeWritten()
    {
        const World world;
        world.write("~/.config", "a file");
        QCOMPARE(entryTexts(load(world)->settings.guard.starterRules), starterGroupNames());
        VERIFY_CONTAINS(warningsOf(load(world)), "could not be created");
    }
};

CORDON_TEST(LayersTest)

} // namespace cordon::test

#include "layers_test.moc"
