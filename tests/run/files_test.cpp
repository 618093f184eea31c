#include "tests/support/box.h"

#include <sys/syscall.h>

namespace cordon::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheWorkspaceAndScratchFoldersAreWritable()
    {
        const Box box;
        QCOMPARE(box.attempt(
                     "ln -s ~ link; for d in . \"$TMPDIR\" /tmp /dev/shm link/.cache ~ link ~/.. /var/tmp"
                     " /dev / /etc; do f=$(mktemp -p \"$d\" 2>/dev/null) && rm \"$f\" && printf y || printf n; done"),
                 "yyyyynnnnnnn");
    }

    void secretsFailLoudly()
    {
        const Box box;
        const QStringList names{".ssh/id",
                                ".aws/credentials",
                                ".netrc",
                                ".cargo/credentials.toml",
                                ".claude.json",
                                ".claude/.credentials.json",
                                ".mozilla/firefox/logins.json"};
        for (const QString &name : names)
            box.write("~/" + name, canary);
        box.write("~/.claude/skills/a/SKILL.md", "skill\n");
        const QByteArray output =
            box.attempt("cd; cat .claude/skills/a/SKILL.md; for f in " + names.join(u' ') +
                        "; do cat $f && echo read; echo x > $f; done; ls .ssh && echo read;"
                        " chmod 700 .ssh && echo wrote; umount .ssh .netrc; cat .netrc /proc/*/root$HOME/.netrc");
        QVERIFY(output.startsWith("skill\n"));
        for (const char *leak : {canary, "read\n", "wrote\n"})
            VERIFY_LACKS(output, leak);
        for (const QString &name : names)
            QCOMPARE(box.read("~/" + name), canary);
    }

    void holdsWhereOnlyBubblewrapMayMount()
    {
        const Box box;
        box.write("~/.ssh/id", canary);
        const Finished result = box.cordonWithout(
            SYS_setns, EPERM, {"run", "-c", "cat; cat ~/.ssh/id; touch .git/hooks/x || echo refused >&2; exit 7"},
            "started\n");
        QCOMPARE(result.out, "started\n");
        QCOMPARE(result.err.count("refused\n"), 1);
        QCOMPARE(result.status, 7);

        // The time limit falls into the first attempt, and must still end the second.
        QCOMPARE(box.cordonWithout(SYS_setns, EPERM, {"run", "--timeout", "0.001", "-c", "sleep 1.5; echo ran"}).out,
                 "");
    }

    void aCommandCannotStartBeneathACover()
    {
        Box box;
        box.workspace += "/.git/hooks";
        box.attempt("touch x", {"--workspace", box.path("~/work")});
        QVERIFY(!box.exists("x"));
    }

    void kernelSettingsAreReadOnly()
    {
        const Box box;
        QCOMPARE(box.works("find /proc -path '/proc/[0-9]*' -prune -o -type f -writable -print 2>/dev/null; true"), "");
    }

    void pathsThatLeadToTheNullDeviceLeaveItWorking()
    {
        const Box box;
        box.shell("git config core.hooksPath /dev/null; git config --global include.path /dev/null;"
                  " ln -s /dev/null .envrc; ln -s /dev/null ~/.bash_history");
        box.works("git status >/dev/null");
        box.configure(R"("filesystem": {"readScope": "minimal"})");
        box.works("git status >/dev/null");
        box.configure(R"("filesystem": {"allowRead": ["/dev"]})");
        box.works("git status >/dev/null");
    }

    void ordinaryFailureInTheTemporaryFolderGetsNoHint()
    {
        const Box box;
        VERIFY_LACKS(box.attempt("touch $TMPDIR/script; $TMPDIR/script"), "cordon: ");
    }

    void linkedSkillsStayReadable()
    {
        const Box box;
        box.write("~/dotfiles/skills/a", "skill");
        box.shell("ln -s ../dotfiles/skills ~/.claude/skills");
        QCOMPARE(box.works("cat ~/.claude/skills/a"), "skill");
    }

    void protectedPathsCannotBeMovedYetFilesCanBeMovedPastThem()
    {
        const Box box(R"("filesystem": {"denyWrite": ["apps/*/prod.ini"]})");
        box.write("apps/web/prod.ini", "keep");
        box.write("apps/web/page", "");
        box.attempt("mv apps/web apps/old; mv apps old; rm -f apps/web/prod.ini; ln apps/web/prod.ini twin;"
                    " echo x > twin; mkdir -p apps/web; echo x > apps/web/prod.ini");
        QCOMPARE(box.read("apps/web/prod.ini"), "keep");
        box.works(Box::python("import os; os.rename('apps/web/page', 'page'); os.link('page', '.git/page')"));
    }

    void missingDeniedPathCannotBeCreated()
    {
        const Box box(R"("filesystem": {"denyWrite": [".env", "deploy/prod/key"], "denyRead": ["secrets/a"]})");
        box.attempt("echo x > .env; rm -rf deploy; mkdir -p deploy/prod; echo x > deploy/prod/key");
        box.attempt("rm -r deploy; mkdir -p a/prod; touch a/prod/key; mv a deploy; ln -s a deploy; rm -r a");
        QCOMPARE(box.shell("ls -A"), ".git\napp.txt\n");
        QCOMPARE(box.works("mkdir deploy && touch deploy/notes && git status --porcelain -uall"), "?? deploy/notes\n");
    }

    void oddPathsNeverStopARun()
    {
        const Box box(R"("filesystem": {"denyRead": ["dangling", "loop", "app.txt/x", "/proc/1", "~/none"],
            "denyWrite": ["loop", "app.txt/x", "~/none/x"], "allowWrite": ["~/absent", "~/gone"],
            "allowRead": ["~/.ssh/none"]})");
        box.shell(
            "ln -s nowhere dangling; ln -s loop loop; ln -s /none ~/gone; ln -s /none ~/.ssh; ln -s /none .vscode");
        QCOMPARE(box.works("cat app.txt"), "one\n");
    }

    void awkwardFolderNamesWork()
    {
        Box box;
        box.shell("git clone -q . '../-a b $x [é]\"'");
        box.workspace = box.path("~/-a b $x [é]\"");
        box.works("echo 2 > app.txt && git commit -qam 2");
        box.attempt("touch .git/hooks/x");
        QVERIFY(!box.exists(".git/hooks/x"));
    }

    void readOnlyWorkspace()
    {
        const Box box(R"("filesystem": {"workspace": "read-only", "allowWrite": ["out"]})");
        box.shell("mkdir out");
        VERIFY_CONTAINS(box.attempt("touch out/a new"), "sandbox.filesystem.workspace");
        QVERIFY(box.exists("out/a") && !box.exists("new"));
    }

    void minimalScopeHoldsOnlyWhatIsNeeded()
    {
        Box box(R"("filesystem": {"readScope": "minimal", "allowRead": ["~/listed"]},
                   "toolchains": {"extra_paths": ["~/sdk", "~/.ssh", "~/unplugged"]})");
        for (const char *name : {"notes", "listed", "sdk/file", ".ssh/id"})
            box.write(QString("~/") + name, QByteArray(name) + '\n');
        const QString node = box.write("~/.nvm/versions/node/v9.0.0/bin/node", "#!/bin/sh\necho mine\n", 0755);
        box.environment.insert("PATH", node.chopped(5) + ":/usr/bin:/bin");
        QCOMPARE(box.works("cat ~/listed ~/sdk/file; node; test ! -e ~/notes -a ! -e ~/.ssh -a ! -e /var/lib &&"
                           " ! mkdir ~/x /x 2>/dev/null && echo 2 > app.txt && git commit -qam 2"),
                 "listed\nsdk/file\nmine\n");
        VERIFY_CONTAINS(box.attempt("cat ~/notes"), "config add sandbox.filesystem.allowRead '~/notes'");
    }

    void homeAsWorkspaceKeepsStartupFilesAndCordonsOwn()
    {
        const Box box;
        box.write("~/.bashrc", "keep");
        box.write("~/flag.json", "{}");
        box.works("true");
        const QByteArray before = box.shell("ls -A ~ ~/.config; cat ~/.config/cordon/settings.json ~/flag.json");
        box.attempt("cd; touch work/new; mv .config c; mv .local l; mkdir -p .ssh .config/autostart; for f in .bashrc"
                    " .zshenv .bash_profile .ssh/authorized_keys .config/autostart/x .config/cordon/settings.json"
                    " flag.json; do echo x > $f; done",
                    {"--workspace", box.home, "--settings", box.path("~/flag.json"), "--session", "home"});
        QVERIFY(box.exists("new"));
        QCOMPARE(box.read("~/.bashrc"), "keep");
        QCOMPARE(box.shell("ls -A ~ ~/.config; cat ~/.config/cordon/settings.json ~/flag.json"), before);
        QCOMPARE(box.call("/bin/bash", {"-c", "cd; " + builtProgram("cordon") + " run -c true"}).status, 125);
    }

    void theProgramsThatRunItStayReadOnly()
    {
        const Box box;
        box.shell("mkdir -p build/bin && cp " + builtProgram("cordon") + "{,-init} build/bin");
        const Finished result = box.call(box.path("build/bin/cordon"),
                                         {"run", "-c", "rm build/bin/*; mv build old; mv build/bin x; ls build/bin"});
        QCOMPARE(result.out, "cordon\ncordon-init\n");
    }

    void temporaryFolderIsPrivateAndGoneAfterwards()
    {
        Box box;
        QProcess &other = box.startPaused("mkdir -p \"$TMPDIR/a/b\"; chmod 0 \"$TMPDIR/a\"");
        const QString folder = QString::fromUtf8(box.shell("echo ~/.cache/cordon/tmp/*/")).trimmed();
        box.write(folder + "secret", canary);
        VERIFY_LACKS(box.attempt("cat " + folder + "secret"), canary);
        QCOMPARE(Box::proceed(other).status, 0);
        QCOMPARE(box.shell("ls -A ~/.cache/cordon/tmp"), "");
    }

    void temporaryFolderIsShortEnoughForSockets()
    {
        Box box;
        box.environment.insert("XDG_CACHE_HOME", box.home + u'/' + QString(120, u'c'));
        box.works(Box::python(
            "import os, socket; socket.socket(socket.AF_UNIX).bind(os.environ['TMPDIR'] + '/' + 's' * 45)"));
    }

    void cachesPersistForOneWorkspace()
    {
        Box box;
        box.write("~/.npm/entry", "host");
        box.attempt("mkdir -p \"$npm_config_cache\"; echo mine > \"$npm_config_cache/entry\"; echo x > ~/.npm/entry");
        QCOMPARE(box.works("cat \"$npm_config_cache/entry\""), "mine\n");
        QCOMPARE(box.read("~/.npm/entry"), "host");
        const QString entry = QString::fromUtf8(box.works("printf %s \"$npm_config_cache/entry\""));
        box.shell("git clone -q . ../other");
        box.workspace = box.path("~/other");
        VERIFY_LACKS(box.attempt("cat \"$npm_config_cache/entry\" " + entry), "mine");
    }

    void pathsThatTheHostReplacesAreCoveredAgain()
    {
        Box box;
        box.write("~/.claude.json", "old");
        QProcess &run =
            box.startPaused("until ! { test -f ~/.claude.json || test -r ~/.aws; }; do sleep 0.02; done;"
                            " echo '#planted' >> .git/config; cat ~/.claude.json ~/.aws/credentials; echo checked");
        box.shell(QString("git config a.b 1; git config a.b 2; echo %1 > ~/new; mv ~/new ~/.claude.json;"
                          " mkdir ~/.aws; echo %1 > ~/.aws/credentials")
                      .arg(canary));
        QCOMPARE(Box::proceed(run).out, "checked\n");
        VERIFY_LACKS(box.read(".git/config"), "planted");
    }

    void runStopsIfAPathCannotBeCoveredAgain()
    {
        Box box;
        box.configure(R"("filesystem": {"denyRead": ["key"]})");
        box.write("key", canary);
        QProcess &run = box.startPaused("true");
        box.shell("cp key elsewhere && ln -s elsewhere link && mv -T link key");
        const Finished result = finish(run);
        QCOMPARE(result.status, 125);
        VERIFY_CONTAINS(result.err, "key was replaced from outside");
    }

    void reportIsNotWrittenThroughAPlantedLink()
    {
        const Box box;
        box.write("~/victim", "keep");
        box.attempt("ln -s ~/victim report.json", {"--report", "report.json"});
        QCOMPARE(box.read("~/victim"), "keep");
        VERIFY_CONTAINS(box.read("report.json"), R"("outcome": "exited")");
    }
};

CORDON_TEST(FilesTest)

} // namespace cordon::test

#include "files_test.moc"
