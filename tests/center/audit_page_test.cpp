#include "app/center/audit/audit_model.h"
#include "app/center/widgets/code_editor.h"
#include "app/i18n/language.h"
#include "core/approval/proposal.h"
#include "core/audit/log.h"
#include "core/base/json.h"
#include "tests/center/support/desk.h"
#include "tests/support/box.h"
#include "tests/support/records.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTableView>
#include <QTreeWidget>

namespace cordon::test {
namespace {

void logCommand(const World &world, const QString &command, const QString &run = newRunId(),
                AuditDecision decision = AuditDecision::Allow)
{
    CommandRecord record = commandRecord(command, run, decision);
    record.folder = world.workspace;
    VERIFY_OK(AuditLog(world.host(), "s1", world.workspace).append(record));
}

bool lists(const center::AuditModel *model, int rows)
{
    return waitUntil([&] { return !model->isSearching() && model->rowCount() == rows; });
}

QString summaryAt(const center::AuditModel *model, int row)
{
    return model->index(row, center::AuditModel::Summary).data().toString();
}

} // namespace

class AuditPageTest : public QObject {
    Q_OBJECT

private slots:
    void searchesAndFollowsTheLog()
    {
        const World world;
        logCommand(world, "terraform apply");
        for (int number = 0; number < 250; ++number)
            logCommand(world, QString("echo %1").arg(number));
        const Desk desk(world, "audit");
        auto *model = desk.find<center::AuditModel>();
        const QAbstractItemModelTester tester(model);
        QVERIFY(lists(model, 251));
        QCOMPARE(summaryAt(model, 0), "echo 249");

        QTest::keyClicks(desk.find<QLineEdit>("search"), "TERRAFORM");
        QVERIFY(lists(model, 1));
        logCommand(world, "ls");
        logCommand(world, "terraform \x1b[2K destroy");
        QVERIFY(lists(model, 2));
        QCOMPARE(summaryAt(model, 0), R"(terraform \x1b[2K destroy)");

        QTest::keyClicks(desk.find<QLineEdit>("search"), "zzz");
        press(&desk.window, "Clear the filters");
        QVERIFY(lists(model, 253));
        QVERIFY(QFile::remove(auditFile(world.host(), "s1")));
        QVERIFY(lists(model, 0));
    }

    void joinsARunAndMakesARule()
    {
        const World world;
        const AuditLog log(world.host(), "s1", world.workspace);
        logCommand(world, "npm install", "r1");
        logCommand(world, "ls", "r2");
        VERIFY_OK(log.append(refusedConnection("example.com", "r1")));
        VERIFY_OK(log.append(exitRecord(1, "r1")));
        const Desk desk(world, "audit");
        QVERIFY(lists(desk.find<center::AuditModel>(), 2));
        QTest::keyClicks(desk.find<QLineEdit>("search"), "npm example.com");
        QVERIFY(lists(desk.find<center::AuditModel>(), 1));

        desk.find<QTableView>("table")->selectRow(0);
        auto *steps = desk.find<QTreeWidget>("steps");
        QVERIFY(waitUntil([&] { return steps->topLevelItemCount() == 3; }));
        QCOMPARE(desk.find<center::CodeView>("text")->toPlainText(), "npm install");
        QCOMPARE(steps->topLevelItem(2)->text(1), "Failed with status 1");

        onNextDialog([](QDialog &dialog) { press(&dialog, "Add the rule"); });
        press(&desk.window, "Make a rule from this…");
        const auto hosts = [&] { return desk.state.context()->settings.sandbox.network.allowedDomains; };
        QVERIFY(waitUntil([&] { return hosts().value(0).text == u"example.com"; }));
    }

    void aRowGetsItsResultWhenTheRunEnds()
    {
        const World world;
        logCommand(world, "make", "r1");
        logCommand(world, "ls", "r2");
        const Desk desk(world, "audit");
        auto *model = desk.find<center::AuditModel>();
        const QAbstractItemModelTester tester(model);
        QVERIFY(lists(model, 2));
        VERIFY_OK(AuditLog(world.host(), "s1", world.workspace).append(exitRecord(2, "r1")));
        QVERIFY(waitUntil([&] { return model->textAt(1).result == u"Failed with status 2"; }));
        QCOMPARE(model->rowCount(), 2);
    }

