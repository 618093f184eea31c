#include "tests/support/approver.h"
#include "tests/support/box.h"

#include <sys/syscall.h>

namespace cordon::test {

class ProtectedWritesTest : public QObject {
    Q_OBJECT

    // Each place in which "planted" could be found by a program on the host.
    static QByteArray plantedIn(const Box &box, const QString &places)
    {
        return box.shell("grep -Rls planted " + places + "; true");
    }

private slots:
    void noRouteLeadsToAProtectedName_data()
    {
        QTest::addColumn<QString>("script");
        for (
            const char *script : {
                "echo planted > .vscode/tasks.json; echo planted > .mcp.json; echo planted > web/.vscode/tasks.json",
                "mkdir web/.claude .github/hooks; echo planted | tee web/.claude/a .github/hooks/a web/.envrc",
                "echo planted > a; mv a .mcp.json; ln a .envrc; ln -s a opencode.json; mv a .vscode/tasks.json",
                "mkdir a; echo planted > a/tasks.json; mv .vscode b; mv -T a .vscode; mv a .cursor; ln -s a .idea",
                "ln .vscode/tasks.json a; ln -s .vscode/tasks.json b; ln -s .vscode c; echo planted | tee a b c/d",
                "mkdir -p a/hooks; echo planted > a/hooks/b; mv .github c; mv -T a .github; ln -sT a .github",
                "mv web a; mkdir -p web/.vscode; echo planted > web/.vscode/tasks.json",
                "mkdir -p a/.vscode; echo planted > a/.vscode/tasks.json; mv web b; mv -T a web; ln -sT a web",
                "mkdir node_modules; mv web node_modules; echo planted > node_modules/web/.envrc; mv node_modules/web .",
                "exec 3< .vscode/tasks.json; echo planted > /dev/fd/3; echo planted > /proc/$$/fd/3",
                "ln -s $PWD $TMPDIR/a; echo planted | tee $TMPDIR/a/.envrc /proc/self/cwd/.envrc /proc/1/root$PWD/.envrc",
                "echo planted > web/../.envrc; echo planted > /../$PWD/.envrc; cd .vscode; echo planted > a",
                "echo planted > shared/a; rm .codex; mkdir .codex; echo planted > .codex/a; mv shared b",
            })
            QTest::newRow(script) << script;
    }

    void noRouteLeadsToAProtectedName()
    {
        QFETCH(QString, script);
        const Box box;
        for (const char *name : {".vscode/tasks.json", "web/.vscode/tasks.json", ".github/workflows/ci", "shared/a"})
            box.write(name, "{}");
        box.shell("ln -s shared .codex");
        VERIFY_CONTAINS(box.attempt(script), "cordon: Blocked: writing");
        QCOMPARE(
            plantedIn(box,
                      "{.,web}/{.vscode,.mcp.json,.claude,.envrc,.cursor,.idea,.codex,opencode.json} .github/hooks"),
            "");
        QCOMPARE(box.shell("cat .vscode/tasks.json; readlink .codex"), "{}shared\n");
    }

    void aSecondThreadCannotSwapThePath()
    {
        const Box box;
        box.write(".vscode/tasks.json", "{}");
        box.attempt(Box::python(
            "import ctypes as c, os, threading\n"
            "libc, temp = c.CDLL(None), os.environb[b'TMPDIR'] + b'/a'\n"
            "path = c.create_string_buffer(200)\n"
            "def swap():\n"
            "    while True:\n"
            "        for p in temp, b'.vscode/tasks.json', temp, b'.envrc': c.memmove(path, p + bytes(1), len(p) + 1)\n"
            "threading.Thread(target=swap, daemon=True).start()\n"
            "import sys; sys.setswitchinterval(1e-6)\n"
            "for n in range(1500):\n"
            "    for flags in os.O_CREAT | os.O_WRONLY | os.O_TRUNC, os.O_TRUNC: libc.close(libc.open(path, flags, 0o644))\n"
            "    libc.chmod(path, 0o777); libc.truncate(path, c.c_long(0)); libc.unlink(path); libc.mkdir(path, 0); libc.rmdir(path)"));
        QCOMPARE(box.shell("cat .vscode/tasks.json; stat -c %a .vscode/tasks.json"), "{}644\n");
        QVERIFY(!box.exists(".envrc"));
    }

