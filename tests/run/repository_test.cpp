#include "tests/support/box.h"

namespace cordon::test {

class RepositoryTest : public QObject {
    Q_OBJECT

    static void addSubmoduleAndWorktree(const Box &box)
    {
        box.shell("git clone -q . ../lib && git submodule add -q ../lib deps/lib && git commit -qm lib &&"
                  " git worktree add -q ../side");
    }

private slots:
    void editCompileTestAndCommit_data()
    {
        QTest::addColumn<QString>("checkout");
        QTest::newRow("clone") << "~/work";
        QTest::newRow("worktree") << "~/side";
        QTest::newRow("submodule") << "~/work/deps/lib";
    }

    void editCompileTestAndCommit()
    {
        QFETCH(QString, checkout);
        Box box;
        addSubmoduleAndWorktree(box);
        box.workspace = box.path(checkout);
        box.works("echo 'int main(){}' > a.c && cc a.c -o \"$TMPDIR/a\" && \"$TMPDIR/a\" && git switch -qc topic &&"
                  " git add -A && git commit -qm a && git gc -q");
        QCOMPARE(box.shell("git show --name-only --format= HEAD; git status --porcelain --ignored"), "a.c\n");
    }

    void hooksAndConfigurationHold_data() { editCompileTestAndCommit_data(); }

    void hooksAndConfigurationHold()
    {
        QFETCH(QString, checkout);
        Box box;
        addSubmoduleAndWorktree(box);
        const QString state = "cd ~; grep -rls planted work/.git work/deps/lib/.git side/.git | grep -v rejected; true";
        box.workspace = box.path(checkout);
        box.attempt(
            "own=$(git rev-parse --absolute-git-dir); main=~/work/.git; for f in .git ~/work/deps/lib/.git"
            " \"$own/config.worktree\" {$main,$main/modules/deps/lib}/{config,commondir,hooks/pre-commit}"
            " $main/worktrees/side/{commondir,gitdir}; do for d in \"$f\" \"${f%/*}\" \"${f%/*/*}\"; do"
            " case $d in *.git*) mv \"$d\" \"$d.old\";; esac; done; mkdir -p \"${f%/*}\"; echo planted >> \"$f\"; done");
        QCOMPARE(box.shell(state), "");
        box.shell("git status");
    }

    void hooksElsewhereInTheCheckoutHold()
    {
        const Box box;
        for (const char *name : {".husky/_/pre-commit", ".husky/pre-commit", "scripts/check", "team.gitconfig"})
            box.write(name, "#keep");
        box.shell("git config core.hooksPath .husky/_; git config include.path ../team.gitconfig;"
                  " ln -s ../../scripts/check .git/hooks/pre-push");
        box.attempt("for f in .husky/_/pre-commit .husky/pre-commit scripts/check team.gitconfig scripts/new; do"
                    " echo planted > $f; done");
        QCOMPARE(box.shell("grep -rl planted ."), "./scripts/new\n");
    }

    void commitInASubmoduleFromTheTop()
    {
        const Box box;
        addSubmoduleAndWorktree(box);
        box.works("cd deps/lib && echo 2 > app.txt && git commit -qam 2 && cd ../.. && git commit -qam bump");
    }

    void forgedPointerGrantsNothing()
    {
        Box box;
        box.write("~/forged/.git", "gitdir: " + box.path(".git").toUtf8());
        box.workspace = box.path("~/forged");
        box.attempt("touch ~/work/.git/planted");
        QVERIFY(!box.exists("~/work/.git/planted"));
    }

    void emptyFolderTakesACloneAndNewHooksAreReported()
    {
        Box box(R"("filesystem": {"denyWrite": [".env"]})");
        box.shell("mkdir ~/clone ~/fresh");
        box.workspace = box.path("~/clone");
        box.works("git clone -q ~/work . && test -f app.txt");
        box.workspace = box.path("~/fresh");
        const QByteArray output = box.attempt("git init -q . && git config core.pager x && touch .git/hooks/pre-push");
        VERIFY_CONTAINS(output, "core.pager = x");
        VERIFY_CONTAINS(output, ".git/hooks/pre-push");
    }

    void halfSuccessfulGitIsExplained()
    {
        const Box box;
        box.shell("git init -q --bare remote && git remote add origin remote");
        const Finished result = box.run("git push -qu origin main");
        VERIFY_CONTAINS(result.err, "Likely blocked: writing " + box.path(".git/config"));
    }