    void saysWhyInTheWindowsLanguage()
    {
        const Box box;
        box.settings(R"({"guard": {"denied_commands": ["curl -u me:hunter2"]}})");
        QCOMPARE(box.run("curl -u me:hunter2 x").status, 126);
        const QByteArray log = box.cordon({"audit", "export"}).out;
        VERIFY_LACKS(log, "hunter2");
        VERIFY_LACKS(box.cordon({"audit", "export", "--format", "csv"}).out, "arguments");

        installLanguage("ru");
        const auto backToEnglish = qScopeGuard([] { installLanguage("en"); });
        const Desk desk(box, "audit");
        auto *model = desk.find<center::AuditModel>();
        QVERIFY(lists(model, 1));
        desk.find<QTableView>("table")->selectRow(0);
        const QRegularExpression inRussian("Причина: [^\n]*правил");
        QVERIFY2(waitUntil([&] { return shownText(&desk.window).contains(inRussian); }),
                 qPrintable(shownText(&desk.window)));

        QTest::keyClicks(desk.find<QLineEdit>("search"), "arguments");
        QVERIFY(lists(model, 0));
    }

    void proposesTheNarrowestRule_data()
    {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("allowingKey");
        QTest::newRow("other port") << QByteArray(R"({"event":"network","host":"::1","port":22})") << "[::1]:22"
                                    << "sandbox.network.allowedDomains";
        QTest::newRow("denied host")
            << QByteArray(R"({"event":"network","host":"a.test","port":80,"decision":"deny","rule":"*.test"})")
            << "a.test"
            << "";
        QTest::newRow("command") << QByteArray(R"({"event":"command","command":"git push"})") << "git push $"
                                 << "guard.allowed_commands";
        QTest::newRow("denied command")
            << QByteArray(R"({"event":"command","command":"git push","decision":"deny","rule":"git"})") << "git push"
            << "";
        QTest::newRow("write")
            << QByteArray(R"({"event":"violation","setting":{"key":"sandbox.filesystem.allowWrite","value":"/srv"}})")
            << "/srv"
            << "sandbox.filesystem.allowWrite";
        QTest::newRow("exit") << QByteArray(R"({"event":"exit"})") << ""
                              << "";
    }

    void proposesTheNarrowestRule()
    {
        QFETCH(QByteArray, record);
        const RuleProposal proposal = proposeRule(*parseJson(record), "/home/user");
        QTEST(
            proposal.itemsFor(proposal.allowingKey.isEmpty() ? "guard.ask_commands" : proposal.allowingKey).join(u'\n'),
            "item");
        QTEST(proposal.allowingKey, "allowingKey");
    }

    void verifiesTheChain()
    {
        const World world;
        logCommand(world, "rm -r build");
        logCommand(world, "ls");
        const Desk desk(world, "audit");
        press(&desk.window, "Verify the chain");
        QVERIFY(waitUntil([&] { return shownText(&desk.window).contains("intact over 2"); }));

        const QString file = auditFile(world.host(), "s1");
        world.write(file, world.read(file).replace("rm -r", "ls -l"));
        press(&desk.window, "Verify the chain");
        QVERIFY(waitUntil([&] { return shownText(&desk.window).contains("was changed"); }));
    }

    void exportsWhatMatches()
    {
        const World world;
        logCommand(world, "=cmd()", "r1", AuditDecision::Deny);
        logCommand(world, "whoami");
        const Desk desk(world, "audit");
        desk.window.currentPage()->reveal("cmd");
        QVERIFY(lists(desk.find<center::AuditModel>(), 1));
        onNextDialog([](QDialog &dialog) { dialog.accept(); });
        press(&desk.window, "Export…");
        QVERIFY(waitUntil([&] { return shownText(&desk.window).contains("Exported"); }));
        VERIFY_CONTAINS(world.read("~/cordon-audit.csv"), "'=cmd()");
        VERIFY_LACKS(world.read("~/cordon-audit.csv"), "whoami");
    }
};

CORDON_TEST(AuditPageTest)

} // namespace cordon::test

#include "audit_page_test.moc"
