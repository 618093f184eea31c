#include "core/base/files.h"
#include "tests/changes/actor.h"

#include <QFile>
#include <sys/stat.h>

namespace cordon::test {

class RecorderTest : public QObject {
    Q_OBJECT

    static struct stat statusOf(const World &world, const QString &name)
    {
        struct stat status {};
        ::lstat(QFile::encodeName(world.path(name)), &status);
        return status;
    }

private slots:
    void storesNothingUntilSomethingChanges()
    {
        const Stage stage;
        Actor actor(stage);
        const ChangeRecorder::Mark mark = actor.recorder.mark();
        QVERIFY(!actor.recorder.settle());
        QCOMPARE(actor.finish(), "");
        VERIFY_OK(actor.recorder.takeBack(mark));
        QVERIFY(!stage.exists("~/.local"));
    }

    void copiesNeitherWhatItMadeNorWhatItRenamed()
    {
        const Stage stage;
        const QString before = stage.tree();
        Actor actor(stage);
        QVERIFY(actor.write("made", "1") && !actor.recorder.settle() && actor.write("made", "2") &&
                actor.remove("made"));
        QVERIFY(actor.move("src", "lib") && actor.move("notes.txt", "lib/deep/notes"));
        actor.finish();
        QCOMPARE(copiesIn(stage), 0);
        QCOMPARE(changesOf(stage),
                 QStringList({"added lib", "added lib/deep/notes", "deleted notes.txt", "deleted src"}));
        stage.write("lib/mine", "goes along");
        QCOMPARE(troubleOf(undoIn(stage)), "");
        QVERIFY(QFile::remove(stage.path("src/mine")));
        QCOMPARE(stage.tree(), before);
        QCOMPARE(copiesIn(stage), 0);
    }

    void linksOnlyWhereThatIsATrueCopy()
    {
        const Stage stage;
        stage.shell("ln src/a.c ~/other-name");
        const QString before = stage.tree();
        const QByteArray inode = QByteArray::number(quint64(statusOf(stage, "src/deep/b.c").st_ino));
        QFile log(stage.path("notes.txt"));
        QVERIFY(log.open(QIODevice::Append));
        Actor actor(stage);
        QVERIFY(actor.remove("notes.txt") && actor.remove("src/a.c") && actor.remove("src/deep/b.c"));
        actor.finish();
        QCOMPARE(stage.shell("find ~/.local -inum " + inode + " | wc -l"), "1\n");
        QVERIFY(log.write("later") > 0 && log.flush());
        stage.shell("echo later >> ~/other-name");
        QCOMPARE(troubleOf(undoIn(stage)), "");
        QCOMPARE(stage.tree(), before);
        QCOMPARE(stage.shell("find . ~/other-name -type f -links +1"), "");
    }

    void leavesNoLinkOnAFileThatStays_data()
    {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("the call fails") << false;
        QTest::newRow("the run is killed first") << true;
    }
    void leavesNoLinkOnAFileThatStays()
    {
        QFETCH(bool, isKilled);
        const Stage stage;
        {
            Actor actor(stage);
            const struct stat status = statusOf(stage, "notes.txt");
            VERIFY_OK(actor.recorder.before(ChangeRecorder::Act::Remove, actor.path("notes.txt"), &status));
            if (!isKilled)
                actor.recorder.after(false);
        }
        QCOMPARE(changesOf(stage), QStringList());
        QCOMPARE(statusOf(stage, "notes.txt").st_nlink, 1U);
    }

    void isPrivateUnderAnyUmask()
    {
        const Stage stage;
        Actor actor(stage);
        const mode_t usual = ::umask(0777);
        const bool isWritten = actor.write("notes.txt", "new") && actor.write("src/a.c", "new");
        actor.finish();
        ::umask(usual);
        QVERIFY(isWritten);
        QCOMPARE(stage.shell("find ~/.local -printf '%y %m\\n' | sort -u"), "d 700\nf 600\n");
    }

    void noticesOtherWritersDuringTheRun()
    {
        const Stage stage;
        Actor actor(stage);
        QVERIFY(actor.write("notes.txt", "run") && actor.write("src/a.c", "run") && actor.write("made", "run"));
        QVERIFY(!actor.recorder.settle());
        stage.shell("echo mine | tee -a notes.txt src/a.c made");
        QVERIFY(actor.write("src/a.c", "run again") && actor.move("made", "moved"));
        actor.finish();
        const QString trouble = troubleOf(undoIn(stage));
        for (const char *name : {"notes.txt: It has changed", "src/a.c: It has changed", "moved: It has changed"})
            VERIFY_CONTAINS(trouble, name);
    }

