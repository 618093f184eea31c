#include "tests/settings/support.h"

namespace cordon::test {

class ConfigCommandTest : public QObject {
    Q_OBJECT

    static QString presetIn(const World &world)
    {
        return stringAt(world.cordon({"config", "show", "--json"}).json(), "preset");
    }

private slots:
    void showsValuesOriginsAndWarnings()
    {
        const World world;
        const QString user = world.settings("{\"guard\": {\"mode\": \"auto\", \"ask_commands\": [\"a\\u001b[2J\"]}}");
        const QString project = world.write(".cordon/settings.json", fileWith("sandbox.enabled", "false"));
        Json shown = world.cordon({"config", "--json", "show"}).json();
        QCOMPARE(stringAt(shown, "preset"), "reviewed");
        QCOMPARE(stringAt(shown["settings"]["guard"], "mode"), "auto");
        QCOMPARE(stringAt(shown["origins"]["guard.mode"], "file"), user);
        QCOMPARE(stringAt(shown["origins"]["guard.ask_commands"]["entries"][0], "layer"), "user");
        QCOMPARE(stringAt(shown["warnings"].back(), "key"), "sandbox.enabled");
        QCOMPARE(stringAt(shown["warnings"].back(), "file"), project);
        VERIFY_CONTAINS(world.cordon({"config", "show"}).out, "a\\x1b[2J");
    }

    void worksFromHome()
    {
        World world;
        world.workspace = world.home;
        QCOMPARE(presetIn(world), "isolated");
        QCOMPARE(world.cordon({"config", "show", "--workspace", "missing"}).status, 1);
    }

    void presetsKeepRulesAndDangerNeedsConsent()
    {
        const World world;
        world.settings(R"({"sandbox": {"availability": "optional", "autoAllowBashIfSandboxed": true},)"
                       R"("guard": {"denied_commands": ["rm"]}})");
        QString previous = "custom";
        for (const QString name : {"free", "judged", "approval", "isolated", "reviewed", "protected"}) {
            const bool isDanger = name == u"free" || name == u"judged";
            QCOMPARE(world.cordon({"config", "preset", name}).status, isDanger ? 1 : 0);
            QCOMPARE(presetIn(world), isDanger ? previous : name);
            QCOMPARE(world.cordon({"config", "preset", name, "--accept-danger"}).status, 0);
            QCOMPARE(presetIn(world), previous = name);
        }
        QCOMPARE(valueOf(load(world), "guard.denied_commands"), R"(["rm"])");
        QCOMPARE(world.auditRecords().size(), 6U);
        QCOMPARE(stringAt(world.auditRecords()[0], "event"), "settings");
        QCOMPARE(stringAt(world.auditRecords()[0], "preset"), "free");
        QCOMPARE(world.cordon({"config", "preset", "custom"}).status, 2);
    }

