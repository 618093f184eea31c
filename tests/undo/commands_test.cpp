#include "tests/rehearsal/stage.h"
#include "tests/support/box.h"

#include <QFile>
#include <QTemporaryDir>

namespace cordon::test {

class CommandsTest : public QObject {
    Q_OBJECT

    static QString latestRun(const Box &box) { return box.cordon({"changes", "--json"}).json()["runs"][0]["id"]; }

private slots:
    void listsAndDiffsEvenAfterLaterRuns()
    {
        const Box box;
        QCOMPARE(box.cordon({"changes"}).out, "There are no changes to show.\n");
        box.shell("mkdir lib; touch lib/a old");
        box.works("echo two > app.txt; rm old; mv lib src; printf x > $'\\xff\\e[2J\\n'; chmod 600 src/a");
        const QString run = latestRun(box);
        box.works("rm app.txt");
        const Finished shown = box.cordon({"changes", run.left(8), "--diff"});
        for (const char *part : {"-one\n+two", "deleted  old", "moved to src", "\\xff\\x1b[2J\\n", "mode 0600",
                                 "Added: 2. Changed: 2. Deleted: 2.", "cannot be undone"})
            VERIFY_CONTAINS(shown.out, part);
        VERIFY_LACKS(box.cordon({"changes", run}).out, "+two");
        VERIFY_REFUSED(box.cordon({"changes", "nosuch"}), "No changes are stored");
        QCOMPARE(box.cordon({"changes", run, "--session", "s"}).status, 2);
    }

    void masksSecretsForAnAgent()
    {
        const Box box;
        box.write(".env", "API_KEY=dummy-old-value-123\n");
        box.works("cp .env copy; echo API_KEY=dummy-new-value-456 > .env");
        VERIFY_CONTAINS(box.cordon({"changes", "--diff"}).out, "dummy-old-value-123");
        for (const char *form : {"--diff", "--json"}) {
            const QByteArray shown = box.cordon({"changes", form, "--agent", "claude"}).out;
            VERIFY_CONTAINS(shown, "cordon-masked:API_KEY");
            VERIFY_LACKS(shown, "-value-");
        }
    }

    void walksBackPastNoiseAndForwardAgain()
    {
        const Box box;
        box.shell("echo node_modules > .git/info/exclude; mkdir node_modules; touch -d 2001-01-01 app.txt");
        box.works("echo 2 > app.txt");
        box.works("echo 3 > app.txt");
        box.works("git status > /dev/null; touch app.txt node_modules/x; rm $(mktemp -p .)");
        for (const char *text : {"2\n", "one\n"}) {
            VERIFY_DONE(box.cordon({"undo"}));
            QCOMPARE(box.read("app.txt"), text);
        }
        QCOMPARE(box.shell("find app.txt -mmin -60"), "app.txt\n");
        VERIFY_REFUSED(box.cordon({"undo"}), "nothing to undo");
        for (const char *text : {"2\n", "3\n"}) {
            VERIFY_DONE(box.cordon({"redo"}));
            QCOMPARE(box.read("app.txt"), text);
        }
        VERIFY_REFUSED(box.cordon({"redo"}), "no undo to take back");
        QCOMPARE(box.cordon({"audit", "list", "--event", "undo"}).out.count("redo"), 2);
    }

    void takesOnlyWhatIsNamed()
    {
        const Box box;
        box.works("touch first", {"--session", "a"});
        box.works("true", {"--session", "a"});
        const QString quiet = box.cordon({"sessions", "show", "a", "--json"}).json()["runs"][1]["id"];
        box.works("mkdir sub; touch sub/x sub/y; rm app.txt", {"--session", "a"});
        box.works("touch parallel", {"--session", "b"});
        box.works("touch last", {"--session", "a"});
        const Json dry = box.cordon({"undo", "--since", quiet, "--dry-run", "--json"}).json();
        QVERIFY(dry["changes"].size() == 5 && dry["id"].is_null() && box.exists("last"));
        VERIFY_DONE(box.cordon({"undo", "--path", "app.txt", "--path", "sub/../sub/x"}));
        QCOMPARE(box.shell("echo * sub/*"), "app.txt first last parallel sub sub/y\n");
        VERIFY_DONE(box.cordon({"undo", "--since", quiet}));
        QCOMPARE(box.shell("echo *"), "app.txt first parallel\n");
        VERIFY_DONE(box.call("env", {"-C", "/", builtProgram("cordon"), "undo", "--session", "a"}));
        QCOMPARE(box.shell("echo *"), "app.txt parallel\n");
    }

    void forceSavesWhatItReplacesAndKeepsWhatItNeedNotTouch()
    {
        const Box box;
        box.works("echo run > app.txt; mkdir new; touch new/run");
        box.shell("echo mine | tee app.txt new/mine");
        const QByteArray before = box.tree();
        const Finished refused = box.cordon({"undo", "--json"});
        QVERIFY(refused.status == 1 && refused.json()["conflicts"].size() == 2 && box.tree() == before);
        VERIFY_DONE(box.cordon({"undo", "--force"}));
        QCOMPARE(box.shell("cat app.txt; ls new"), "one\nmine\n");
        VERIFY_DONE(box.cordon({"redo"}));
        QCOMPARE(box.tree(), before);
    }

    void neverWritesThroughALink()
    {
        const Box box;
        box.write("src/file", "old");
        box.works("rm src/file");
        box.shell("mv src ~/out; ln -s ~/out src");
        VERIFY_REFUSED(box.cordon({"undo", "--force"}), "src: This folder has been removed or replaced");
        QVERIFY(!box.exists("~/out/file"));
    }

