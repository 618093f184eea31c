#include "tests/support/box.h"

#include <sys/syscall.h>

namespace cordon::test {

class FallbackTest : public QObject {
    Q_OBJECT

    static Finished withoutLandlock(const Box &box, const QStringList &arguments)
    {
        return box.cordonWithout(SYS_landlock_create_ruleset, ENOSYS, arguments);
    }

private slots:
    void protectedPathsThatExistAreReadOnly_data()
    {
        QTest::addColumn<int>("missingCall");
        QTest::newRow("no Landlock") << int(SYS_landlock_create_ruleset);
        QTest::newRow("no look into another process") << int(SYS_pidfd_getfd);
    }

    void protectedPathsThatExistAreReadOnly()
    {
        QFETCH(int, missingCall);
        const Box box;
        box.write(".vscode/tasks.json", "{}");
        const Finished result = box.cordonWithout(
            missingCall, ENOSYS,
            {"run", "-c",
             "echo 2 > app.txt; git commit -qam 2; mv .git a; mv .vscode b; echo x | tee .vscode/tasks.json .git/hooks/x"});
        QCOMPARE(box.shell("git log --format=%s -1; cat .vscode/tasks.json"), "2\n{}");
        QVERIFY(!box.exists(".git/hooks/x"));
        VERIFY_CONTAINS(result.err, "Likely blocked: writing");
    }

    void newOnesAreReportedAndNothingIsCreated()
    {
        const Box box;
        box.shell("mkdir shared; ln -s shared .idea");
        const Finished result = withoutLandlock(
            box, {"run", "-c", "ls -A; echo x > .envrc; rm .idea; git init -q sub; touch sub/.git/hooks/pre-push"});
        QCOMPARE(result.out, ".git\n.idea\napp.txt\nshared\n");
        for (const char *name : {".envrc was created or replaced", ".idea was created or replaced", "hooks/pre-push"})
            VERIFY_CONTAINS(result.err, name);
    }

    void eachSessionAndTheDoctorSayThatNothingCanBeUndone()
    {
        const Box box;
        VERIFY_CONTAINS(withoutLandlock(box, {"run", "--session", "a", "-c", "rm app.txt"}).err, "cannot be undone");
        QCOMPARE(withoutLandlock(box, {"run", "--session", "a", "-c", "echo ran"}).all(), "ran\n");
        VERIFY_CONTAINS(withoutLandlock(box, {"doctor", "--json"}).out, "no-write-gate");
        VERIFY_LACKS(box.cordon({"doctor", "--json"}).out, "no-write-gate");
        QVERIFY(box.cordon({"undo"}).status != 0);
    }
};

CORDON_TEST(FallbackTest)

} // namespace cordon::test

#include "fallback_test.moc"