    void removingTheSandboxNeedsConsent()
    {
        const World world;
        world.settings("{}");
        const Finished refused = world.cordon({"config", "preset", "approval"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "removes the sandbox");
        world.write("in.json", fileWith("sandbox.enabled", "false"));
        VERIFY_CONTAINS(world.cordon({"config", "import", "in.json", "--yes"}).err, "--accept-danger");
        QCOMPARE(presetIn(world), "protected");
        QCOMPARE(world.cordon({"config", "preset", "approval", "--accept-danger"}).status, 0);
        QCOMPARE(presetIn(world), "approval");
    }

    void editsReplaceANullAndImportsSkipOne()
    {
        const World world;
        world.settings(
            R"({"guard": null, "sandbox": {"enabled": null, "excludedCommands": null, "filesystem": null}})");
        QCOMPARE(world.cordon({"config", "preset", "isolated"}).status, 0);
        QCOMPARE(world.cordon({"config", "exclude", "docker *", "--accept-danger"}).status, 0);
        world.write("in.json",
                    R"({"model": null, "sandbox": {"enabled": null, "filesystem": {"denyRead": ["a", null]}},)"
                    R"("permissions": {"additionalDirectories": [null], "allow": [null], "deny": null}})");
        QCOMPARE(world.cordon({"config", "import", "in.json", "--yes", "--json"}).json()["skipped"].size(), 0U);
        QCOMPARE(dumpJson(*parseJson(world.read(world.host().userSettingsFile()))),
                 R"({"guard":{"mode":"off"},"sandbox":{"enabled":true,"excludedCommands":["docker *"],)"
                 R"("filesystem":{"denyRead":["a"]}}})");
    }

    void saysWhenAProjectOverridesThePreset()
    {
        const World world;
        world.write(".cordon/settings.json", fileWith("guard.mode", "\"on\""));
        VERIFY_CONTAINS(world.cordon({"config", "preset", "isolated"}).err, "“protected” here");
    }

    void importsSrtSettingsAfterAPreview()
    {
        const World world;
        const QString file = world.settings("{} // mine");
        world.write(
            "srt.json",
            R"({"network": {"allowedDomains": ["*.example.org"], "deniedDomains": []},)"
            "\n"
            R"("filesystem": {"denyRead": ["~/keys"], "allowWrite": ["."], "denyWrite": [".env"]}, "allowPty": true})");
        const Finished preview = world.cordon({"config", "import", "srt.json"}, "y\n");
        QCOMPARE(preview.status, 1);
        VERIFY_CONTAINS(preview.out, "+        \"*.example.org\"");
        VERIFY_CONTAINS(preview.out, "srt.json:2: sandbox.allowPty");
        QCOMPARE(world.read(file), "{} // mine");

        QCOMPARE(world.cordon({"config", "import", "srt.json", "--yes"}).status, 0);
        QCOMPARE(valueOf(load(world), "sandbox.network.allowedDomains"), R"(["*.example.org"])");
        QCOMPARE(valueOf(load(world), "sandbox.filesystem.denyWrite"), R"([".env"])");
        VERIFY_CONTAINS(world.cordon({"config", "import", "srt.json"}).out, "nothing to add");
    }

    void importsClaudeSettings()
    {
        const World world;
        world.settings("{}");
        const QString source = world.write(
            "~/.claude/settings.json",
            R"json({"hooks": {}, "permissions": {)json"
            R"json("allow": ["Bash(make)", "WebFetch(domain:a.test)", "Edit(/notes)", "WebSearch"],)json"
            R"json("additionalDirectories": ["~/lib"]}, "sandbox": {"excludedCommands": ["docker *"]}})json");
        Json result = world.cordon({"config", "import", source, "--yes", "--json", "--accept-danger"}).json();
        QVERIFY(boolAt(result, "applied"));
        QCOMPARE(result["skipped"].size(), 2U);
        const Result<Context> context = load(world);
        QVERIFY(context->settings.guard.allowedCommands.value(0).isPermissionRule);
        QCOMPARE(valueOf(context, "sandbox.network.allowedDomains"), R"(["a.test"])");
        QCOMPARE(valueOf(context, "sandbox.filesystem.allowWrite"),
                 QString(R"(["%1/.claude/notes","~/lib"])").arg(world.home));
        QVERIFY(context->notes.isEmpty());
    }

    void importedFileRulesKeepTheirMeaning()
    {
        const World world;
        world.settings("{}");
        const QString source = world.write(
            "~/.claude/settings.json",
            "{\"permissions\": {\"ask\": [\"Edit(*.sql)\"], \"deny\": [\"Read(*.env)\", \"Read(!a.env)\", \"Read(/own)\"]}}");
        QCOMPARE(world.cordon({"config", "import", source, "--yes"}).status, 0);
        QVERIFY(QFile::remove(source));
        const FilesystemSettings files = load(world)->settings.sandbox.filesystem;
        QCOMPARE(entryTexts(files.denyRead), (QStringList{"**/*.env", world.path("~/.claude/own")}));
        QCOMPARE(files.denyRead.first().exceptions, QStringList{"**/a.env"});
        QCOMPARE(files.askWrite.value(0).fileRule, "Edit(*.sql)");
        VERIFY_CONTAINS(world.cordon({"config", "show"}).out, "Edit(*.sql)");
    }

    void anImportCannotReachADangerPresetUnasked()
    {
        const World world;
        world.settings(fileWith("guard.mode", "\"off\""));
        world.write(".cordon/settings.json", fileWith("guard.mode", "\"on\""));
        world.write("in.json", fileWith("sandbox.enabled", "false"));
        VERIFY_CONTAINS(world.cordon({"config", "import", "in.json", "--yes"}).err, "--accept-danger");
        QVERIFY(load(world)->settings.sandbox.enabled);
        QCOMPARE(world.cordon({"config", "import", "in.json", "--yes", "--accept-danger"}).status, 0);
        QVERIFY(!load(world)->settings.sandbox.enabled);
    }
};

CORDON_TEST(ConfigCommandTest)

} // namespace cordon::test

#include "config_command_test.moc"