    void waitsForAFileToBeClosed()
    {
        const Stage stage;
        Actor actor(stage);
        QVERIFY(actor.write("log", "1"));
        QFile log(stage.path("log"));
        QVERIFY(log.open(QIODevice::Append));
        QVERIFY(actor.recorder.settle());
        log.write("2");
        log.close();
        QVERIFY(waitUntil([&] { return !actor.recorder.settle(); }));
        actor.finish();
        QCOMPARE(troubleOf(undoIn(stage)), "");
        QVERIFY(!stage.exists("log"));
    }

    void anEditBetweenTwoRunsIsAConflictOnlyIfTheFirstChangedTheFile()
    {
        const Stage stage;
        Actor first(stage);
        QVERIFY(first.write("notes.txt", "", true) && first.write("src/a.c", "first"));
        first.finish();
        stage.shell("echo mine | tee notes.txt src/a.c");
        Actor second(stage);
        QVERIFY(second.write("notes.txt", "second") && second.write("src/a.c", "second"));
        second.finish();
        const ChangeSelection session{.workspace = stage.workspace, .session = "s"};
        const UndoOutcome forced = undoChanges(stage.host(), {}, session, {}, {.isForced = true});
        QCOMPARE(troubleOf(forced), "src/a.c: It has changed meanwhile.");
        QCOMPARE(stage.read("notes.txt") + stage.read("src/a.c"), "mine\nint  a ;\n");
    }

    void copiesForMarksGoWithTheRun()
    {
        const Stage stage;
        {
            Actor actor(stage);
            for (int number = 0; number < 50; ++number)
                QVERIFY(actor.recorder.mark() > number && actor.write("notes.txt", "more", true));
            actor.finish();
        }
        QCOMPARE(copiesIn(stage), 1);
        QCOMPARE(troubleOf(undoIn(stage)), "");
        QCOMPARE(stage.read("notes.txt"), "one\ntwo\n");
    }

    void keepsNoCopyOfALargeFileThatWasOnlyOpened()
    {
        const Stage stage;
        stage.shell("truncate -s 20M database");
        const QString before = stage.tree();
        Actor reader(stage);
        QVERIFY(reader.write("database", "", true));
        reader.finish();
        QCOMPARE(copiesIn(stage), 0);
        for (const char *row : {"1", "2"}) {
            Actor writer(stage);
            QVERIFY(writer.write("database", row, true));
            writer.finish();
        }
        QCOMPARE(troubleOf(undoIn(stage)), "");
        QCOMPARE(troubleOf(undoChanges(stage.host(), {}, {.workspace = stage.workspace, .session = "s"}, {}, {})), "");
        QCOMPARE(stage.tree(), before);
    }

    void refusesAFileTooLargeToSaveUntilThatIsAllowed()
    {
        const Stage stage;
        stage.shell("truncate -s 2G huge");
        Actor earlier(stage);
        QVERIFY(earlier.remove("src/a.c"));
        earlier.finish();
        Actor actor(stage, "s", {}, 1);
        QVERIFY(actor.remove("notes.txt") && !actor.write("huge", "") && !actor.remove("huge"));
        VERIFY_CONTAINS(actor.refusal, "/huge: A copy would not fit into the 1 GiB");
        actor.recorder.allowUnsaved();
        QVERIFY(actor.write("huge", "small"));
        VERIFY_CONTAINS(actor.finish(), "cannot be undone. The first is to huge.");

        QVERIFY(!reportChanges(stage.host(), {stage.workspace})->isComplete());
        VERIFY_CONTAINS(troubleOf(undoIn(stage)), "huge: No copy of its old content was kept.\nNothing was changed");
        QVERIFY(!undoIn(stage, {}, {.isForced = true}).error);
        QCOMPARE(stage.read("huge") + stage.read("notes.txt"), "smallone\ntwo\n");
        QCOMPARE(troubleOf(undoIn(stage)), "");
        QVERIFY(stage.exists("src/a.c"));
    }
};

CORDON_TEST(RecorderTest)

} // namespace cordon::test

#include "recorder_test.moc"
