#include "core/base/files.h"
#include "tests/rehearsal/stage.h"

namespace cordon::test {
namespace {

constexpr const char *reshaping = "echo new > notes.txt; rm -r src/deep; echo file > src/deep; rm src/a.c; "
                                  "mkdir -p src/a.c/in; echo in > src/a.c/in/x; chmod 500 src/a.c/in; "
                                  "head -c 300000 /dev/zero > src/big; echo last > z";

} // namespace

class InterruptionTest : public QObject {
    Q_OBJECT

private slots:
    void changesNothingIfAStoredFileIsMissing()
    {
        Stage stage;
        const QString id = stage.idOf(reshaping);
        const QString before = stage.tree();
        stage.shell("rm $(ls -d " + stage.storeOf(id) + "/new/* | tail -1)");
        VERIFY_REFUSED(stage.step("apply", id), "Nothing was changed");
        QCOMPARE(stage.tree(), before);
    }

    // The audit log is written between the check and the first change, so its lock holds the apply there.
    void aSaveDuringAnApplyLeavesAWayOut()
    {
        Stage stage;
        const QString id = stage.idOf("echo new | tee notes.txt src/a.c");
        const QString log = stage.shell("ls ~/.local/share/cordon/audit/*.jsonl").trimmed();
        Result<UniqueFd> lock = lockFile(log, LockMode::Exclusive);
        VERIFY_OK(lock);
        QProcess &apply = stage.startCordon({"rehearse", "apply", id});
        QVERIFY(waitUntil([&] {
            return stage.shell(QString("ls -l /proc/%1/fd || :").arg(apply.processId())).contains(log.toUtf8());
        }));
        stage.write("notes.txt", "mine");
        lock->reset();
        VERIFY_REFUSED(finish(apply), "notes.txt: It has changed");
        QCOMPARE(stage.read("notes.txt") + stage.read("src/a.c"), "minenew\n");
        VERIFY_DONE(stage.step("undo", id));
        QCOMPARE(stage.read("notes.txt") + stage.read("src/a.c"), "mineint  a ;\n");
        VERIFY_DONE(stage.step("discard", id));
    }

    // Version 0.1 kept the old files beside the rehearsal, and was stopped after the first of three files.
    void takesOverAnInterruptedApplyOfVersion01_data()
    {
        QTest::addColumn<bool>("finishesFirst");
        QTest::newRow("undo") << false;
        QTest::newRow("apply, then undo") << true;
    }
    void takesOverAnInterruptedApplyOfVersion01()
    {
        QFETCH(bool, finishesFirst);
        Stage stage;
        const QString before = stage.tree();
        const QString id = stage.idOf("echo new | tee notes.txt src/a.c z");
        stage.shell("s=" + stage.storeOf(id) +
                    "; mv $s/pending.json $s/applying.json; mkdir $s/old; ln notes.txt $s/old/0; "
                    "ln src/a.c $s/old/1; rm notes.txt; echo new > notes.txt; echo n > src/.cordon-" +
                    id);
        if (finishesFirst) {
            VERIFY_DONE(stage.step("apply", id));
            QCOMPARE(stage.shell("cat notes.txt src/a.c z"), "new\nnew\nnew\n");
        }
        VERIFY_DONE(stage.step("undo", id));
        QCOMPARE(stage.tree(), before);
    }

    void survivesBeingKilledInTheMiddleOfAFile()
    {
        Stage stage;
        const QString id = stage.idOf(reshaping);
        const QString before = stage.tree();
        // The kernel kills a process that writes past this limit.
        const auto applyUntilKilled = [&] {
            stage.call("bash", {"-c", "ulimit -c 0 -f 100; $0 rehearse apply $1; :", builtProgram("cordon"), id});
            return stage.stateOf(id) == u"applying" && stage.exists("src/.cordon-" + id);
        };
        QVERIFY(applyUntilKilled());
        VERIFY_REFUSED(stage.step("discard", id), "cannot be discarded");
        VERIFY_DONE(stage.step("undo", id));
        QCOMPARE(stage.tree(), before);

        QVERIFY(applyUntilKilled());
        stage.write("notes.txt", "mine");
        VERIFY_REFUSED(stage.step("apply", id), "notes.txt");
        stage.write("notes.txt", "new\n");
        VERIFY_DONE(stage.step("apply", id));
        QCOMPARE(stage.read("src/big").size(), 300'000);
        VERIFY_LACKS(stage.tree(), ".cordon");
    }

    // The workspace is a small tmpfs, and the store is on another file system.
    void survivesAFullDisk()
    {
        Stage stage;
        const QString script =
            "set -e; mount -t tmpfs -o size=1m none $PWD; cd $PWD; cordon=$0\n"
            "head -c 200000 /dev/urandom | tee a > b; sum=$(cksum a b)\n"
            "$cordon rehearse -c 'yes | head -c 100000 > a; rm b; yes | head -c 1500000 > c' > /dev/null\n"
            "id=$($cordon rehearse list | cut -d ' ' -f 1)\n"
            // No room for the copies that an undo would need.
            "(trap '' XFSZ; ulimit -f 100; $cordon rehearse apply $id) && exit 9\n"
            "test \"$(cksum a b)\" = \"$sum\"; echo untouched\n"
            "$cordon rehearse apply $id && exit 9\n"
            // What is left has room for the old files only once the new ones have gone.
            "head -c $(( $(stat -f -c '%a * %S' .) - 310000 )) /dev/zero > filler\n"
            "$cordon rehearse undo $id > /dev/null; rm filler; test \"$(cksum a b)\" = \"$sum\"; ls -A\n"
            "$cordon rehearse apply $id && exit 9\n"
            "mount --options-mode ignore -o remount,size=4m $PWD\n"
            "$cordon rehearse apply $id > /dev/null; stat -c '%n %s' $(ls -A)";
        const Finished run = stage.call("unshare", {"-Urm", "bash", "-c", script, builtProgram("cordon")});
        VERIFY_DONE(run);
        QCOMPARE(run.out, "untouched\na\nb\na 100000\nc 1500000\n");
        VERIFY_CONTAINS(run.err, "Cannot keep a copy");
        VERIFY_CONTAINS(run.err, "No space left on device. Nothing is lost");
    }
};

CORDON_TEST(InterruptionTest)

} // namespace cordon::test

#include "interruption_test.moc"
