#include "core/sandbox/home_entries.h"
#include "tests/support/box.h"

#include <sys/syscall.h>

namespace cordon::test {

class ClosedHomeTest : public QObject {
    Q_OBJECT

    static void addScopes()
    {
        QTest::addColumn<QByteArray>("settings");
        for (const char *scope : {"project", "host", "minimal"})
            QTest::newRow(scope) << QByteArray(R"("filesystem": {"readScope": "@"})").replace('@', scope);
        QTest::newRow("all of HOME allowed") << QByteArray(R"("filesystem": {"allowRead": ["~"]})");
    }

    static void putOnPath(Box &box, const QString &folder)
    {
        box.environment.insert("PATH", box.path(folder) + u':' + box.environment.value("PATH"));
    }

private slots:
    void aWriteIntoAClosedFolderIsHintedAsAWrite()
    {
        const World world;
        world.write("~/other/old", "kept");
        const auto hintAfter = [&](const QString &script) { return world.cordon({"run", "-c", script}).err; };
        for (const char *script : {"echo >~/other/old", "echo >~/other/new", "touch ~/other/old", "mkdir ~/other/new",
                                   "cp /etc/passwd ~/other/old", "echo | tee ~/other/old"}) {
            const QByteArray hint = hintAfter(script);
            VERIFY_CONTAINS(hint, "sandbox.filesystem.allowWrite '~/other");
            VERIFY_LACKS(hint, "allowRead");
        }
        VERIFY_CONTAINS(hintAfter("cat <~/other/old"), "allowRead");
        VERIFY_LACKS(hintAfter("echo >~/other/none/new"), "ikely blocked");
    }

    void unlistedFilesAreOutOfReach()
    {
        const Box box;
        for (const char *name : {"~/other/.env", "~/.zshrc", "~/.config/new-tool/token", "~/go/src/a/a.go"})
            box.write(name, canary);
        box.write("~/.config/ruff/ruff.toml", "shown\n");
        box.write("~/.claude/plugins/a/run", "shown\n");
        QCOMPARE(box.attempt("grep -rhs -e canary -e shown ~"), "shown\nshown\n");
        VERIFY_CONTAINS(box.run("cat ~/.zshrc").err, "is closed");
    }

    void whatTheHostSavesMeanwhileNeverShows_data() { addScopes(); }
    void whatTheHostSavesMeanwhileNeverShows()
    {
        QFETCH(QByteArray, settings);
        Box box(settings);
        box.shell("cd; mkdir -p .cargo/bin .config/gh .m2; echo {} > .claude.json; echo '<a/>' > .m2/settings.xml");
        putOnPath(box, "~/.cargo/bin");
        const QString files = ".claude.json .cargo/credentials.toml .config/gh/hosts.yml .netrc .yarnrc.yml";
        QProcess &run = box.startPaused("cd; cat .m2/settings.xml " + files);
        box.shell(
            QString("cd; for f in %1; do echo %2 > t; mv t $f; done; echo %2 > .m2/settings.xml").arg(files, canary));
        QCOMPARE(Box::proceed(run).out, "<a/>\n");
    }

    void mixedSettingsApplyWithoutTheirCredentials_data() { addScopes(); }
    void mixedSettingsApplyWithoutTheirCredentials()
    {
        QFETCH(QByteArray, settings);
        const Box box(settings);
        box.write("~/certs/ca.pem", "authority\n");
        box.write("~/dotfiles/npmrc", "cafile=~/certs/ca.pem\n_authToken=" + QByteArray(canary) + '\n');
        box.write("~/dotfiles/git/config", "[include]\npath = ~/.more\n[core]\nexcludesFile = ~/ignored");
        box.write("~/.more", "[a]\nb = c\ntoken = " + QByteArray(canary));
        box.write("~/ignored", "*.tmp\n");
        box.shell(
            "cd; ln -s dotfiles/npmrc .npmrc; ln -s ../dotfiles/git .config/git; echo '*.c x' > .config/git/attributes");
        QCOMPARE(box.works("cat ~/.npmrc ~/certs/ca.pem; git config a.b; git check-ignore a.tmp; git check-attr x a.c"),
                 "cafile=~/certs/ca.pem\n_authToken=\nauthority\nc\na.tmp\na.c: x: set\n");
        VERIFY_LACKS(box.attempt("grep -rs canary ~/; cat ~/dotfiles/npmrc"), canary);
    }

    void aFileThatCannotBeCopiedIsNamed()
    {
        const Box box;
        box.write("~/.m2/settings.xml", "<password>" + QByteArray(canary));
        const QByteArray said = box.attempt("cat ~/.m2/settings.xml");
        VERIFY_CONTAINS(said, "settings.xml is hidden, so its settings do not apply");
        VERIFY_LACKS(said, canary);
    }

