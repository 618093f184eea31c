#include "core/base/json.h"
#include "tests/stress/processes.h"
#include "tests/support/box.h"

#include <csignal>

namespace cordon::test {

class FaultsTest : public QObject {
    Q_OBJECT

    // Runs the script with Cordon's state on a small disk of its own, at $state, that already holds one run.
    static Finished withOwnDisk(const Box &box, const QString &script)
    {
        const QString setup = "cordon=$0; state=~/.local/share/cordon; mkdir -p $state; "
                              "mount -t tmpfs -o size=1m none $state && $cordon run -c true || exit; ";
        return box.call("unshare", {"-Urm", "bash", "-c", setup + script, builtProgram("cordon")});
    }

private slots:
    void stateThatCannotBeWrittenRefuses_data()
    {
        QTest::addColumn<QString>("harm");
        QTest::addColumn<QString>("repair");
        QTest::addColumn<QString>("cause");
        QTest::newRow("full, with the reserve used up")
            << "rm -r $state/reserve; cat /dev/zero > $state/filler 2> /dev/null"
            << "rm $state/filler"
            << "No space left on device";
        QTest::newRow("read-only") << "mount --options-mode ignore -o remount,bind,ro $state"
                                   << "mount --options-mode ignore -o remount,bind,rw $state"
                                   << "Read-only file system";
    }

    void stateThatCannotBeWrittenRefuses()
    {
        QFETCH(QString, harm);
        QFETCH(QString, repair);
        QFETCH(QString, cause);
        const Box box;
        // Short and long, so that a record fits into the log's last block once and fails halfway once.
        const Finished result = withOwnDisk(
            box, harm +
                     "; for n in 1 9000; do $cordon run -c \"touch ran # $(seq -s '' $n)\"; echo $?; done; "
                     "$cordon run --session new -c 'touch ran'; echo $?; " +
                     repair + "; $cordon run -c 'echo again' && $cordon audit verify > /dev/null && echo intact");
        QCOMPARE(result.out, "125\n125\n125\nagain\nintact\n");
        QVERIFY2(result.err.count(cause.toUtf8()) >= 3, result.err);
        VERIFY_CONTAINS(result.err, "/.local/share/cordon/");
        QVERIFY(!box.exists("ran"));
    }

    void savedFilesSurviveAFullDisk()
    {
        const Box box;
        const QByteArray before = box.read(box.host().userSettingsFile());
        const Finished result = withOwnDisk(
            box, "cd ~/.config; cp cordon/settings.json kept; mount -t tmpfs -o size=64k none cordon; "
                 "cp kept cordon/settings.json; cat /dev/zero > cordon/filler 2> /dev/null; cd ~/work; "
                 "$cordon audit export --output ~/.config/cordon/settings.json && exit; "
                 "$cordon config exclude docker || { ls -A ~/.config/cordon; cat ~/.config/cordon/*.json; }");
        QCOMPARE(result.out, "filler\nsettings.json\n" + before);
        VERIFY_CONTAINS(result.err, "settings.json");
    }

    void aCrashedApproverAllowsNothing()
    {
        Box box;
        box.settings(R"({"approvals": {"timeoutSeconds": 4}})");
        QProcess &approver =
            box.start("script", {"-qec", "exec " + builtProgram("cordon") + " approvals watch", "/dev/null"});
        QByteArray screen;
        const auto shows = [&](const char *text) {
            return waitUntil([&] { return (screen += approver.readAll()).contains(text); });
        };
        QVERIFY(shows("Watching"));
        const QList<WorldProcess> approving = processesOf(box);
        QProcess &run = box.startCordon({"run", "-c", "touch ran"});
        QVERIFY(shows("touch ran"));
        for (const WorldProcess &process : approving)
            ::kill(process.id, SIGKILL);

        const Finished refused = finish(run);
        QCOMPARE(refused.status, 126);
        VERIFY_CONTAINS(refused.err, "cordon approvals watch");
        QVERIFY(!box.exists("ran"));
        QCOMPARE(stringAt(box.auditRecords().back(), "decidedBy"), "timeout");
    }

    void aKilledHelperEndsTheRun_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("cordon-init") << QByteArray("cordon-init");
        QTest::newRow("bubblewrap") << QByteArray("bwrap");
    }

    void aKilledHelperEndsTheRun()
    {
        QFETCH(QByteArray, name);
        Box box;
        const QByteArray before = box.shell("ls -A . .git");
        QProcess &run = box.startPaused("touch ran");
        const QList<WorldProcess> processes = processesOf(box);
        const auto helper = std::ranges::find(processes, name, &WorldProcess::name);
        QVERIFY(helper != processes.end());
        ::kill(helper->id, SIGKILL);

        const Finished stopped = finish(run);
        QCOMPARE(stopped.status, 125);
        VERIFY_CONTAINS(stopped.err, "were killed");
        QCOMPARE(survivorsOf(box), "");
        QCOMPARE(integerAt(box.auditRecords().back(), "status"), 125);
        box.works("true");
        QCOMPARE(box.shell("ls -A . .git"), before);
    }
};

CORDON_TEST(FaultsTest)

} // namespace cordon::test

#include "faults_test.moc"
