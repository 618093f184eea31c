#include "core/audit/export.h"
#include "core/audit/log.h"
#include "core/base/json.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QDir>
#include <QRandomGenerator>

namespace cordon::test {

class ReaderTest : public QObject {
    Q_OBJECT

    static constexpr qint64 noon = 1'767'268'800'000; // 2026-01-01T12:00:00Z

    static void store(const World &world, const QString &session, qint64 time, Json record)
    {
        record["time"] = QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODateWithMs);
        record["session"] = session;
        record["prev"] = "c0ffee";
        QDir().mkpath(auditFolder(world.host()));
        QFile file(auditFile(world.host(), session));
        QVERIFY(file.open(QIODevice::Append));
        file.write(dumpJson(record) + '\n');
    }

    static void storeADay(const World &world)
    {
        const auto command = [&](const char *text, const char *decision, const char *run) {
            return Json{{"event", "command"},
                        {"command", text},
                        {"decision", decision},
                        {"run", run},
                        {"workspace", world.workspace}};
        };
        store(world, "a", noon - 3'600'000, command("curl x.test", "allow", "r1"));
        store(world, "b/1", noon + 1, command("rm -rf Данные", "deny", "r2"));
        store(world, "a", noon + 2,
              {{"event", "network"}, {"host", "x.test"}, {"port", 443}, {"decision", "deny"}, {"run", "r1"}});
        store(world, "b/1", noon + 3, command("echo \"hi\"\ncd", "allow", "r3"));
        store(world, "a", noon + 4, {{"event", "violation"}, {"kind", "write"}, {"target", "/etc"}, {"run", "r1"}});
    }

