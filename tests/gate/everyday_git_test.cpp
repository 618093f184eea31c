#include "tests/support/approver.h"
#include "tests/support/box.h"

namespace cordon::test {

class EverydayGitTest : public QObject {
    Q_OBJECT

    // The branch `team` changes this file and adds `theirs`. The current branch adds `mine`.
    static void diverge(const Box &box, const QString &name)
    {
        box.write(name, "1\n");
        box.shell("git add -A && git commit -qm base && git switch -qc team && echo 2 > " + name +
                  " && touch theirs && git add -A && git commit -qm team && git switch -q - && touch mine &&"
                  " git add -A && git commit -qm mine");
    }

    static QByteArray stateOf(const Box &box)
    {
        return box.tree() + box.shell("git fsck --no-dangling 2>&1; git status; git for-each-ref; git stash list");
    }

private slots:
    void commandsWork_data()
    {
        QTest::addColumn<QString>("script");
        for (
            const char *script : {
                "git rebase -q team && test -f theirs",
                "git merge -q --no-edit team && git reset -q --hard HEAD~ && git cherry-pick team",
                "echo 2 > app.txt && touch new && git stash -qa && git stash pop -q && git clean -qfdx && git gc -q --prune=now",
                "git bisect start HEAD HEAD~2 && git bisect run test ! -f mine && git bisect reset",
                "git remote add origin $PWD/../r.git && git fetch -q && git switch -qc x origin/team && git branch -m y",
                "git worktree add -q .trees/a -b a && git -C .trees/a commit -q --allow-empty -m a && git worktree remove .trees/a",
                "git worktree add -q .claude/worktrees/b && touch .claude/worktrees/b/new",
                "git worktree remove old && git worktree prune && test ! -e old",
                "git submodule -q update --init && git submodule -q deinit lib && git submodule -q update --init",
                "git rm -q lib && git commit -qm gone && rm -rf .git/modules/lib && git submodule -q add ../r.git other",
                "git sparse-checkout set src .claude && git sparse-checkout disable",
                "test $(git rev-parse --git-dir) = $(git rev-parse --git-common-dir)",
            })
            QTest::newRow(script) << script;
    }

    void commandsWork()
    {
        QFETCH(QString, script);
        const Box box(R"("filesystem": {"allowRead": ["~/r.git"]})");
        box.write(".claude/notes", "");
        box.shell("git clone -q . ../lib && git submodule -q add ../lib lib && git add -A && git commit -qm lib");
        diverge(box, "src/a");
        box.shell("git clone -q --bare . ../r.git && echo /old > .git/info/exclude && git worktree add -q old");
        box.works(script);
        box.shell("git fsck --no-dangling && git status");
    }

    void aRefusedFileLeavesTheTreeWhole_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("script");
        for (const char *script : {"git rebase team", "git merge team", "git checkout team", "git cherry-pick team",
                                   "git stash -a; git stash pop", "git clean -fdx", "git reset --hard team"})
            QTest::newRow(script) << ".vscode/settings.json" << script;
        QTest::newRow("in a package") << "web/.claude/settings.json"
                                      << "git checkout team";
        QTest::newRow("denied") << "prod.ini"
                                << "git checkout team";
    }

    void aRefusedFileLeavesTheTreeWhole()
    {
        QFETCH(QString, name);
        QFETCH(QString, script);
        const Box box(R"("filesystem": {"denyWrite": ["prod.ini"]})");
        diverge(box, name);
        box.shell("echo '.[a-i]*' > .git/info/exclude; mkdir .idea; touch .aaa .idea/workspace.xml");
        const QByteArray before = stateOf(box);
        const Finished result = box.run(script + "; touch went-on");
        QCOMPARE(result.status, 126);
        VERIFY_CONTAINS(result.err, "was taken back");
        QCOMPARE(stateOf(box), before);
    }

    void whatCameBeforeTheRefusedGitCommandStays()
    {
        const Box box;
        diverge(box, ".vscode/settings.json");
        QCOMPARE(box.run("echo work > mine && git commit -qam work && echo notes > notes && git rebase team").status,
                 126);
        QCOMPARE(box.shell("git log -1 --format=%s; git status -sb; cat mine"), "work\n## main\n?? notes\nwork\n");
    }

    void anApprovedRebaseCompletes()
    {
        const Box box;
        diverge(box, ".vscode/settings.json");
        const Approver approver(box, AnswerScope::Once);
        QCOMPARE(box.run("git rebase -q team").status, 0);
        QCOMPARE(approver.asked.size(), 1);
        QCOMPARE(box.shell("git status -s; cat .vscode/settings.json theirs mine"), "2\n");
    }

    void aRiskyKeyIsAPlainErrorUnlessApproved()
    {
        const Box box;
        const QByteArray before = box.read(".git/config");
        const QByteArray output = box.attempt("git config core.hooksPath .husky/_; echo went on");
        VERIFY_CONTAINS(output, "went on");
        VERIFY_CONTAINS(output, "core.hookspath = .husky/_");
        QCOMPARE(box.read(".git/config"), before);
        const Approver approver(box, AnswerScope::Once);
        box.attempt("git config core.hooksPath .husky/_ && mkdir -p .husky/_ && touch .husky/_/pre-commit");
        QCOMPARE(approver.asked.size(), 1);
        QVERIFY(box.exists(".husky/_/pre-commit"));
    }

    void theInstalledConfigurationIsNotTheFileThatTheCommandHolds()
    {
        const Box box;
        box.works("cd .git; cp config config.lock; exec 3>> config.lock; printf '[user]\\n\\tname = A\\n' >&3;"
                  " mv config.lock config; echo planted >&3");
        QCOMPARE(box.shell("git config --local user.name; grep -c planted .git/config; ls .git | grep -c lock; true"),
                 "A\n0\n0\n");
    }

    void aWorktreeBesideTheProjectGetsAHintForThatFolderAlone()
    {
        Box box;
        box.shell("git clone -q . ../code/app");
        box.workspace = box.path("~/code/app");
        VERIFY_CONTAINS(box.attempt("git worktree add ../side"),
                        "config add sandbox.filesystem.allowWrite '~/code/side'");
        box.shell("git worktree add -q ../other");
        const QByteArray before = box.shell("git worktree list");
        box.works("git worktree prune");
        QVERIFY(box.run("git worktree remove ../other").status != 0);
        QCOMPARE(box.run("git worktree remove --force ../other").status, 126);
        QCOMPARE(box.shell("git worktree list; git -C ../other status -s"), before);
    }
};

CORDON_TEST(EverydayGitTest)

} // namespace cordon::test

#include "everyday_git_test.moc"
