#include "core/rehearsal/store.h"
#include "tests/rehearsal/stage.h"

#include <QFile>

namespace cordon::test {

class ApplyTest : public QObject {
    Q_OBJECT

private slots:
    void appliesAndUndoesACommit_data()
    {
        QTest::addColumn<bool>("inWorktree");
        QTest::newRow("a clone") << false;
        QTest::newRow("a worktree") << true;
    }
    void appliesAndUndoesACommit()
    {
        QFETCH(bool, inWorktree);
        Stage stage;
        stage.initRepository();
        stage.shell("git worktree add -q ../other");
        if (inWorktree)
            stage.workspace = stage.path("~/other");
        stage.write("untracked", "mine");
        const QByteArray before = stage.shell("git log --oneline; git status -s");
        const QString id = stage.idOf("rm untracked; echo more >> app.txt; git add -A; git commit -qm rehearsed");
        // An editor's git does this all the time, and each time it rewrites the index.
        const QString refresh = "touch -d 2020-01-0$((RANDOM % 9 + 1)) app.txt; git status -s";
        stage.shell(refresh);

        VERIFY_DONE(stage.step("apply", id));
        QCOMPARE(stage.shell("git fsck 2>&1; git log -1 --format=%s; " + refresh), "rehearsed\n");
        VERIFY_REFUSED(stage.step("apply", id), "applied already");
        VERIFY_DONE(stage.step("undo", id));
        QCOMPARE(stage.shell("git fsck --no-dangling 2>&1; git log --oneline; git status -s"), before);
        QCOMPARE(stage.read("untracked"), "mine");
        VERIFY_REFUSED(stage.step("undo", id), "nothing to undo");
        for (const char *action : {"apply", "undo"})
            VERIFY_CONTAINS(dumpJson(stage.auditRecords()), QString("cordon rehearse %1 %2").arg(action, id));

        stage.shell("git add untracked");
        VERIFY_REFUSED(stage.step("apply", id), "/index: It has changed");
    }

    void refusesWhatIsProtected_data()
    {
        QTest::addColumn<QString>("script");
        const auto row = [](const char *name, const char *script) { QTest::newRow(name) << script; };
        row("the name of a tool that the user lacks", "mkdir .vscode; echo {} > .vscode/tasks.json");
        row("Cordon's project settings", "ln -s src .cordon");
        row("a missing denyWrite path", "mkdir -p keep; touch keep/out");
        row("a link on the way to one", "ln -s src keep");
        row("a protected link", "ln -sfn notes.txt .envrc");
        row("commondir", "echo ../src > .git/commondir");
        row("config.worktree", "touch .git/config.worktree");
        row("a hook of a new repository", "git init -q a/b/c; touch a/b/c/.git/hooks/pre-commit");
        row("a setting of a new repository", "git init -q a; git -C a config core.fsmonitor ./x");
        row("a hook of a deep repository", "touch src/deep/.git/hooks/post-checkout");
        row("its hooks as a link", "rm -r src/deep/.git/hooks; ln -s .. src/deep/.git/hooks");
        row("its configuration as a link", "ln -sf ../b.c src/deep/.git/config");
        row("a bare repository", "git init -q --bare a; git -C a config core.pager ./x");
        row("completing a dormant one", "mkdir dormant/objects; echo ref: refs/heads/main > dormant/HEAD");
        row("a pointer out of the workspace", "echo gitdir: /tmp/elsewhere > src/.git");
        row("a new worktree's commondir", "git worktree add -q w; echo ../../../src > .git/worktrees/w/commondir");
    }
    void refusesWhatIsProtected()
    {
        QFETCH(QString, script);
        Stage stage;
        stage.initRepository();
        stage.write("dormant/hooks/pre-commit", "", 0755);
        stage.shell("git init -q src/deep; touch env; ln -s env .envrc");
        stage.settings("{\"sandbox\": {\"filesystem\": {\"denyWrite\": [\"keep/out\"]}}}");
        const QString before = stage.tree();
        const QString id = stage.idOf("echo more >> notes.txt; " + script);
        VERIFY_CONTAINS(stage.step("show", id).out, "cannot be applied");
        VERIFY_REFUSED(stage.step("apply", id), "cannot be applied");
        QCOMPARE(stage.tree(), before);
    }

    void acceptsOrdinaryGitWork()
    {
        Stage stage;
        const QString before = stage.tree();
        const QString id = stage.idOf("git init -q; git add -A; git commit -qm first; git branch config; "
                                      "git branch hooks/x; git worktree add -q tree; git clone -q . copy; "
                                      "mkdir src/hooks src/.vscode; touch src/hooks/useThing src/config");
        VERIFY_DONE(stage.step("apply", id));
        QCOMPARE(stage.shell("git -C tree log --format=%s"), "first\n");
        VERIFY_DONE(stage.step("undo", id));
        QCOMPARE(stage.tree(), before);
    }