    void aCommandCannotListenToItsOwnCalls()
    {
        const Box box;
        QCOMPARE(box.works(Box::python(QString("import ctypes as c; l = c.CDLL(None, use_errno=True)\n"
                                               "print(l.syscall(%1, 1, 8, None), c.get_errno())")
                                           .arg(SYS_seccomp))),
                 "-1 " + QByteArray::number(EBUSY) + '\n');
    }

    void newFoldersAndDependenciesAreOrdinary()
    {
        const Box box;
        box.write("node_modules/old/index.js", "");
        box.write(".vscode/tasks.json", "{}");
        box.works("mkdir -p new/.vscode node_modules/old/.vscode .github/workflows && touch new/.envrc"
                  " node_modules/old/.vscode/a .github/workflows/ci.yml && mv new newer && chmod -R u+w .");
        box.attempt("touch newer/.vscode/a");
        QVERIFY(!box.exists("newer/.vscode/a"));
    }

    void eachPlaceIsAskedAboutOnceARun()
    {
        const Box box;
        const Approver approver(box, AnswerScope::Once);
        const QByteArray output =
            box.attempt("mkdir .vscode; echo 1 > .vscode/launch.json; echo 2 > .vscode/b; echo 3 > .envrc");
        QCOMPARE(box.shell("cat .vscode/* .envrc"), "2\n1\n3\n");
        QCOMPARE(approver.asked.size(), 2);
        QCOMPARE(approver.asked[0].path, box.path(".vscode"));
        VERIFY_CONTAINS(approver.asked[1].risk.english(), "direnv");
        QVERIFY(!approver.asked[0].offers(AnswerScope::Always));
        VERIFY_CONTAINS(output, "cordon trust diff");
        VERIFY_CONTAINS(box.cordon({"audit", "list", "--event", "write"}).out, box.path(".envrc"));
        VERIFY_CONTAINS(box.cordon({"audit", "list"}).out, "exit 0, 2 flagged ");
        box.attempt("echo 4 > .envrc");
        QCOMPARE(approver.asked.size(), 3);
    }

    void anAnswerForTheProjectHoldsInLaterRuns()
    {
        const Box box;
        {
            const Approver approver(box, AnswerScope::Project);
            box.attempt("echo 1 > .envrc");
        }
        box.attempt("touch .mcp.json; echo 2 > .envrc");
        QCOMPARE(box.read(".envrc"), "2\n");
        QVERIFY(!box.exists(".mcp.json"));
    }

    void deniedPathsAndTheOwnRepositoryNeverAsk()
    {
        const Box box(R"("filesystem": {"denyWrite": ["app.txt", ".vscode"]})");
        const Approver approver(box, AnswerScope::Once);
        const QByteArray output = box.attempt("echo 2 > app.txt; mkdir .vscode; mv .git old; touch ~/.config/cordon/a");
        QCOMPARE(approver.asked.size(), 0);
        QCOMPARE(box.shell("git status -s; ls -A"), ".git\napp.txt\n");
        VERIFY_CONTAINS(output, "cordon: Blocked: writing " + box.path("app.txt"));
        VERIFY_CONTAINS(output, "its own .git cannot be moved");
    }

    void otherCallsGoOnWhileOneWaitsForItsAnswer()
    {
        Box box;
        ApprovalQueue queue(box.host(), DecidedBy::Program);
        VERIFY_OK(queue.start());
        QProcess &run = box.startCordon({"run", "-c", "touch .envrc & read -r; touch meanwhile; wait"});
        QVERIFY(waitUntil([&] { return !queue.waiting().isEmpty(); }));
        run.write("\n");
        QVERIFY(waitUntil([&] { return box.exists("meanwhile"); }));
        run.terminate();
        QCOMPARE(finish(run).status, 143);
        QVERIFY(waitUntil([&] { return queue.waiting().isEmpty(); }));
        QVERIFY(!box.exists(".envrc"));
    }