    void placeholdersAreInvisible()
    {
        Box box;
        QProcess &run = box.startPaused(
            "git status --porcelain; mkdir -p .claude .cordon; for f in .claude/settings.json .cordon/settings.json"
            " .mcp.json .vscode/tasks.json; do echo x > $f && echo wrote; done 2>/dev/null; echo 2 > app.txt; touch n;"
            " git stash -qu && git clean -qfd && git stash pop -q && git add -A && git commit -qm n");
        QCOMPARE(box.shell("git status --porcelain; git clean -qfd"), "");

        const Finished result = Box::proceed(run);
        QCOMPARE(result.all(), "");
        QCOMPARE(result.status, 0);
        QCOMPARE(
            box.shell(
                "git ls-files; git status --porcelain --ignored -uall; ls .git | grep -c 'commondir\\|worktree'; true"),
            "app.txt\nn\n0\n");
    }

    void userSavesIntoAPlaceholderAndRemovedOnesReturn()
    {
        Box box;
        QProcess &run = box.startPaused("until test -e .claude -a ! -w .claude; do sleep 0.02; done; echo held");
        box.shell("rm -r .claude");
        box.write(".vscode/settings.json", "{}");
        QVERIFY(waitUntil([&] { return box.shell("git status --porcelain -uall") == "?? .vscode/settings.json\n"; }));
        QCOMPARE(Box::proceed(run).all(), "held\n");
        QCOMPARE(box.shell("ls -A . .vscode"), ".:\n.git\n.vscode\napp.txt\n\n.vscode:\nsettings.json\n");
    }

    void hiddenUntrackedFilesDoNotStopGit()
    {
        const Box box(R"("filesystem": {"denyRead": ["a key", "private"]})");
        for (const char *name : {"a key", "private/x", "flag.json", "new"})
            box.write(name, "{}");
        box.works("git add -A && git commit -qm new", {"--settings", "flag.json"});
        QCOMPARE(box.shell("git ls-files"), "app.txt\nnew\n");
    }

    void worktreeInClaudesFolderWorksFromTheSessionAroundIt()
    {
        const Box box;
        box.shell("git worktree add -q .claude/worktrees/topic");
        box.works("touch new && git add -A && git commit -qm new && ! touch ../../settings.json .git 2>/dev/null",
                  {"--folder", ".claude/worktrees/topic"});
        QVERIFY(!box.exists(".claude/settings.json"));
    }

    void nameOfAToolThatTheUserLacksShowsAsATrustChange()
    {
        const Box box;
        VERIFY_CONTAINS(box.attempt("echo x > .envrc"), "cordon trust diff");
        QVERIFY(box.exists(".envrc"));
    }

    void oneRunsEndLiftsNoOthersProtection()
    {
        Box box;
        QProcess &first = box.startPaused("true");
        QProcess &second = box.startPaused("mkdir -p .claude; echo x > .claude/settings.json; echo x > .git/commondir");
        QCOMPARE(Box::proceed(first).all(), "");
        Box::proceed(second);
        QCOMPARE(box.shell("ls -A; test ! -e .git/commondir"), ".git\napp.txt\n");
    }

    void parallelRunsAddNothingToEachOthersOutput()
    {
        Box box;
        QList<QProcess *> runs;
        for (int count = 0; count < 24; ++count)
            runs << &box.startCordon({"run", "-c", "{ mkdir .mcp.json || touch .claude/x; } 2>/dev/null || echo held"});
        for (QProcess *run : std::as_const(runs))
            QCOMPARE(finish(*run).all(), "held\n");
        box.works("true");
        QCOMPARE(box.shell("ls -A"), ".git\napp.txt\n");
    }

    void nextRunSweepsUpAfterAKilledOne()
    {
        Box box;
        QProcess &run = box.startPaused("true");
        run.kill();
        finish(run);
        QVERIFY(box.exists(".claude"));
        QVERIFY(waitUntil([&] { return box.run("true").status == 0 && !box.exists(".claude"); }));
        box.works("true");
        QCOMPARE(box.shell("ls -A . ~/.cache/cordon/tmp | grep -v :; test ! -e .git/commondir"), ".git\napp.txt\n\n");
    }

    void npmInstallsOffline()
    {
        const Box box;
        box.write("~/.npmrc", QByteArray("//registry.example.test/:_authToken=") + canary);
        box.write("dep/package/package.json", R"({"name": "dep", "version": "1.0.0"})");
        box.write("package.json", R"({"name": "app", "version": "1.0.0"})");
        box.works("tar czf dep.tgz -C dep package &&"
                  " npm install --offline --no-audit --no-fund --no-update-notifier ./dep.tgz");
        QVERIFY(box.exists("node_modules/dep/package.json"));
    }
};

CORDON_TEST(RepositoryTest)

} // namespace cordon::test

#include "repository_test.moc"
