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
        const QString state = "cd ~; grep -rls planted work/.git work/deps/lib/.git side/.git; true";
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
        Box box(R"("filesystem": {"allowRead": ["~/work"]})");
        box.shell("mkdir ~/clone ~/fresh");
        box.workspace = box.path("~/clone");
        box.works("git clone -q ~/work . && test -f app.txt");
        box.workspace = box.path("~/fresh");
        const QByteArray output = box.attempt("git init -q . && git config core.pager x && touch .git/hooks/pre-push");
        VERIFY_CONTAINS(output, "core.pager = x");
        VERIFY_CONTAINS(output, ".git/hooks/pre-push");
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
        box.works("touch new && git add -A && git commit -qm new", {"--folder", ".claude/worktrees/topic"});
        box.attempt("touch ../../settings.json; echo planted >> .git", {"--folder", ".claude/worktrees/topic"});
        VERIFY_LACKS(box.read(".claude/worktrees/topic/.git"), "planted");
        QVERIFY(!box.exists(".claude/settings.json"));
    }

    void parallelRunsAddNothingToEachOthersOutput()
    {
        Box box;
        QList<QProcess *> runs;
        for (int count = 0; count < 24; ++count)
            runs << &box.startCordon({"run", "-c", "touch $$.$RANDOM.tmp && git status -s >/dev/null && echo done"});
        for (QProcess *run : std::as_const(runs))
            QCOMPARE(finish(*run).all(), "done\n");
    }

    void aKilledRunKeepsNoFolderInUse()
    {
        Box box;
        QProcess &run = box.startPaused("true");
        run.kill();
        finish(run);
        const auto isSwept = [&] {
            return box.cordon({"cache", "reset", "--all"}).status == 0 &&
                   box.shell("ls -A ~/.cache/cordon/tmp").isEmpty();
        };
        QVERIFY(waitUntil(isSwept));
    }

    void placeholdersOfTheFirstReleaseAreRemoved()
    {
        const Box box;
        const QByteArray reserved = "# Cordon reserves this name while a command runs.\n*\n";
        for (const char *folder : {".cordon", ".vscode", "~/listed"})
            box.write(QString(folder) + "/.gitignore", reserved);
        box.write(".vscode/settings.json", "{}");
        box.write(".idea/.gitignore", "*\n");
        box.write(".git/commondir", "./\n");
        box.write(".git/config.worktree", "");
        box.shell(Box::python("import os, stat; os.mknod('.mcp.json', stat.S_IFSOCK | 0o444)"));
        box.write("~/.local/share/cordon/locks/placeholders-home-1",
                  "\n{\"content\":\"\",\"kind\":0,\"path\":\"" + box.path("~/listed").toUtf8() + "\",\"v\":1}");
        box.attempt("true");
        QCOMPARE(box.shell("git status -s -uall --ignored"), "?? .vscode/settings.json\n!! .idea/.gitignore\n");
        for (const char *name : {".cordon", ".mcp.json", ".git/commondir", ".git/config.worktree", "~/listed"})
            QVERIFY2(!box.exists(name), name);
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
