#include "core/editing/editor.h"
#include "core/settings/settings_file.h"
#include "core/toolchain/toolchains.h"
#include "tests/settings/support.h"

#include <QRandomGenerator>

namespace cordon::test {

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray rule = "\"curl https://é.test/*\"";
        const QByteArray clean = fileWith("guard.denied_commands", '[' + rule + ']');
        QTest::newRow("clean") << clean;
        QTest::newRow("BOM") << QByteArray("\xef\xbb\xbf" + clean);
        QTest::newRow("CRLF") << QByteArray(clean).replace("{", "{ // note\r\n");
        QTest::newRow("CR") << QByteArray(clean).replace("{", "{ // note\r");
        QTest::newRow("comments") << QByteArray("/* a\n\"b\" */" + clean + "// no line feed");
        QTest::newRow("Latin-1 in a comment") << QByteArray("// caf\xe9\n" + clean);
        QTest::newRow("trailing commas") << QByteArray(clean).replace("]", ",]").replace("}", ",}");
        QTest::newRow("escapes") << QByteArray(clean).replace("é", "\\u00e9").replace("/", "\\/");
        QTest::newRow("annotations") << QByteArray("{\"$schema\": \"x\", \"version\": 1, \"//\": \"why\", " +
                                                   clean.mid(1));
    }
    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, text);
        const World world;
        world.settings(text);
        QCOMPARE(valueOf(load(world), "guard.denied_commands"), "[\"curl https://é.test/*\"]");
        QCOMPARE(warningsOf(load(world)), "");
    }

    void nullMeansUnset()
    {
        QStringList names{"version", "permissions.deny", "sandbox.credentials.files", "sandbox.type",
                          "sandbox.unknown"};
        for (const SettingKey &key : settingKeys())
            names << key.spellings();
        QByteArrayList texts{fileWith("permissions.deny", "[null]"), fileWith("guard.denied_commands", "[null]"),
                             fileWith("sandbox.credentials.files", "[null, {\"path\": null}]")};
        for (const QString &name : std::as_const(names)) {
            for (int last = 0; last <= name.count(u'.'); ++last)
                texts << fileWith(name.section(u'.', 0, last), "null");
        }
        for (const QByteArray &text : std::as_const(texts)) {
            for (const Layer layer : {Layer::User, Layer::OtherTool, Layer::Project, Layer::Flag, Layer::Managed}) {
                const Result<SettingsFile> file = SettingsFile::parse(text, {layer, "/a/.cordon/settings.json"});
                VERIFY_OK(file);
                const MergedSettings merged = mergeSettings({*file}, {}, "/a", TrustState::Trusted);
                QVERIFY2(merged.origins.isEmpty() && merged.allWarnings().isEmpty(), text);
            }
        }
        const World world;
        world.settings(fileWith("guard.mode", "\"auto\""));
        QCOMPARE(valueOf(load(world, world.write("flag.json", fileWith("guard.mode", "null"))), "guard.mode"),
                 "\"auto\"");
    }

    void theJudgesDefaultKeyIsRefusedWithAWarning()
    {
        const World world;
        world.settings(R"({"guard": {"judge": {"model": "m"}}, "sandbox": {"pass_env": ["OPENAI_API_KEY", "A"]}})");
        QCOMPARE(valueOf(load(world), "sandbox.pass_env"), "[\"A\"]");
        VERIFY_CONTAINS(warningsOf(load(world)), "refuses OPENAI_API_KEY, which holds the judge's key");
    }

    void namesThePlaceOfAFault_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &text, const QString &expected) {
            QTest::newRow(name) << text << expected;
        };
        row("cut short", "{\"guard\": {\n\"ask_commands\": [\"a\"", ":2:21: The file ends");
        row("no comma", "{\"a\": 1\n \"b\": 2}", ":2:2: Expected “,” or “}”");
        row("two commas", "{\"a\": [1,,]}", ":1:10: Expected a value");
        row("single quotes", "{'a': 1}", ":1:2: Expected a key");
        row("columns count characters", "\xef\xbb\xbf{\"é\": x}", ":1:7: Expected a value");
        row("open comment", "{ /* x", ":1:3: This comment");
        row("open string", "{\"a\": \"x\n}", ":1:7: This string is not closed");
        row("backslash", "{\"a\": \"C:\\Users\"}", ":1:7: This string is not UTF-8, or holds a bad escape");
        row("not an object", "[]", ":1:1: Expected “{”");
        row("second value", "{} {}", ":1:4: Unexpected text");
        row("deep", "{\"a\":" + QByteArray(100'000, '['), "nested more than 64");
        row("huge", QByteArray(5'000'000, ' '), "larger than the limit of 4096 KiB");
        row("quoted bool", fileWith("sandbox.enabled", "\"false\""), ":1:25: sandbox.enabled must be true or false");
        row("text for a list", fileWith("guard.denied_commands", "\"rm\""), "must be a list");
        row("item", fileWith("guard.denied_commands", "[\"a\",\n 1]"), ":2:2: Each item of guard.denied_commands");
        row("permission", fileWith("permissions.deny", "[{}]"), "Each item of permissions.deny");
        row("NUL", fileWith("guard.denied_commands", "[\"rm\\u0000\"]"), "holds a NUL");
        row("section", fileWith("sandbox", "true"), "sandbox must be an object");
        row("choice", fileWith("guard.mode", "\"ON\""), R"(one of: "off", "auto", "on")");
        row("alias", fileWith("sandbox.availability", "true"), R"(one of: "optional", "required")");
        row("type", fileWith("sandbox.type", "\"docker\""), R"(can only be "native")");
        row("port", fileWith("sandbox.network.allowLocalPorts", "[65536]"), "from 1 to 65535");
        row("fraction", fileWith("approvals.timeoutSeconds", "1.5"), "whole number");
        row("program", fileWith("sandbox.bwrapPath", "\"bwrap\""), "absolute path");
        row("address", fileWith("guard.judge.baseUrl", "\"localhost:11434\""), "http://");
        row("newer format", R"({"guard": 1, "version": 2})", "format version 2");
    }
    void namesThePlaceOfAFault()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const World world;
        const QString file = world.settings(text);
        const Result<Context> context = load(world);
        QVERIFY(!context);
        QCOMPARE(context.error().file, file);
        VERIFY_CONTAINS(context.error().text(), expected);
        QVERIFY(!editSettings(world.host(), file, {SettingsEdit::set("guard.mode", "on")}));
        QVERIFY(world.read(file) == text);
    }

    void warnsAboutWhatHasNoEffect_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *key, const QString &value, const QString &expected) {
            QTest::addRow("%s %s", key, qPrintable(value)) << key << value << expected;
        };
        row("sandbox.network.alowedDomains", "[]", "mean sandbox.network.allowedDomains?");
        row("guard.deniedCommands", "[]", "mean guard.denied_commands?");
        row("sandbox.denyRead", "[]", "mean sandbox.filesystem.denyRead?");
        row("sandbox.network.enable", "false", "mean sandbox.network.enabled?");
        row("preset", "\"isolated\"", "cordon config preset");
        row("gaurd", "{}", "mean guard?");
        row("filesystem", "{}", "mean sandbox.filesystem?");
        row("guard.zzzzzzzz", "1", "guard.zzzzzzzz is not a setting.");
        row("sandbox", R"({"network.enabled": false})", "Nest its parts");
        row("sandbox.ignoreViolations", "{}", "another tool's");
        row("sandbox.pass_env", R"(["TMPDIR"])", "refuses TMPDIR");
        row("sandbox.pass_env", R"(["A=b"])", "only the names");
        row("guard.allowed_commands", R"([" "])", "empty");
        row("permissions.deny", "[\"Bash(rm\"]", "not a whole");
        for (const char *rules : {"[\"curl *\"]", "[\"bash(rm *)\"]", "[\".env\", \"WebSearch\"]"}) {
            row("permissions.deny", rules, "names no tool");
            row("permissions.ask", rules, "names no tool");
        }
        row("sandbox.toolchains.include", R"(["nodejs"])", "does not know “nodejs”");
        row("sandbox.toolchains.extra_paths", R"(["sdk"])", "only absolute");
        row("sandbox.network.allowManagedDomainsOnly", "true", "only the managed");
    }
    void warnsAboutWhatHasNoEffect()
    {
        QFETCH(QString, key);
        QFETCH(QString, value);
        QFETCH(QString, expected);
        const World world;
        const QString file = world.settings(fileWith(key, value.toUtf8()));
        const Result<Context> context = load(world);
        VERIFY_OK(context);
        VERIFY_CONTAINS(warningsOf(context), file + ":1: ");
        VERIFY_CONTAINS(warningsOf(context), expected);
        Settings defaults;
        defaults.sandbox.toolchains.include = context->settings.sandbox.toolchains.include;
        QCOMPARE(dumpJson(settingsToJson(context->settings)), dumpJson(settingsToJson(defaults)));
    }

    void aDeniedHostThatIsNoHostIsKeptAndNamed()
    {
        const World world;
        world.settings(fileWith("sandbox.network.deniedHosts", R"(["two hosts"])"));
        QCOMPARE(valueOf(load(world), "sandbox.network.deniedDomains"), R"(["two hosts"])");
        VERIFY_CONTAINS(load(world)->allWarnings().value(0).cause.english(), "two hosts");
    }

    void pointsOutAPastedNoBreakSpace()
    {
        const World world;
        world.settings(fileWith("guard.denied_commands", "[\"git\u00a0push\"]"));
        VERIFY_CONTAINS(load(world)->warnings.value(0).cause.text(), "git\\u00a0push");
    }

    void pointsOutDenialsThatWouldMatchNothing()
    {
        const World world;
        world.settings("{\"guard\": {\"denied_commands\": [\"Bash(sudo *)\"]}, \"sandbox\": {\"filesystem\": "
                       "{\"denyRead\": [\"$PWD/.env\", \"~bob/x\", \"$HOME/fine\"]}}}");
        const QByteArray said = world.cordon({"check", "-c", "ls"}).err;
        for (const char *item : {"Bash(sudo *)", "$PWD/.env", "~bob/x"})
            VERIFY_CONTAINS(said, item);
        VERIFY_LACKS(said, "fine");
    }

    void aRepeatedKeyLosesNoDenial()
    {
        const World world;
        world.settings(R"({"guard": {"mode": "off", "denied_commands": ["a"]},)"
                       R"("guard": {"mode": "auto", "denied_commands": ["b"]}})");
        QCOMPARE(valueOf(load(world), "guard.denied_commands"), R"(["a","b"])");
        QCOMPARE(valueOf(load(world), "guard.mode"), R"("auto")");
        VERIFY_CONTAINS(warningsOf(load(world)), "guard.mode is set more than once");
    }

    void takesAliases()
    {
        const World world;
        world.settings(
            R"({"sandbox": {"type": "native", "availability": "optional", "network": {"allowedHosts": ["a"],)"
            R"("allowedDomains": ["b"], "deniedHosts": ["c"]}}, "guard": {"type": "shell"}, "model": "x", "theme": 1})");
        const Result<Context> context = load(world);
        QCOMPARE(valueOf(context, "sandbox.failIfUnavailable"), "false");
        QCOMPARE(valueOf(context, "sandbox.network.allowedDomains"), R"(["a","b"])");
        QCOMPARE(valueOf(context, "sandbox.network.deniedDomains"), R"(["c"])");
        QCOMPARE(warningsOf(context), "");
    }

    void neverRepeatsOrPassesTheJudgesKey()
    {
        const World world;
        world.settings(fileWith("guard.judge.apiKeyEnv", "\"sk-secret\""));
        VERIFY_CONTAINS(load(world).error().text(), "never the key itself");
        VERIFY_LACKS(load(world).error().text(), "sk-secret");
        world.settings(R"({"guard": {"judge": {"apiKeyEnv": "KEY"}}, "sandbox": {"pass_env": ["KEY", "CI"]}})");
        QCOMPARE(valueOf(load(world), "sandbox.pass_env"), R"(["CI"])");
    }

    void damagedFilesLoadOrFailCleanly()
    {
        const World world;
        const QByteArray whole =
            "/* c */ {\"guard\": {\"mode\": \"on\", \"ask_commands\": [\"a\\n\", \"é\",]}, // d\n"
            "\"sandbox\": {\"network\": {\"allowLocalPorts\": [80]}}, \"permissions\": {\"deny\": [\"Bash\" ]\n"
            "}\n"
            ", \"z\" : null}";
        QRandomGenerator random(7);
        for (int round = 0; round < 400; ++round) {
            QByteArray text = whole.first(round % 2 == 0 ? whole.size() : random.bounded(whole.size()) + 1);
            text[random.bounded(text.size())] = "{}[],:\"\\/*\n\0\xff"[random.bounded(13)];
            const QString file = world.settings(text);
            const Result<Context> context = load(world);
            QVERIFY2(context || (context.error().file == file && context.error().column > 0), text);
        }
    }

    void theTableIsCompleteAndDocumented()
    {
        QFile page(sourceFolder() + "/docs/settings.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString manual = QString::fromUtf8(page.readAll());
        Settings settings;
        QSet<const void *> fields;
        for (const SettingKey &key : settingKeys()) {
            QVERIFY2(manual.contains(u'`' + key.name + u'`'), qPrintable(key.name));
            fields << std::visit([](const void *field) { return field; }, key.field(settings));
        }
        QCOMPARE(fields.size(), settingKeys().size());
        QCOMPARE(findSettingKey(u"sandbox.toolchains.include")->choiceNames(), toolchainNames());
    }
};

CORDON_TEST(ReadingTest)

} // namespace cordon::test

#include "reading_test.moc"
