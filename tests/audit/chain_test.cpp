#include "core/audit/chain.h"
#include "core/audit/log.h"
#include "core/audit/verify.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/support/records.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <future>

namespace cordon::test {

class ChainTest : public QObject {
    Q_OBJECT

    static AuditLog logOfFive(const World &world)
    {
        AuditLog log(world.host(), "s1", world.workspace);
        for (int number = 1; number <= 5; ++number)
            std::ignore = log.append(commandRecord("step " + QString::number(number)));
        return log;
    }

    static QList<int> linesOf(const QList<Error> &findings)
    {
        QList<int> lines;
        for (const Error &finding : findings)
            lines << finding.line;
        return lines;
    }

private slots:
    void recordsArePrivateAndChained()
    {
        const World world;
        const AuditLog log(world.host(), "s1", world.workspace);
        CommandRecord command = commandRecord("ls");
        command.assignments = QStringList{"TOKEN=abc"};
        VERIFY_OK(log.append(command));
        VERIFY_OK(log.append(exitRecord()));
        QCOMPARE(world.shell("cd ~/.local/share/cordon && stat -c %a audit audit/s1.jsonl"), "700\n600\n");
        const Json records = world.auditRecords();
        QCOMPARE(integerAt(records[0], "v"), 1);
        QCOMPARE(stringAt(records[0], "session"), "s1");
        QCOMPARE(stringAt(records[0], "workspace"), world.workspace);
        QCOMPARE(dumpJson(records[0]["env"]), R"(["TOKEN=[redacted]"])");
        QCOMPARE(QDateTime::fromString(stringAt(records[0], "time"), Qt::ISODateWithMs).timeSpec(), Qt::UTC);
        QCOMPARE(stringAt(records[0], "prev"), QString(64, u'0'));
        QCOMPARE(stringAt(records[1], "prev"), sha256(world.read(log.file()).split('\n').first()));
    }

    void parallelWritersLoseNothing()
    {
        const World world;
        const Host host = world.host();
        const AuditLog log(host, "s1", world.workspace);
        VERIFY_OK(log.append(exitRecord()));
        std::vector<std::future<void>> writers;
        for (size_t writer = 0; writer < 6; ++writer) {
            writers.push_back(std::async(std::launch::async, [&, writer] {
                for (int count = 0; count < 30; ++count)
                    std::ignore = log.append(commandRecord(QString(qsizetype(writer) * 1500, u'x')));
            }));
        }
        for (std::future<void> &writer : writers) {
            QVERIFY(verifyAudit(host)->isIntact());
            writer.get();
        }
        QCOMPARE(verifyAudit(host)->records(), 181);
        QVERIFY(verifyAudit(host)->isIntact());
    }

    void tamperingIsNamedAndStaysVisible_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QList<int>>("lines");
        QTest::newRow("edited") << "sed -i 2s/allow/deny/" << QList{2};
        QTest::newRow("edited to the same length") << "sed -i 3s/step/stop/" << QList{3};
        QTest::newRow("last edited") << "sed -i 5s/step/stop/" << QList{5};
        QTest::newRow("last lengthened") << "sed -i 5s/step/steeep/" << QList{5};
        QTest::newRow("first removed") << "sed -i 1d" << QList{1};
        QTest::newRow("removed") << "sed -i 3d" << QList{2};
        QTest::newRow("tail removed") << "sed -i 4,5d" << QList{3};
        QTest::newRow("tail cut") << "truncate -s -20" << QList{5};
        QTest::newRow("emptied") << "truncate -s 0" << QList{0};
        QTest::newRow("deleted") << "rm" << QList{0};
        QTest::newRow("swapped") << "sed -i '2{h;d};3G'" << QList{1, 2, 3};
        QTest::newRow("doubled") << "sed -i 2p" << QList{2};
        QTest::newRow("made to look torn") << "sed -i '2s/,.*//'" << QList{2};
        QTest::newRow("text added") << "echo hello >>" << QList{6};
    }

    void tamperingIsNamedAndStaysVisible()
    {
        QFETCH(QString, edit);
        QFETCH(QList<int>, lines);
        const World world;
        const AuditLog log = logOfFive(world);
        world.shell(edit + u' ' + log.file());
        const VerifiedLog verified = verifyAudit(world.host())->logs.first();
        QCOMPARE(linesOf(verified.problems), lines);
        QCOMPARE(verified.problems.first().file, log.file());
        VERIFY_OK(log.append(exitRecord()));
        QVERIFY(!verifyAudit(world.host())->isIntact());
    }

    void tornLineHarmsOnlyItself()
    {
        const World world;
        const AuditLog log = logOfFive(world);
        world.shell("printf '{\"v\":1,\"time\":\"20' >> " + log.file());
        for (const qint64 records : {5, 6}) {
            const VerifiedLog verified = verifyAudit(world.host())->logs.first();
            QCOMPARE(linesOf(verified.problems), QList<int>());
            QCOMPARE(linesOf(verified.notes), QList{6});
            QCOMPARE(verified.records, records);
            VERIFY_OK(log.append(exitRecord()));
        }
        QCOMPARE(world.auditRecords().size(), 7);
        world.shell("sed -i 5s/step/stop/ " + log.file());
        QVERIFY(!verifyAudit(world.host())->isIntact());
    }

    void crashBeforeTheEndIsRecordedIsHarmless()
    {
        const World world;
        const AuditLog log = logOfFive(world);
        const QByteArray olderEnd = world.read(chainEndFile(log.file()));
        VERIFY_OK(log.append(exitRecord()));
        world.write(chainEndFile(log.file()), olderEnd);
        QVERIFY(verifyAudit(world.host())->isIntact());
        VERIFY_OK(log.append(exitRecord()));
        QVERIFY(verifyAudit(world.host())->isIntact());
    }

    void unwritableLogIsAnError()
    {
        const World world;
        const AuditLog log(world.host(), "s1", world.workspace);
        world.write("other", "untouched");
        world.shell("mkdir -p " + auditFolder(world.host()));
        for (const QString &obstacle : QStringList{"mkdir", "mkfifo", "ln -s " + world.path("other")}) {
            world.shell(QString("rm -rf %1 && %2 %1").arg(log.file(), obstacle));
            QCOMPARE(log.append(exitRecord()).error().file, log.file());
        }
        QCOMPARE(world.read("other"), "untouched");
    }

    void commandLineNamesFileAndLine()
    {
        const World world;
        QCOMPARE(world.cordon({"audit", "verify"}).status, 0);
        const AuditLog log = logOfFive(world);
        QCOMPARE(integerAt(world.cordon({"audit", "verify", "--json"}).json(), "records"), 5);
        world.shell("sed -i 2s/allow/deny/ " + log.file());
        const Finished result = world.cordon({"audit", "verify"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.out, log.file() + ":2: ");
        VERIFY_CONTAINS(world.cordon({"audit", "verify", "--session", "s2"}).err, "no log of session");
    }
};

CORDON_TEST(ChainTest)

} // namespace cordon::test

#include "chain_test.moc"
