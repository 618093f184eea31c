#include "core/base/text.h"
#include "core/editing/draft.h"
#include "core/editing/starter.h"
#include "core/sandbox/violation.h"
#include "core/settings/starter_groups.h"
#include "tests/settings/support.h"
#include "tests/support/box.h"

#include <cerrno>

#include <sys/syscall.h>

namespace cordon::test {

class ConfigKeysTest : public QObject {
    Q_OBJECT

    static QString decisionIn(const Finished &check) { return stringAt(check.json(), "decision"); }

private slots:
    void setsAddsAndRemoves()
    {
        const World world;
        const QString file = world.settings("{} // mine");
        for (const char *line :
             {"set approvals.timeoutSeconds 30", "set sandbox.network.strictAllowlist true",
              "add sandbox.network.allowLocalPorts 3000 5432", "remove sandbox.network.allowLocalPorts 3000",
              "set guard.mode auto", "remove guard.mode"})
            QVERIFY2(world.cordon(QStringList{"config"} + QString(line).split(u' ')).status == 0, line);
        const Result<Context> context = load(world);
        QCOMPARE(valueOf(context, "approvals.timeoutSeconds"), "30");
        QCOMPARE(valueOf(context, "sandbox.network.strictAllowlist"), "true");
        QCOMPARE(valueOf(context, "sandbox.network.allowLocalPorts"), "[5432]");
        QCOMPARE(context->settings.guard.mode, GuardMode::On);
        VERIFY_CONTAINS(world.read(file), "// mine");
    }

    void explainsBadInput()
    {
        const World world;
        const QString file = world.settings("{}");
        const auto error = [&](const QString &line) {
            return world.cordon(QStringList{"config"} + line.split(u' ')).err;
        };
        VERIFY_CONTAINS(error("add sandbox.network.alowedDomains a"), "Did you mean sandbox.network.allowedDomains");
        VERIFY_CONTAINS(error("set sandbox.enabled maybe"), "true or false");
        VERIFY_CONTAINS(error("add sandbox.network.allowLocalPorts 70000"), "from 1 to 65535");
        VERIFY_CONTAINS(error("add guard.mode on"), "not a list");
        VERIFY_CONTAINS(error("add guard.starter_rules pyton"), "python");
        VERIFY_CONTAINS(error("remove guard.allowed_commands ls"), "do not hold that");
        QCOMPARE(world.read(file), "{}");
    }

    void aHintRunsAsItIsPrinted()
    {
        const World world;
        const Violation hint{.key = "sandbox.filesystem.allowWrite", .value = "~/it's a $folder"};
        const QString command = hint.lines().first().english().section(": cordon ", 1);
        world.shell(shellQuote(builtProgram("cordon")) + u' ' + command);
        QCOMPARE(entryTexts(load(world)->settings.sandbox.filesystem.allowWrite), QStringList{hint.value});
    }

    void everyRouteRefusesADanger_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<bool>("isDanger");
        const auto rows = [](const char *key, const QStringList &dangers, const QStringList &others) {
            for (const QString &value : dangers + others)
                QTest::addRow("%s %s", key, qPrintable(value)) << key << value << dangers.contains(value);
        };
        rows("sandbox.filesystem.allowRead", {"~", "~/*", "/", "~/.aws/credentials"},
             {"~/notes", "~/.ssh/known_hosts"});
        rows("sandbox.filesystem.allowWrite", {"$HOME/"}, {"build"});
        rows("sandbox.network.allowedDomains", {"*", "*:443"}, {"*.example.org"});
        rows("sandbox.network.allowUnixSockets", {"/var/run/docker.sock", "/run"}, {"/run/postgresql"});
        rows("sandbox.credentials.write", {"example.org/a"}, {});
        rows("sandbox.pass_env", {"NPM_TOKEN"}, {"PORT"});
        rows("sandbox.excludedCommands", {"*", "bash *", "docker"}, {});
        rows("guard.allowed_commands", {"*", "* **"}, {"* --help"});
    }
    void everyRouteRefusesADanger()
    {
        QFETCH(QString, key);
        QFETCH(QString, value);
        QFETCH(bool, isDanger);
        const World world;
        const QString file = world.settings(fileWith("guard.mode", "\"off\""));
        SettingsDraft draft(world.host(), world.workspace, file);
        VERIFY_OK(draft.apply({SettingsEdit::add(key, value)}));
        QCOMPARE(!draft.dangers().isEmpty(), isDanger);
        QCOMPARE(!editSettings(world.host(), file, {SettingsEdit::add(key, value)}), isDanger);
        QCOMPARE(world.cordon({"config", "add", key, value}).status, isDanger ? 1 : 0);
        QCOMPARE(world.cordon({"config", "add", key, value, "--accept-danger"}).status, 0);
        QCOMPARE(world.cordon({"config", "add", "guard.denied_commands", "a"}).status, 0);
    }