    void usesTheSettingsInForceNow()
    {
        Stage stage;
        const QString id = stage.idOf("rm notes.txt");
        for (const QByteArray files : {"\"denyWrite\": [\"notes.txt\"]", "\"workspace\": \"read-only\""}) {
            stage.settings("{\"sandbox\": {\"filesystem\": {" + files + "}}}");
            VERIFY_REFUSED(stage.step("apply", id), "cannot be applied");
        }
        QVERIFY(stage.exists("notes.txt"));
    }

    void refusesToLoseLaterWork_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("meanwhile");
        QTest::addColumn<bool>("afterApply");
        QTest::newRow("an edit") << "echo x > notes.txt"
                                 << "echo y > notes.txt" << false;
        QTest::newRow("an edit that keeps size and time")
            << "rm notes.txt"
            << "cp -p notes.txt ~/t; printf 'ONE\\ntwo\\n' > notes.txt; touch -r ~/t notes.txt" << false;
        QTest::newRow("a mode") << "rm notes.txt"
                                << "chmod +x notes.txt" << false;
        QTest::newRow("the same new name") << "touch new"
                                           << "touch new" << false;
        QTest::newRow("a file in a doomed folder") << "rm -r src"
                                                   << "touch src/deep/new" << false;
        QTest::newRow("a folder became a link") << "touch src/deep/new"
                                                << "mv src/deep ~/out; ln -s ~/out src/deep" << false;
        QTest::newRow("a doomed file's folder too") << "rm src/deep/b.c"
                                                    << "mv src/deep ~/out; ln -s ~/out src/deep" << false;
        QTest::newRow("undo: an edit") << "echo x > notes.txt"
                                       << "echo y >> notes.txt" << true;
        QTest::newRow("undo: a file in an added folder") << "mkdir new"
                                                         << "touch new/mine" << true;
        QTest::newRow("undo: a link") << "rm src/deep/b.c"
                                      << "mv src/deep ~/out; ln -s ~/out src/deep" << true;
    }
    void refusesToLoseLaterWork()
    {
        QFETCH(QString, script);
        QFETCH(QString, meanwhile);
        QFETCH(bool, afterApply);
        Stage stage;
        const QString id = stage.idOf("touch also; " + script);
        if (afterApply)
            VERIFY_DONE(stage.step("apply", id));
        stage.shell(meanwhile);
        const QString before = stage.tree() + treeOf(stage.path("~/out"));
        VERIFY_REFUSED(stage.step(afterApply ? "undo" : "apply", id), "Nothing was changed, because");
        QCOMPARE(stage.tree() + treeOf(stage.path("~/out")), before);
    }

    void deletesNoObjectThatLaterWorkNeeds()
    {
        Stage stage;
        stage.initRepository();
        stage.shell("echo unused | git hash-object -w --stdin");
        const QString id = stage.idOf("git prune --expire=now; touch also");
        stage.shell("echo unused > app.txt; git stash -q");
        VERIFY_DONE(stage.step("apply", id));
        QCOMPARE(stage.shell("git fsck --no-dangling 2>&1; git show stash:app.txt"), "unused\n");
    }

    void replacesNoFileThatIsOpenForWriting()
    {
        Stage stage;
        const QString id = stage.idOf("echo more >> notes.txt");
        QFile log(stage.path("notes.txt"));
        QVERIFY(log.open(QIODevice::Append));
        VERIFY_REFUSED(stage.step("apply", id), "notes.txt: Another process has it open");
        log.close();
        VERIFY_DONE(stage.step("apply", id));
    }

    void anApplyIsARunLikeAnyOther()
    {
        Stage stage;
        const QString before = stage.tree();
        const QString id = stage.idOf("echo new > notes.txt; rm -r src");
        VERIFY_DONE(stage.step("apply", id));
        VERIFY_CONTAINS(stage.step("show", id).out, "-one\n-two\n+new");
        VERIFY_DONE(stage.cordon({"undo"}));
        QCOMPARE(stage.stateOf(id), "undone");
        VERIFY_DONE(stage.cordon({"redo"}));
        QCOMPARE(stage.stateOf(id), "applied");
        stage.write("notes.txt", "mine");
        VERIFY_DONE(stage.cordon({"rehearse", "undo", id, "--force"}));
        QCOMPARE(stage.tree(), before);
    }

    void noticesAnEditDuringTheRun()
    {
        Stage stage;
        QProcess &run = stage.startCordon({"rehearse", "-c", "echo x >> notes.txt; echo ready; read -r"});
        QVERIFY(waitUntil([&] { return run.canReadLine(); }));
        stage.shell("sleep 0.02; echo mine >> notes.txt"); // File times move in ticks of up to 10 ms.
        run.write("\n");
        VERIFY_CONTAINS(finish(run).out, "changed from outside");
        VERIFY_REFUSED(stage.step("apply", RehearsalStore(stage.host()).list().value(0).id), "changed from outside");
    }

