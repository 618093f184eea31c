#include "tests/rehearsal/stage.h"
#include "tests/support/box.h"

namespace cordon::test {

class RepositoryUndoTest : public QObject {
    Q_OBJECT

    static QByteArray stateOfGit(const Box &box)
    {
        return box.shell("git fsck --full --no-dangling 2>&1; git for-each-ref; git log --oneline; git status -sb; "
                         "git stash list; git worktree list");
    }

private slots:
    void everydayGitGoesBackAndForth_data()
    {
        QTest::addColumn<QString>("script");
        for (const char *script :
             {"git add -A; git commit -qm work", "git reset -q --hard HEAD~", "git stash -qu",
              "git stash -q; git rebase -q side", "git switch -qc other; git branch -qD side; git tag v1",
              "git worktree add -q tree side",
              "git branch -qD side; git reflog expire --expire=now --all; git gc -q --prune=now", "git clone -q . copy",
              "rm -rf .git/objects/*"})
            QTest::newRow(script) << script;
    }
    void everydayGitGoesBackAndForth()
    {
        QFETCH(QString, script);
        const Box box;
        box.shell("git switch -qc side; touch s; git add s; git commit -qm s; git switch -q -; touch m; git add m; "
                  "git commit -qm m; echo wip >> app.txt; touch untracked");
        const QByteArray before = stateOfGit(box) + box.tree();
        box.works("set -e; " + script);
        const QString listObjects = "find .git/objects -type f -not -path '*/info/*' | sort";
        box.shell(listObjects + " > ~/objects");
        const QByteArray after = script.startsWith("rm") ? before : stateOfGit(box) + box.tree();
        for (const char *step : {"undo", "redo", "undo"}) {
            VERIFY_DONE(box.cordon({step}));
            QCOMPARE(stateOfGit(box) + box.tree(), *step == 'u' ? before : after);
            QCOMPARE(box.shell(listObjects + " | comm -13 - ~/objects"), "");
        }
    }

    void sumsUpGitsFiles()
    {
        const Box box;
        box.shell("git branch -M main; git branch gone; git branch stays");
        box.works("echo two > app.txt; git commit -qam 'The subject'; git branch -qD gone; git pack-refs --all");
        const Json report = box.cordon({"changes", "--json"}).json();
        QCOMPARE(report["changes"].size(), 1U);
        const QByteArray shown = box.cordon({"changes"}).out;
        for (const char *part : {": The subject", "main moves from", "gone is deleted"})
            VERIFY_CONTAINS(shown, part);
        VERIFY_LACKS(shown, "stays");
    }

    void aLaterCommitIsAConflict()
    {
        const Box box;
        box.works("git commit -q --allow-empty -m run");
        box.shell("git commit -q --allow-empty -m mine");
        const QByteArray before = stateOfGit(box);
        VERIFY_REFUSED(box.cordon({"undo"}), ".git/refs/heads/");
        VERIFY_DONE(box.cordon({"undo", "--force"}));
        VERIFY_LACKS(stateOfGit(box), "mine");
        VERIFY_DONE(box.cordon({"redo"}));
        QCOMPARE(stateOfGit(box), before);
    }

    void noBranchComesBackWithoutItsCommit()
    {
        const Box box;
        box.shell("git branch side $(git commit-tree -m side HEAD^{tree})");
        box.works("git branch -qD side; rm app.txt");
        box.shell("git gc -q --prune=now");
        VERIFY_REFUSED(box.cordon({"undo"}), "an object that git has removed");
        VERIFY_DONE(box.cordon({"undo", "--force"}));
        VERIFY_LACKS(stateOfGit(box), "side");
        QVERIFY(box.exists("app.txt"));
    }

    void aNestedRepositoryComesBackWhole()
    {
        const Box box;
        box.shell("git clone -q --no-local . lib; git -C lib commit -q --allow-empty -m unpushed");
        box.works("rm -rf lib");
        for (const char *step : {"undo", "redo", "undo"}) {
            VERIFY_DONE(box.cordon({step}));
            QCOMPARE(box.exists("lib"), *step == 'u');
        }
        QCOMPARE(box.shell("cd lib; git fsck 2>&1; git log -1 --format=%s"), "unpushed\n");
    }
};

CORDON_TEST(RepositoryUndoTest)

} // namespace cordon::test

#include "repository_test.moc"