    static QStringList summaries(const AuditSnapshot &snapshot, const AuditRows &found)
    {
        QStringList result;
        for (const AuditRow &row : found.rows)
            result << summaryOf(*snapshot.record(row));
        return result;
    }

private slots:
    void listFilters_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("firstLetters"); // Of each record's summary.
        const QList<std::pair<const char *, const char *>> rows{
            {"", "crxew"},
            {"--session b/1", "re"},
            {"--session b", "re"},
            {"--session /1", ""},
            {"--workspace .", "cre"},
            {"--event network,violation", "xw"},
            {"--event command --decision deny", "r"},
            {"--blocked", "rxw"},
            {"--run r1", "cxw"},
            {"--since 2026-01-01T12:00:00.002Z", "xew"},
            {"--until 2026-01-01T13:00:00+01:00", "c"},
            {"--until 2026-01-01 --since 2026-01-01", "crxew"},
            {"--since 1s", ""},
            {"--limit 2", "ew"},
            {"--text X.TEST", "cx"},
            {"--text дАнн", "r"},
            {"--text дома", ""},
            {"--text \"hi\"", "e"},
            {"--text 443", "x"},
            {"--text ncd", ""},
            {"--text c0ffee", ""},
            {"--text decision", ""},
        };
        for (const auto &[options, letters] : rows)
            QTest::newRow(*options ? options : "all") << options << letters;
    }

    void listFilters()
    {
        QFETCH(QString, options);
        World world;
        world.environment.insert("TZ", "UTC");
        storeADay(world);
        const Finished listed =
            world.cordon(QStringList{"audit", "list", "--json"} + options.split(u' ', Qt::SkipEmptyParts));
        QVERIFY2(listed.status == 0 && listed.json().is_array(), listed.all());
        QString letters;
        for (const Json &record : listed.json())
            letters += summaryOf(record).front();
        QTEST(letters, "firstLetters");
    }

    void badUsageIsExplained()
    {
        const World world;
        for (const QString line : {"list --since yesterdayish", "list --event comand", "list --limit -1",
                                   "export --format xml", "verify --text x", "export --format csv --json", "show"}) {
            const Finished result = world.cordon(("audit " + line).split(u' '));
            QVERIFY2(result.status == 2 && result.out.isEmpty() && !result.err.isEmpty(), qPrintable(line));
        }
    }

    void searchAgreesWithAPlainOne()
    {
        const World world;
        const QStringList words{"git", "Git", "ПУТЬ", "путь", "\"", "\\", "\n", "n", " ", "é", "}", "\x1b"};
        QRandomGenerator random(7);
        const auto someText = [&](int count) {
            QString text;
            while (count-- > 0)
                text += words[random.bounded(words.size())];
            return text;
        };
        QStringList commands;
        for (int index = 0; index < 400; ++index) {
            commands << someText(index % 197 == 1 ? 60'000 : 6);
            store(world, QString::number(random.bounded(5)), noon + index,
                  {{"event", "x"}, {"command", commands.last()}});
        }
        const AuditSnapshot snapshot = *AuditSnapshot::take(world.host());
        for (int round = 0; round < 12; ++round) {
            const AuditFilter filter{.text = someText(round % 4)};
            QList<qint64> expected;
            for (int index = 0; index < commands.size(); ++index) {
                if (commands[index].contains(filter.text, Qt::CaseInsensitive))
                    expected.prepend(noon + index);
            }
            const auto timesOf = [](const AuditRows &found) {
                QList<qint64> times;
                std::ranges::transform(found.rows, std::back_inserter(times), &AuditRow::time);
                return times;
            };
            QCOMPARE(timesOf(snapshot.find(filter)), expected);
            QCOMPARE(timesOf(snapshot.newest(filter, 7)), expected.mid(0, 7));
            QList<qint64> streamed;
            forEachRecord(snapshot, filter, [&](QByteArrayView, const Json &record) {
                streamed.prepend(
                    QDateTime::fromString(stringAt(record, "time"), Qt::ISODateWithMs).toMSecsSinceEpoch());
                return true;
            });
            QCOMPARE(streamed, expected);
        }
        QVERIFY(snapshot.find({}, [] { return true; }).rows.empty());
    }

    void followsAppends()
    {
        const World world;
        storeADay(world);
        const QString file = auditFile(world.host(), "a");
        world.shell("printf '{\"time\":\"2026-01-01T13:00:00Z\",\"event\":\"command\",\"comm' >> " + file);
        const AuditSnapshot first = *AuditSnapshot::take(world.host());
        QCOMPARE(first.find({}).rows.size(), 5);

        world.shell("echo 'and\":\"finished\"}' >> " + file);
        store(world, "0", noon + 9, {{"event", "command"}, {"command", "new session"}});
        const AuditSnapshot second = *first.refreshed();
        QVERIFY(second.continues(first));
        QCOMPARE(summaries(second, second.appendedSince(first, {})), QStringList({"finished", "new session"}));
        QCOMPARE(summaries(second, first.find({})), summaries(first, first.find({})));

        world.shell("truncate -s 10 " + file);
        QVERIFY(!second.refreshed()->continues(second));
        QCOMPARE(second.find({}).problems.size(), 1);
    }

    void joinsARunAndCountsHours()
    {
        const World world;
        storeADay(world);
        const AuditSnapshot snapshot = *AuditSnapshot::take(world.host());
        QCOMPARE(summaries(snapshot, snapshot.runOf(snapshot.newest({}, 1).rows.front())),
                 QStringList({"write /etc", "x.test:443", "curl x.test"}));
        QString counts;
        for (const AuditHour &hour : snapshot.countsPerHour({}, noon + 5, 3))
            counts += QString("%1/%2 ").arg(hour.commands).arg(hour.blocked);
        QCOMPARE(counts, "0/0 1/0 2/3 ");
    }

    void textStaysText()
    {
        const World world;
        for (const char *command : {"=cmd|' /c calc'!A0", " +1", "-x", "@x", "\tx", "a,\"b\"\nc\x1b[2J"})
            store(world, "a", noon, {{"event", "command"}, {"command", command}, {"status", -1}, {"extra", 1}});
        const QByteArray csv = world.cordon({"audit", "export", "--format", "csv"}).out;
        QVERIFY(csv.startsWith("time,session,workspace,event,"));
        for (const char *cell : {",\"'=cmd|' /c calc'!A0\",", ",\"' +1\",", ",\"'-x\",", ",\"'@x\",", ",\"'\tx\",",
                                 ",\"a,\"\"b\"\"\nc\\x1b[2J\",", ",-1,", ",\"{\"\"extra\"\":1}\"\r\n"})
            VERIFY_CONTAINS(csv, cell);
        const QByteArray listed = world.cordon({"audit", "list"}).out;
        VERIFY_CONTAINS(listed, "a,\"b\"\\nc\\x1b[2J\n");
        QCOMPARE(world.cordon({"audit", "export", "-o", "out.csv"}).status, 0);
        QCOMPARE(world.read("out.csv"), "\xef\xbb\xbf" + csv);
        QCOMPARE(world.shell("stat -c %a out.csv"), "600\n");
    }

    void exportSkipsDamageAndSparesTheLogs()
    {
        const World world;
        storeADay(world);
        const QString file = auditFile(world.host(), "a");
        const QByteArray whole = world.read(file);
        world.write(file, "{\"time\":\"2026-01-01T00:00:00Z\",oops}\n\xff\n" + whole);
        const Finished exported = world.cordon({"audit", "export", "--session", "a"});
        QCOMPARE(exported.out, whole);
        VERIFY_CONTAINS(exported.err, "2 damaged line");
        QCOMPARE(world.cordon({"audit", "export", "--output", file}).status, 1);
        QVERIFY(world.read(file).endsWith(whole));
    }
};

CORDON_TEST(ReaderTest)

} // namespace cordon::test

#include "reader_test.moc"