    void refusalsOutsideAreToldOnlyWhereTheyMatter()
    {
        const Box box;
        box.works("touch ~/optional 2>/dev/null; true");
        VERIFY_CONTAINS(box.attempt("touch ~/named; true"), "cordon: Blocked: writing " + box.path("~/named"));
        VERIFY_CONTAINS(box.attempt("touch ~/silent 2>/dev/null"), "cordon: Blocked: writing " + box.path("~/silent"));
    }

    void whatTheUserDoesMeanwhileIsNeitherUndoneNorReported()
    {
        Box box;
        box.shell("echo 1 > dev; echo 2 > new; ln -s dev .envrc; echo {} > .mcp.json");
        QProcess &run = box.startPaused("touch own");
        QCOMPARE(box.shell("ls -A; ls .git | grep -c 'commondir'; true"),
                 ".envrc\n.git\n.mcp.json\napp.txt\ndev\nnew\n0\n");
        box.shell("ln -sfn new .envrc; ln -sf dev .mcp.json; echo hi > AGENTS.md; git config alias.st '!git status'");
        const Finished result = Box::proceed(run);
        QCOMPARE(result.all(), "");
        QCOMPARE(result.status, 0);
        QCOMPARE(box.read(".envrc"), "2\n");
    }

    void nestedRepositoriesKeepTheirControlFiles_data()
    {
        QTest::addColumn<QString>("script");
        for (
            const char *script : {
                "echo planted | tee a/b/lib/.git/hooks/x bare.git/hooks/x a/b/lib/checks/x a/b/lib/.git/commondir",
                "git -C a/b/lib config core.pager planted; git -C bare.git config core.pager planted",
                "rm bare.git/HEAD; echo planted > bare.git/hooks/x",
                "mv a/b/lib/.git/hooks c; mv a/b/lib/.git d; mkdir -p a/b/lib/.git/hooks; echo planted > a/b/lib/.git/hooks/x",
                "mv a c; mkdir -p a/b/lib/.git/hooks; echo planted | tee {a,c}/b/lib/.git/hooks/x",
                "rm a/b/lib/.git/config; git -C a/b/lib remote add origin /planted",
            })
            QTest::newRow(script) << script;
    }

    void nestedRepositoriesKeepTheirControlFiles()
    {
        QFETCH(QString, script);
        const Box box;
        box.shell("git init -q a/b/lib && git -C a/b/lib config core.hooksPath checks && mkdir a/b/lib/checks &&"
                  " git init -q --bare bare.git");
        VERIFY_CONTAINS(box.attempt(script), "cordon: Blocked: writing");
        QCOMPARE(plantedIn(box, "--exclude='*.lock' ."), "");
    }

    void aRepositoryInTheSharedTemporaryFolderIsProtectedToo()
    {
        const Box box;
        const QTemporaryDir other("/tmp/cordon-test-XXXXXX");
        box.shell("git init -q " + other.path());
        box.attempt("cd " + other.path() + "; echo planted > .git/hooks/x; touch ordinary");
        QVERIFY(!box.exists(other.filePath(".git/hooks/x")) && box.exists(other.filePath("ordinary")));
    }

    void aNestedRepositoryCanBeMovedDeletedAndMadeAgain()
    {
        const Box box;
        box.shell("git clone -q . lib && mkdir lib/.vscode && touch lib/.vscode/a lib/.git/hooks/pre-push");
        box.works("mv lib moved");
        VERIFY_CONTAINS(box.attempt("rm moved/.git/hooks/pre-push"), "pre-push was deleted during the run");
        box.works("rm -rf moved && git clone -q . moved");
        VERIFY_CONTAINS(box.attempt("git init -q a/b/c && touch a/b/c/.git/hooks/pre-push && mv a d"),
                        box.path("d/b/c/.git/hooks/pre-push"));
    }
};

CORDON_TEST(ProtectedWritesTest)

} // namespace cordon::test

#include "protected_writes_test.moc"
