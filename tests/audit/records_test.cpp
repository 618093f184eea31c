#include "core/audit/export.h"
#include "core/audit/log.h"
#include "core/audit/verify.h"
#include "core/base/json.h"
#include "tests/support/records.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QDateTime>

namespace cordon::test {

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void storedFieldsComeBackUnchanged_data()
    {
        QTest::addColumn<QByteArray>("event");
        QTest::addColumn<QByteArray>("fields"); // With apostrophes for quotes.
        QTest::addColumn<QString>("summary");
        const auto row = [](const char *name, const char *event, const char *fields, const char *summary) {
            QTest::newRow(name) << QByteArray(event) << QByteArray(fields) << summary;
        };
        row("command", "command",
            "'run':'r','command':'ls','folder':'/w','agent':'','decision':'deny','decidedBy':'mode-off','rule':'',"
            "'source':'','reason':'No.','sandboxed':false,'askedToLeave':true,'env':['A=1'],'addedFolders':['/x'],"
            "'settingsFile':'s'",
            "ls");
        row("a newer decider", "command",
            "'run':'r','command':'undo','rehearsal':'1','decision':'allow','decidedBy':'oracle','reason':'',"
            "'sandboxed':false",
            "undo");
        row("exit", "exit", "'run':'r','status':124,'outcome':'timed-out','milliseconds':5", "timed-out 124");
        row("port", "network",
            "'run':'r','decision':'allow','decidedBy':'rule','via':'local-port','host':'::1','port':80", "[::1]:80");
        row("socket", "network", "'run':'r','decision':'allow','decidedBy':'rule','via':'socket','path':'/run/a'",
            "/run/a");
        row("no target", "network", "'run':'r','decision':'deny','decidedBy':'policy','via':'http','reason':'Bad.'",
            "Bad.");
        row("violation", "violation",
            "'agent':'a','tool':'t','kind':'read','target':'/x','summary':'s','rule':'','likely':true,"
            "'setting':{'key':'k','value':'v'}",
            "read /x");
        row("trust", "trust", "'action':'approve','fingerprint':'f','items':0", "action=approve fingerprint=f items=0");
        row("edit", "settings", "'file':'f','preset':'','changes':[{'action':'add','key':'k','value':[1]}]",
            "changes=[{\"action\":\"add\",\"key\":\"k\",\"value\":[1]}] file=f preset=");
        row("not saved", "settings", "'file':'f','error':'e'", "error=e file=f");
        row("agent", "settings", "'agent':'a','changes':[{'file':'f','purpose':'p'}]",
            "agent=a changes=[{\"file\":\"f\",\"purpose\":\"p\"}]");
        row("grant", "settings", "'action':'revoke','grant':'g','kind':'host','scope':'always','rule':'r'",
            "action=revoke grant=g kind=host rule=r scope=always");
    }

    void storedFieldsComeBackUnchanged()
    {
        QFETCH(QByteArray, event);
        QFETCH(QByteArray, fields);
        const Json stored = *parseJson(QByteArray('{' + fields.replace('\'', '"') + '}'));
        Json line = stored;
        line["event"] = event.toStdString();
        const Json again = std::visit([](const auto &record) { return record.fields(); }, readRecord(line).value());
        QCOMPARE(dumpJson(again), dumpJson(stored));
        QTEST(summaryOf(line), "summary");
    }

    void unknownEventIsStillListed()
    {
        const World world;
        const Json line{{"v", 1}, {"time", "2026-01-01T12:00:00.000Z"}, {"event", "comet"}, {"decision", "deny"}};
        world.write(auditFile(world.host(), "s"), dumpJson(line) + '\n');
        QVERIFY(!readRecord(line));
        const QByteArray listed = world.cordon({"audit", "list", "--blocked"}).out;
        VERIFY_CONTAINS(listed, "comet");
        VERIFY_CONTAINS(listed, "decision=deny");
    }

    void clockThatWentBackHidesNothing()
    {
        const World world;
        const AuditLog log(world.host(), "s", world.workspace);
        const QDateTime ahead = QDateTime::currentDateTimeUtc().addSecs(7200);
        const Json early{{"v", 1},
                         {"time", ahead.toString(Qt::ISODateWithMs)},
                         {"event", "command"},
                         {"command", "early"},
                         {"prev", QString(64, u'0')}};
        world.write(log.file(), dumpJson(early) + '\n', 0600);
        for (int count = 0; count < 200; ++count) {
            VERIFY_OK(log.append(commandRecord("later")));
            if (count == 50)
                world.shell("printf '{\"v\":1,\"ti' >> " + log.file());
        }
        const AuditSnapshot logs = *AuditSnapshot::take(world.host());
        const AuditFilter recent{.since = ahead.addSecs(-1800).toMSecsSinceEpoch()};
        for (const AuditRows &found : {logs.newest(recent, 100), logs.find(recent), logs.newest({}, 1)}) {
            QCOMPARE(found.rows.size(), 1);
            QCOMPARE(summaryOf(*logs.record(found.rows.front())), "early");
        }
        QVERIFY(verifyAudit(world.host())->isIntact());
    }
};

CORDON_TEST(RecordsTest)

} // namespace cordon::test

#include "records_test.moc"