    void switchingReviewOffIsADangerWhereCommandsLeaveTheSandbox()
    {
        const World world;
        for (const QByteArray &text :
             {fileWith("sandbox.excludedCommands", "[\"docker\"]"), fileWith("sandbox.failIfUnavailable", "false")}) {
            world.settings(text);
            VERIFY_CONTAINS(world.cordon({"config", "set", "guard.mode", "off"}).err, "nobody reviews");
        }
    }

    void aReviewedCommandCannotChangeTheSettings()
    {
        const Box box;
        const QString add = shellQuote(builtProgram("cordon")) + " config add sandbox.network.allowedDomains a.test";
        box.write("hint.sh", add.toUtf8() + '\n', 0755);
        for (const char *sandbox : {"", "\"excludedCommands\": [\"*\", \"./hint.sh\"]", "\"enabled\": false"}) {
            box.configure(sandbox);
            const QByteArray before = box.read(box.host().userSettingsFile());
            const Finished direct = box.run("env -u CORDON_REVIEWED " + add, {"--agent", "claude"});
            QCOMPARE(direct.status, 126);
            VERIFY_CONTAINS(direct.err, "Only a person");
            QVERIFY(box.run("./hint.sh", {"--agent", "claude"}).status != 0);
            QCOMPARE(box.read(box.host().userSettingsFile()), before);
        }
    }

    void aNewUserIsIsolatedOnlyWhereUndoWorks()
    {
        const Box box;
        box.settings(starterSettings());
        VERIFY_CONTAINS(box.run("true").err, "cordon config preset protected");
        box.works("python3 -c 1");
        const QStringList check{"check", "--json", "-c", "python3 -c 1"};
        const auto withoutGate = [&](const QStringList &arguments) {
            return box.cordonWithout(SYS_landlock_create_ruleset, ENOSYS, arguments);
        };
        QCOMPARE(decisionIn(withoutGate(check)), "ask");
        QCOMPARE(withoutGate({"run", "-c", "python3 -c 1"}).status, 126);
        QCOMPARE(stringAt(withoutGate({"config", "show", "--json"}).json(), "preset"), "protected");

        QCOMPARE(box.cordon({"config", "preset", "isolated"}).status, 0);
        QCOMPARE(decisionIn(withoutGate(check)), "allow");
    }

    void olderSettingsAreOfferedTheGroups()
    {
        const World world;
        const QString file = world.settings(fileWith("guard.allowed_commands", "[\"ls\", \"mine\", \"git status\"]"));
        VERIFY_CONTAINS(world.cordon({"config", "show"}).out, "cordon config starter update");
        const Finished preview = world.cordon({"config", "starter", "update"});
        VERIFY_CONTAINS(preview.out, "\n  git commit\n");
        VERIFY_LACKS(world.read(file), "starter_rules");

        QCOMPARE(world.cordon({"config", "starter", "update", "--yes"}).status, 0);
        QCOMPARE(valueOf(load(world), "guard.allowed_commands"), "[\"mine\"]");
        QCOMPARE(entryTexts(load(world)->settings.guard.starterRules), starterGroupNames());
        QCOMPARE(stringAt(world.cordon({"config", "show", "--json"}).json(), "preset"), "protected");
        QCOMPARE(decisionIn(world.cordon({"check", "--json", "-c", "ls && git commit"})), "allow");
        VERIFY_LACKS(world.cordon({"config", "starter", "files"}).out, "starter update");
    }
};

CORDON_TEST(ConfigKeysTest)

} // namespace cordon::test

#include "config_keys_test.moc"
