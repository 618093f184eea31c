#include "tests/rehearsal/stage.h"
#include "tests/support/box.h"

namespace cordon::test {

class FullDiskTest : public QObject {
    Q_OBJECT

    // HOME, with the workspace and the store, is a small disk.
    static Finished onSmallDisk(const Box &box, const QString &script)
    {
        const QString setUp =
            "set -e; cordon=$0; cp -a ~ ~/../kept; mount -t tmpfs -o size=16m none ~; cp -a ~/../kept/. ~; "
            "cd ~/work; fill() { cat /dev/zero >> $1 2> /dev/null || :; }; "
            "free() { echo $(( $(stat -f -c '%a * %S' .) >> 20 )); }; $cordon run -c true; ";
        return box.call("unshare", {"-Urm", "bash", "-c", setUp + script, builtProgram("cordon")});
    }

private slots:
    void dfAndRmRunAndFreeTheSpace()
    {
        const Finished result = onSmallDisk(
            Box(),
            "fill filler; $cordon run --session new -c 'df . > /dev/null'; fill filler; "
            "$cordon run -c 'rm app.txt filler; test $(stat -f -c %a .) -gt 3000'; "
            "$cordon undo && exit 9; $cordon undo --force > /dev/null; cat app.txt; $cordon audit verify > /dev/null; "
            "$cordon run -c true; ls ~/.local/share/cordon/reserve | wc -l");
        VERIFY_DONE(result);
        QCOMPARE(result.out, "one\n16\n");
        VERIFY_CONTAINS(result.err, "The disk is full, so 1 deleted file");
        VERIFY_CONTAINS(result.err, "is filler.");
    }

    void manySmallFilesAreReallyFreed()
    {
        const Finished result = onSmallDisk(
            Box(),
            "mkdir junk; split -a 4 -b 8k /dev/zero junk/ 2> /dev/null || :; $cordon run -c 'rm -r junk'; test $(free) -ge 13");
        VERIFY_DONE(result);
        VERIFY_CONTAINS(result.err, "were not kept");
    }

    void oldCopiesGoFirst()
    {
        const Finished result = onSmallDisk(
            Box(), "head -c 4M /dev/zero > old; $cordon run -c 'rm old'; $cordon run -c 'rm app.txt'; fill filler; "
                   "$cordon run -c true; free; $cordon undo > /dev/null; cat app.txt");
        VERIFY_DONE(result);
        QVERIFY2(result.out == "3\none\n" || result.out == "4\none\n", result.out);
        VERIFY_CONTAINS(result.err, "gave up its oldest saved copies");
    }

    void aCopyNeverFillsTheDiskAndAnOverwriteAsks()
    {
        const Finished result = onSmallDisk(
            Box(),
            "head -c 9M /dev/zero > big; $cordon run -c 'echo > big' && exit 9; stat -c %s big; test $(free) -ge 5");
        VERIFY_DONE(result);
        QCOMPARE(result.out, "9437184\n");
        VERIFY_CONTAINS(result.err, "no room for a copy");
    }

    void aRunThatFilledTheDiskIsUndone()
    {
        const Finished result =
            onSmallDisk(Box(), "$cordon run -c 'rm app.txt; cat /dev/zero > log' && exit 9; $cordon undo && exit 9; "
                               "$cordon undo --force > /dev/null; ls; test $(free) -ge 13");
        VERIFY_DONE(result);
        QCOMPARE(result.out, "app.txt\n");
        VERIFY_CONTAINS(result.err, "log: There is no room to keep a copy");
    }
};

CORDON_TEST(FullDiskTest)

} // namespace cordon::test

#include "full_disk_test.moc"