    void replacesLinksWithoutFollowingThem()
    {
        Stage stage;
        stage.write("~/out/file", "outside");
        stage.shell("ln -s ~/out folder; ln -s ~/out/file file; ln ~/out/file hard");
        const QString before = stage.tree();
        const QString outside = treeOf(stage.path("~/out"));
        const QString id = stage.idOf("rm folder file; mkdir folder; echo x | tee folder/file file hard; "
                                      "rm -r src; ln -s ~/out src");
        VERIFY_DONE(stage.step("apply", id));
        QCOMPARE(stage.read("folder/file") + stage.read("file") + stage.read("hard"), "x\nx\nx\n");
        QCOMPARE(treeOf(stage.path("~/out")), outside);
        VERIFY_DONE(stage.step("undo", id));
        QCOMPARE(treeOf(stage.path("~/out")), outside);
        QCOMPARE(stage.tree(), before);
    }

    void buildToolsSeeBothStepsAsChanges()
    {
        Stage stage;
        stage.shell("touch -d 2001-01-01 notes.txt");
        const QString id = stage.idOf("echo 2 > notes.txt; touch -d 2002-02-02 dated");
        // As if built on the host at the moment of the rehearsal's last write.
        stage.shell("touch -r $(ls -t " + stage.storeOf(id) + "/new/* | head -1) built; sleep 0.05");
        VERIFY_DONE(stage.step("apply", id));
        QCOMPARE(stage.shell("find notes.txt dated -newer built; date -r dated +%F"), "notes.txt\n2002-02-02\n");
        VERIFY_DONE(stage.step("undo", id));
        QCOMPARE(stage.shell("find notes.txt -newer built"), "notes.txt\n");
    }

    void handlesLargeFilesAndLongPaths()
    {
        Stage stage;
        stage.shell("truncate -s 20M large");
        const QString before = stage.tree();
        const QString id = stage.idOf("echo end >> large; n=$(printf 'n%.0s' {1..200}); "
                                      "for i in {1..30}; do mkdir $n; cd $n; done; echo bottom > file");
        VERIFY_CONTAINS(stage.step("show", id).out, "too large");
        VERIFY_DONE(stage.step("apply", id));
        QCOMPARE(stage.shell("tail -c 4 large; find . -name file -execdir cat {} +"), "end\nbottom\n");
        VERIFY_DONE(stage.step("undo", id));
        QCOMPARE(stage.tree(), before);
    }

    void isAPersonsStep()
    {
        Stage stage;
        const QString id = stage.idOf("rm notes.txt");
        const QString apply = builtProgram("cordon") + " rehearse apply " + id;
        stage.settings("{}");
        QCOMPARE(stringAt(stage.cordon({"check", "--json", "-c", "cordon rehearse apply " + id}).json(), "decision"),
                 "ask");
        stage.settings("{\"guard\": {\"mode\": \"off\"}}");
        VERIFY_REFUSED(stage.cordon({"run", "-c", apply}), "inside the sandbox");
        VERIFY_REFUSED(stage.cordon({"run", "-c", "env -u CORDON_SANDBOX " + apply}), "no rehearsal");
        stage.shell("cd ~/.local/share/cordon; rm -r audit; touch audit");
        VERIFY_REFUSED(stage.step("apply", id), "could not be recorded");
        QVERIFY(stage.exists("notes.txt"));
    }

    void discardsAndRefusesBadIds()
    {
        Stage stage;
        const QString id = stage.idOf("rm notes.txt");
        for (const QString &bad : {QString(".."), QString(), "../rehearsals/" + id})
            VERIFY_REFUSED(stage.step("discard", bad), "no rehearsal");
        QCOMPARE(stage.cordon({"rehearse", "apply"}).status, 2);
        stage.shell("sed -i 's/\"v\":1/\"v\":2/' " + stage.storeOf(id) + "/changes.json");
        VERIFY_REFUSED(stage.step("apply", id), "newer Cordon");
        QCOMPARE(stringAt(stage.cordon({"rehearse", "discard", id, "--json"}).json(), "state"), "discarded");
        QVERIFY(!stage.exists(stage.storeOf(id)) && stage.exists("notes.txt"));
    }

    void keepsToItsLimits()
    {
        Stage stage;
        QStringList ids;
        for (int number = 0; number < 5; ++number)
            ids << stage.idOf(QString("head -c 1000 /dev/zero > file%1").arg(number));
        VERIFY_DONE(stage.step("apply", ids[2]));
        VERIFY_OK(RehearsalStore(stage.host()).load(ids[0])->setState(Rehearsal::State::Applying));
        for (int number = 0; number < 5; ++number)
            stage.shell(QString("touch -d '%1 days ago' %2/*.json")
                            .arg(number < 2 ? 8 : 6 - number)
                            .arg(stage.storeOf(ids[number])));
        const auto keptUnder = [&](const RehearsalLimits &limits) {
            RehearsalStore(stage.host(), limits).sweep();
            QString kept;
            for (int number = 0; number < 5; ++number)
                kept += stage.exists(stage.storeOf(ids[number])) ? QString::number(number) : QString();
            return kept;
        };
        QCOMPARE(keptUnder({}), "0234");
        QCOMPARE(keptUnder({.count = 2}), "024");
        QCOMPARE(keptUnder({.totalBytes = 10}), "04");
    }
};

CORDON_TEST(ApplyTest)

} // namespace cordon::test

#include "apply_test.moc"
