#include "core/base/json.h"
#include "core/base/text.h"
#include "core/editing/editor.h"
#include "core/editing/starter.h"
#include "core/formats/document.h"
#include "core/settings/keys.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QRegularExpression>

namespace cordon::test {
namespace {

QStringList matchesIn(const QByteArray &text, const QString &pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(QString::fromUtf8(text)))
        found << match.captured(1);
    return found;
}

// What bash offers for the last of these words.
QStringList completionsOf(const World &world, const QString &words)
{
    const QByteArray offered =
        world.shell("source <(" + shellQuote(builtProgram("cordon")) + " generate bash); COMP_WORDS=(cordon " + words +
                    "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cordon; printf '%s\\n' \"${COMPREPLY[@]}\" | sort");
    return QString::fromUtf8(offered).split(u'\n', Qt::SkipEmptyParts);
}

// The messages of a real validator.
QByteArray schemaErrors(const World &world, const QByteArray &settings)
{
    const QString schema = world.write("~/schema.json", world.cordon({"generate", "schema"}).out);
    return world.call("/usr/bin/python3", {"-W", "ignore", "-m", "jsonschema", schema}, settings).all();
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    // A late lookup can overflow the small stack on which Qt starts a child.
    void programsBindTheirFunctionsAtTheStart()
    {
        const World world;
        for (const char *program : {"cordon", "cordon-center", "cordon-direct"})
            VERIFY_CONTAINS(world.call("readelf", {"-d", builtProgram(program)}).out, "BIND_NOW");
    }

    void everyCommandAndOptionIsInEachDocument()
    {
        const World world;
        const QByteArray manual = world.cordon({"generate", "man"}).out.replace("\\-", "-");
        const QByteArray zsh = world.cordon({"generate", "zsh"}).out;
        const QStringList commands = matchesIn(world.cordon({"--help"}).out, "\n  cordon ([a-z]+) ");
        QVERIFY(commands.contains("run") && commands.contains("doctor"));
        const QStringList offered = completionsOf(world, "''");
        for (const QString &command : commands) {
            QVERIFY2(offered.contains(command), qPrintable(command));
            VERIFY_CONTAINS(manual, ".SS cordon " + command + u'\n');
            const QStringList flags = completionsOf(world, command + " --");
            for (const QString &flag : matchesIn(world.cordon({command, "--help"}).out, "\n  (--[a-z-]+)")) {
                QVERIFY2(flags.contains(flag), qPrintable(command + u' ' + flag));
                VERIFY_CONTAINS(manual, flag);
                VERIFY_CONTAINS(zsh, flag);
            }
        }
        for (const SettingKey &key : settingKeys())
            VERIFY_CONTAINS(manual, key.name);
        QCOMPARE(world.call("zsh", {"-n"}, zsh).status, 0);
    }

    void bashCompletesWordsAndValues()
    {
        const World world;
        world.write("a folder/file", "");
        world.write("a file", "");
        QCOMPARE(completionsOf(world, "trust ''"), QStringList({"approve", "diff", "revoke", "show"}));
        QCOMPARE(completionsOf(world, "trust --workspace . --json d"), QStringList{"diff"});
        QCOMPARE(completionsOf(world, "config preset pr"), QStringList{"protected"});
        QCOMPARE(completionsOf(world, "run --workspace a"), QStringList{"a folder"});
        QCOMPARE(completionsOf(world, "run --workspace = a"), QStringList{"a folder"});
        QCOMPARE(completionsOf(world, "run --settings a"), QStringList({"a file", "a folder"}));
        QCOMPARE(completionsOf(world, "run --timeout ''"), QStringList());
        QVERIFY(completionsOf(world, "run -- ech").contains("echo"));
    }

    void theSchemaAcceptsWhatLoads()
    {
        const World world;
        Settings all;
        all.sandbox.toolchains.include = QStringList{"node"};
        all.sandbox.network.allowLocalPorts = {3000};
        QCOMPARE(schemaErrors(world, dumpJson(settingsToJson(all))), "");
        // The validator takes no comments.
        const Result<JsonDocument> starter = JsonDocument::parse(starterSettings(), "settings.json");
        VERIFY_OK(starter);
        QCOMPARE(schemaErrors(world, dumpJson(starter->root.toJson())), "");
        QCOMPARE(schemaErrors(world, dumpJson(settingsToJson({}))), "");
        QCOMPARE(schemaErrors(world, R"({"version": null, "approvals": null, "permissions": {"deny": [null]},
            "guard": {"mode": null, "type": null, "ask_commands": null}})"),
                 "");
        const QByteArray spellings = R"({"$schema": "x", "hooks": {}, "permissions": {"deny": ["Bash"]}, "sandbox":
            {"type": "native", "availability": "optional", "$note": 1, "network": {"allowedHosts": ["a.test"]}}})";
        QCOMPARE(schemaErrors(world, spellings), "");
        world.settings(spellings);
        QCOMPARE(world.cordon({"config", "show", "--json"}).json()["warnings"].size(), 0);
    }

    void theSchemaRejectsWhatDoesNot()
    {
        const QByteArray errors = schemaErrors(World(), R"({"guard": {"mode": "maybe", "allowed_commands": "ls"},
            "sandbox": {"enabeld": true, "enabled": "no", "network": {"allowLocalPorts": [70000]}}})");
        for (const char *value : {"'maybe'", "'ls'", "'enabeld'", "'no'", "70000"})
            VERIFY_CONTAINS(errors, value);
    }
};

CORDON_TEST(DocumentsTest)

} // namespace cordon::test

#include "documents_test.moc"