    void reachesIntoReadOnlyFolders()
    {
        const Box box;
        box.shell("mkdir -p old/in; echo 1 > old/in/f; mkfifo old/pipe; chmod -R a-w old");
        const QByteArray before = box.tree();
        box.works("chmod -R u+w old; rm -r old; mkdir -p new/in; echo 2 > new/in/f; chmod 0 new/in/f new/in new");
        for (const char *step : {"undo", "redo", "undo"})
            VERIFY_DONE(box.cordon({step}));
        QCOMPARE(box.tree(), before);
        box.shell("chmod -R u+w old");
    }

    void scratchNeverBlocksAndTheRestOfTmpComesBack()
    {
        const Box box;
        const QTemporaryDir shared("/tmp/cordon-test-XXXXXX");
        box.write(shared.filePath("kept"), "kept");
        box.works("rm app.txt; cd " + shared.path() + "; rm kept; echo 1 > scratch");
        box.works("echo 1 > " + shared.filePath("more"));
        box.write(shared.filePath("scratch"), "mine");
        VERIFY_DONE(box.cordon({"undo"}));
        QCOMPARE(box.shell("cat app.txt " + shared.path() + "/*"), "one\nkept1\nmine");
    }

    void stopsTheRunFirst()
    {
        Box box;
        const QString id =
            box.run("rm app.txt; exec > log; while :; do echo x; sleep 0.05; done", {"--background"}).out.trimmed();
        QVERIFY(waitUntil([&] { return !box.read("log").isEmpty(); }));
        VERIFY_DONE(box.cordon({"undo", "--dry-run"}));
        VERIFY_CONTAINS(box.cordon({"ps"}).out, id);
        VERIFY_CONTAINS(box.cordon({"undo"}).err, "Stopped run " + id);
        QCOMPARE(box.shell("ls"), "app.txt\n");
    }

    void undoesAKilledRun()
    {
        Box box;
        const QByteArray before = box.tree();
        QProcess &run =
            box.startCordon({"run", "-c", "rm app.txt; mkdir new; exec 3> new/open; echo 1 >&3; echo up; sleep 600"});
        QVERIFY(waitUntil([&] { return run.canReadLine(); }));
        run.kill();
        finish(run);
        QVERIFY(waitUntil([&] { return box.cordon({"undo", "--dry-run"}).status == 0; }));
        VERIFY_DONE(box.cordon({"undo"}));
        QCOMPARE(box.tree(), before);
    }

    void leavesADatabaseInUseAlone()
    {
        Box box;
        const QString open = "import os, sqlite3\nc = sqlite3.connect('dev.db', isolation_level=None)\n";
        box.shell(Box::python(open + "c.executescript('pragma journal_mode=wal; create table t(a)')"));
        box.works(Box::python(open + "c.execute('alter table t add b')\nc.close()"));
        QProcess &server = box.start(
            "python3", {"-uc", open + "c.execute('insert into t values(1, 2)')\nprint()\ninput()\nos._exit(0)"});
        QVERIFY(waitUntil([&] { return server.canReadLine(); }));
        VERIFY_REFUSED(box.cordon({"undo"}), "dev.db: Another process has it open");
        server.write("\n");
        finish(server);
        VERIFY_REFUSED(box.cordon({"undo"}), "dev.db-wal: It ");
        VERIFY_DONE(box.cordon({"undo", "--force"}));
        QCOMPARE(box.shell(Box::python(open + "print(len(c.execute('select * from t').description))")), "1\n");
    }

    void tellsAnAgentOnlyOfWorkThatIsReallyLost_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("named");
        const auto row = [](const char *name, const char *script, const char *named) {
            QTest::newRow(name) << script << named;
        };
        row("an untracked file", "rm notes", "notes");
        row("an emptied one", "echo > notes", "notes");
        row("uncommitted changes", "git checkout -q wip", "wip");
        row("a committed file", "rm app.txt", "");
        row("an addition", "echo more >> notes", "");
        row("a rename", "mv notes other", "");
        row("a stash", "git stash -qu", "");
        row("the session's own file", "rm own", "");
    }
    void tellsAnAgentOnlyOfWorkThatIsReallyLost()
    {
        QFETCH(QString, script);
        QFETCH(QString, named);
        const Box box;
        box.shell("echo 1 > wip; git add wip; git commit -qm wip; echo 2 > wip; echo mine > notes");
        const QStringList agent{"--agent", "claude", "--session", "s"};
        box.works("echo 1 > own", agent);
        const QByteArray said = box.run(script, agent).err;
        if (named.isEmpty())
            QCOMPARE(said, "");
        else
            QVERIFY2(said.contains(": " + named.toUtf8() + ". ") &&
                         said.contains("cordon undo " + latestRun(box).toUtf8()) && said.count('\n') == 1,
                     said);
        box.works("rm -f notes wip"); // A person's run stays silent.
    }

    void isAPersonsStepAndIsRecorded()
    {
        const Box box;
        box.works("rm app.txt");
        VERIFY_REFUSED(box.run(builtProgram("cordon") + " undo"), "inside the sandbox");
        VERIFY_LACKS(box.attempt("grep -r one ~/.local/share/cordon/changes"), ":one");
        box.shell("cd ~/.local/share/cordon; mv audit away; touch audit");
        VERIFY_REFUSED(box.cordon({"undo"}), "could not be recorded");
        box.shell("cd ~/.local/share/cordon; rm audit; echo { > ~/.config/cordon/settings.json");
        VERIFY_DONE(box.cordon({"undo"}));
        QCOMPARE(integerAt(box.cordon({"undo", "forget", "app.txt", "--json"}).json(), "removed"), 1);
    }
};

CORDON_TEST(CommandsTest)

} // namespace cordon::test

#include "commands_test.moc"
