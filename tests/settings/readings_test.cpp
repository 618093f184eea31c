#include "core/settings/readings.h"
#include "tests/settings/support.h"

namespace cordon::test {

class ReadingsTest : public QObject {
    Q_OBJECT

    static QByteArray listOf(const QString &key, const QStringList &items)
    {
        return fileWith(key, dumpJson(Json(items)));
    }

private slots:
    void aDenialStandsForWhatWasMeant_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("item");
        QTest::addColumn<QStringList>("more");
        const auto row = [](const QString &key, const QString &item, const QStringList &more) {
            QTest::addRow("%s %s", qPrintable(key), qPrintable(item)) << key << item << more;
        };
        const QString read = "sandbox.filesystem.denyRead";
        row(read, "~/My Docs", {});
        row(read, "${HOME}/a", {});
        row(read, "a{b", {});
        row(read, "a{}", {});
        row(read, "\\{a,b}", {});
        row(read, " ~/ Docs /** ", {"~/Docs/**"});
        row(read, "~/Docs\u00a0\u200b", {"~/Docs"});
        row(read, "${HOME}/{a, b}", {"${HOME}/a", "${HOME}/b"});
        row(read, "{a,b{c,d}}.{x}", {"a.x", "bc.x", "bd.x"});
        row(read, ".env{,.local}", {".env", ".env.local"});
        row(read, "{,a}", {"a"});
        row(read, "k{08..10}{a..a}", {"k08a", "k09a", "k10a"});
        row("sandbox.filesystem.denyWrite", "{a,b} ", {"a ", "a", "b ", "b"});
        row("guard.denied_commands", "git {push,pull}", {"git push", "git pull"});
        row("guard.denied_commands", "git\u00a0push", {"git push"});
        row("guard.denied_commands", "rm : *", {"rm:*"});
        row("guard.denied_commands", "find * -exec rm {} +", {});
        row("guard.denied_commands", "*{*,*}*", {});
        row("guard.ask_commands", "ls{, -l}", {"ls", "ls -l"});
        row("guard.allowed_commands", "git {push,pull}", {});
        row("sandbox.excludedCommands", "{a,b}", {});
        row("sandbox.filesystem.allowWrite", " ~/{a,b}", {});
        row("sandbox.filesystem.allowRead", "~/a ", {});
        row("sandbox.network.allowedDomains", "{a,b}.test", {});
    }

    void aDenialStandsForWhatWasMeant()
    {
        QFETCH(QString, key);
        QFETCH(QString, item);
        QFETCH(QStringList, more);
        const World world;
        world.settings(listOf(key, {item}));
        const Result<Context> context = load(world);
        VERIFY_OK(context);
        QCOMPARE(findSettingKey(key)->valueIn(context->settings).toStringList(), QStringList{item} + more);
        QCOMPARE(entryTexts(context->listEntries.value(key)), QStringList{item});
    }

    void permissionRulesAreReadAlike()
    {
        const World world;
        world.write(".claude/settings.json",
                    listOf("permissions.deny", {"Read({//etc/a,/b})", "Edit (c /d)", "Bash(git {a,b}:*)",
                                                "WebFetch(domain :{a, b}.test)", "Read(open"}));
        const Result<Context> context = load(world);
        QCOMPARE(valueOf(context, "sandbox.filesystem.denyRead"), "[\"{//etc/a,/b}\",\"/etc/a\",\"./b\"]");
        QCOMPARE(valueOf(context, "sandbox.filesystem.denyWrite"), "[\"c /d\",\"c/d\"]");
        QCOMPARE(valueOf(context, "sandbox.network.deniedDomains"), "[\"a.test\",\"b.test\"]");
        QCOMPARE(valueOf(context, "guard.denied_commands"), "[\"git {a,b}:*\",\"git a:*\",\"git b:*\"]");
        QVERIFY(context->settings.guard.deniedCommands.last().isPermissionRule);
        VERIFY_CONTAINS(warningsOf(context), "has a stray space");
        VERIFY_CONTAINS(warningsOf(context), "without its closing bracket");
        QCOMPARE(context->allWarnings().size(), 2);
    }

    void aGrantThatCountsAsWrittenSaysSo()
    {
        const World world;
        world.settings(listOf("sandbox.filesystem.allowWrite", {"~/a ", "~/{a,b}", "${HOME}/c"}));
        QCOMPARE(warningsOf(load(world)).count("counts only as written"), 2);
    }

    void tooManyNamesStopTheFileFromLoading()
    {
        const World world;
        world.settings(listOf("sandbox.filesystem.denyRead", {"{1..1000}"}));
        VERIFY_OK(load(world));
        for (const QStringList &items : {QStringList{"{1..1001}"},
                                         {"{1..999999999999}"},
                                         {"{1..600}", "a{1..600}"},
                                         {QString("{a,b}").repeated(40)},
                                         {QString(100'000, u'{')}}) {
            world.settings(listOf("sandbox.filesystem.denyRead", items));
            VERIFY_CONTAINS(warningsOf(load(world)), "settings.json:1:");
            VERIFY_CONTAINS(warningsOf(load(world)), "at most 1000 entries");
        }
    }

    void theSandboxHidesBothTheMeantAndTheLiteralName()
    {
        const World world;
        for (const QString name : {"Docs", "Docs ", "a", "b", "{a,b}", "open"})
            world.write("~/data/" + name + "/file", '[' + name.toUtf8() + ']');
        world.settings(
            "{\"guard\": {\"mode\": \"off\"}, \"sandbox\": {\"filesystem\": {\"allowRead\": [\"~/data\"]}}}");
        world.write(".cordon/settings.json", listOf("sandbox.filesystem.denyRead", {"~/data/Docs ", "~/data/{a,b}"}));
        QCOMPARE(world.cordon({"run", "-c", "cat ~/data/*/file"}).out, "[open]");
    }
};

CORDON_TEST(ReadingsTest)

} // namespace cordon::test

#include "readings_test.moc"