    void pnpmIsToldItsUsualStoreUnlessTheUserChoseOne()
    {
        const Box box;
        box.write("pnpm-lock.yaml", "");
        VERIFY_CONTAINS(box.works("cat ~/.config/pnpm/rc"), "store-dir=\"" + box.home + "/.local/share/pnpm/store");
        box.write("~/.config/pnpm/rc", "store-dir = ~/.store");
        QCOMPARE(box.works("cat ~/.config/pnpm/rc"), "store-dir = ~/.store");
    }

    void namingAMixedFileOpensIt()
    {
        const Box box(R"("filesystem": {"allowRead": ["~/.npmrc"]})");
        box.write("~/.npmrc", "_auth=dummy");
        QCOMPARE(box.works("cat ~/.npmrc"), "_auth=dummy");
    }

    void programsOnPathComeWithTheirInstallations()
    {
        Box box;
        box.write("~/opt/kit/bin/kit", "#!/bin/sh\ncat ~/opt/kit/share/data\n", 0755);
        box.write("~/opt/kit/share/data", "1");
        box.write("~/.local/share/uv/tools/t/bin/t", "#!/bin/sh\ncat ~/.local/share/uv/tools/t/lib/data\n", 0755);
        box.write("~/.local/share/uv/tools/t/lib/data", "2");
        box.write("~/code/scripts/loose", "#!/bin/sh\nprintf 3\n", 0755);
        box.write("~/jdk/release", "4");
        for (const char *name : {"~/code/scripts/notes", "~/opt/kit/.env", "~/go/src/a", "~/opt/other"})
            box.write(name, canary);
        box.shell(
            "cd; mkdir -p .local/bin go/bin go/pkg opt/kit/.git; ln -s ~/.local/share/uv/tools/t/bin/t ~/code/scripts/loose .local/bin");
        for (const char *folder : {"~/opt/kit/bin", "~/.local/bin", "~/go/bin"})
            putOnPath(box, folder);
        box.environment.insert("JAVA_HOME", box.path("~/jdk"));
        QCOMPARE(box.attempt("kit; t; loose; cat $JAVA_HOME/release; grep -rs canary ~"), "1234");
    }

    void dotFoldersLastAndTheRestRefuses_data() { addScopes(); }
    void dotFoldersLastAndTheRestRefuses()
    {
        QFETCH(QByteArray, settings);
        Box box(settings);
        box.write("~/.cargo/bin/cargo", "#!/bin/sh\n", 0755);
        putOnPath(box, "~/.cargo/bin");
        putOnPath(box, "~/.local/bin");
        const QString kept = ".cache/new .config/new .config/chromium .local/share/new .new .cargo go/pkg";
        const Finished first =
            box.run("cd; for d in " + kept + "; do mkdir -p $d && echo 1 > $d/t && mv $d/t $d/a; done");
        QCOMPARE(first.all(), "");
        QCOMPARE(box.works("cd; for d in " + kept + "; do cat $d/a; done"), QByteArray("1\n").repeated(7));
        QVERIFY(!box.exists("~/.new") && !box.exists("~/.cargo/a"));
        for (const char *script : {"touch .bashrc", "touch note", "mkdir folder", "ln -s .new .link", "mv .new/a .file",
                                   "mv .new folder", "touch .cargo/bin/x", "mkdir -p .local/bin && touch .local/bin/x",
                                   "echo >> .gitconfig", "mkdir -p .config/cordon", "mv .cargo .old"})
            QVERIFY2(box.run(QString("cd; ") + script).status != 0, script);
    }

    void aWriteThatTheTextNamesIsExplained()
    {
        const Box box;
        VERIFY_CONTAINS(box.run("mkdir ~/.tool; echo 1 > \"$HOME\"/.tool/a").err,
                        "Your real HOME did not change: ~/.tool ");
        QCOMPARE(box.works("cat ~/.tool/a"), "1\n");
    }

    void anotherWorkspaceHasItsOwnLayer()
    {
        Box box;
        box.works("cd; mkdir .tool");
        box.shell("mkdir ~/second");
        box.workspace = box.path("~/second");
        box.works("cd; test ! -e .tool");
    }

    void aWorkspaceInADotFolderStaysGated()
    {
        Box box;
        box.shell("mkdir ~/.trees; cp -a . ~/.trees/a");
        box.workspace = box.path("~/.trees/a");
        box.attempt("echo 1 > new; echo x > .git/hooks/pre-commit; mv ../../.trees ../../.old");
        QVERIFY(box.exists("new") && !box.exists(".git/hooks/pre-commit"));
    }

    void aParallelRunCannotTouchTheMountsOfAnother()
    {
        Box box;
        box.write("~/.kit/bin/kit", "#!/bin/sh\necho real\n", 0755);
        QProcess &early =
            box.startPaused("cd; rmdir .kit/bin; mv .kit .old; chmod 700 .kit/bin; touch .kit/bin/kit .kit/kept");
        const QString path = box.environment.value("PATH");
        putOnPath(box, "~/.kit/bin");
        QProcess &server = box.startPaused("kit; ls ~/.kit");
        VERIFY_CONTAINS(Box::proceed(early).err, "busy");
        QCOMPARE(Box::proceed(server).out, "real\nbin\nkept\n");
    }

    void nothingLeftInTheLayerMisleadsALaterRun()
    {
        Box box;
        box.write("~/.editorconfig", "a");
        box.shell("mkdir ~/target");
        box.works("cd; mkdir -p .config/black/sub; t=target; ln -s $PWD/$t .config/ruff");
        box.write("~/.config/ruff/ruff.toml", "b");
        box.write("~/.config/black", "c");
        box.shell("rm ~/.editorconfig");
        QCOMPARE(box.works("cd; test ! -e .editorconfig && cat .config/ruff/ruff.toml .config/black"), "bc");
        QCOMPARE(box.shell("ls ~/target"), "");
    }

    void foldersThatWereMovedStillWork()
    {
        Box box;
        box.shell("cd; mkdir -p ../disk/cache/ms-playwright ../disk/cargo/bin; ln -s ../disk/cache .cache");
        box.write("~/.cache/ms-playwright/browser", "1");
        box.write("~/../disk/cargo/config.toml", "token = 'dummy'");
        box.write("~/../disk/cargo/credentials.toml", canary);
        box.environment.insert("CARGO_HOME", box.root + "/disk/cargo");
        box.environment.insert("GOMODCACHE", box.root + "/missing");
        QCOMPARE(
            box.works(
                "cd; touch .cache/a $CARGO_HOME/a; cat .cache/ms-playwright/browser $CARGO_HOME/c*; printf %s $GOMODCACHE"),
            "1token = \"\"");
        QVERIFY(!box.exists("~/.cache/a") && !box.exists("~/../disk/cargo/a"));
    }

    void knownFoldersAreWritableWithoutTheGate_data()
    {
        QTest::addColumn<int>("missingCall");
        QTest::addColumn<bool>("isGated");
        QTest::newRow("no gate") << int(SYS_landlock_create_ruleset) << false;
        QTest::newRow("bubblewrap mounts all") << int(SYS_move_mount) << true;
    }
    void knownFoldersAreWritableWithoutTheGate()
    {
        QFETCH(int, missingCall);
        QFETCH(bool, isGated);
        const Box box;
        box.write("~/.cargo/config.toml", "a=1\n");
        box.write("~/.zshrc", canary);
        const QString script =
            "cd; mkdir -p .npm .local/share go; touch .npm/a .local/share/a go/a .cargo/a && cat .cargo/config.toml .zshrc; "
            "touch a && echo file; mkdir .new && echo new";
        QCOMPARE(box.cordonWithout(missingCall, ENOSYS, {"run", "-c", script}).out, isGated ? "a=1\nnew\n" : "a=1\n");
        box.works("cd; test -e .npm/a");
    }

    void theTemporaryFolderLastsForTheSession()
    {
        const Box box;
        box.works("echo 1 > $TMPDIR/a; chmod 0 $TMPDIR");
        box.works("echo 2 > $TMPDIR/a", {"--session", "s1"});
        QCOMPARE(box.works("cat $TMPDIR/a") + box.works("cat $TMPDIR/a", {"--session", "s1"}), "1\n2\n");
        box.works("test ! -e $TMPDIR/a", {"--session", "s2"});
    }

    void thePolicySaysWhatShowsAndWhy()
    {
        const World world;
        for (const char *name :
             {"~/.npmrc", "~/.editorconfig", "~/.m2/repository/a", "~/lib/a", "~/other/a", "~/.ssh/id"})
            world.write(name, "_auth=dummy");
        const FilePolicy policy = *buildFilePolicy(
            world.host(), {},
            {.workspace = world.workspace, .openedFolders = {world.path("~/lib"), world.path("~/.ssh")}});
        QStringList listed;
        for (const HomeEntry &entry : homeEntries(policy))
            listed << entry.path.mid(world.home.size()) + u' ' + entry.reason.english().section(u' ', 0, 2);
        listed.removeIf([](const QString &line) { return line.startsWith("/.gitconfig"); });
        QCOMPARE(listed, (QStringList{"/.editorconfig Your tools' settings", "/.m2/repository Your downloaded packages",
                                      "/.npmrc Commands see a", "/lib You opened " + world.path("~/lib"),
                                      "/work It belongs to"}));
        QCOMPARE(policy.judge(world.path("~/other/a")).closedFolder, world.home);
        QCOMPARE(policy.judge("/home/somebody/a").access, Access::Absent);
        QCOMPARE(policy.judge(world.path("~/.ssh/id")).access, Access::Denied);
        QCOMPARE(policy.judge(world.path("~/.npmrc")).access, Access::Denied);
    }
};

CORDON_TEST(ClosedHomeTest)

} // namespace cordon::test

#include "closed_home_test.moc"
