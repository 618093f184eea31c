#include "core/changes/edits.h"
#include "core/changes/restore/forget.h"
#include "tests/changes/actor.h"

namespace cordon::test {

class StoreTest : public QObject {
    Q_OBJECT

    static QString removing(const World &world, const QByteArray &name, int maxGigabytes = 5)
    {
        Actor actor(world, "s", {}, maxGigabytes);
        if (!actor.remove(name))
            QTest::qFail(qPrintable(actor.refusal), __FILE__, __LINE__);
        actor.finish();
        return actor.id;
    }
    static QString folderOf(const QString &run) { return "~/.local/share/cordon/changes/*/*+" + run + "+*"; }
    static EditCall callOf(const World &world, const QString &id)
    {
        return {"s", id, world.workspace, "claude", "Write"};
    }

private slots:
    void theOldestGoFirst()
    {
        const Stage stage;
        stage.shell("truncate -s 400M a b c");
        const QStringList runs{removing(stage, "a", 1), removing(stage, "b", 1), removing(stage, "c", 1)};
        VERIFY_CONTAINS(changesOf(stage, runs[0]).join(u' '), "No changes are stored");
        QCOMPARE(changesOf(stage, runs[1]), QStringList{"deleted b"});
        QCOMPARE(ChangeStore(stage.host()).size() >> 20, 800);
        const Result<ChangeReport> session =
            reportChanges(stage.host(), {.workspace = stage.workspace, .session = "s"});
        QCOMPARE(session->gaps, QList{olderChangesAreGone()});
    }

    void oldDaysExpire()
    {
        const Stage stage;
        const ChangeStore store(stage.host());
        for (const int days : {16, 13}) {
            const qint64 then = nanosecondsNow() - std::chrono::nanoseconds(std::chrono::days(days)).count();
            ChangeRecord record{.author = {QString::number(days), "s", stage.workspace}, .started = then};
            VERIFY_OK(store.create(record).close(record, ChangeRecord::Phase::Finished, then));
        }
        const QString run = removing(stage, "notes.txt");
        store.tidy();
        QCOMPARE(idsOf(ChangeHistory::of(store, stage.workspace)->records()), QStringList({"13", run}));
    }

    void damageIsNamedAndChangesNothing_data()
    {
        QTest::addColumn<QString>("harm");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, const char *harm, const char *said) {
            QTest::newRow(name) << harm << said;
        };
        row("a cut journal", "truncate -s -3 journal", "are damaged");
        row("a changed journal", "sed -i s/notes/nodes/ journal", "are damaged");
        row("no header", "echo junk > journal", "are damaged");
        row("no journal", "rm journal", "are damaged");
        row("a changed copy", "printf X | dd of=1 conv=notrunc status=none", "notes.txt: Its saved copy is damaged");
        row("a cut link", "truncate -s 1 2", "src/a.c: Its saved copy is damaged");
        row("a missing copy", "rm 1", "notes.txt: No copy");
    }
    void damageIsNamedAndChangesNothing()
    {
        QFETCH(QString, harm);
        QFETCH(QString, said);
        const Stage stage;
        removing(stage, "src/deep/b.c");
        Actor actor(stage);
        QVERIFY(actor.write("notes.txt", "new") && actor.remove("src/a.c"));
        actor.finish();
        stage.shell("cd " + folderOf(actor.id) + "; " + harm);
        const QString before = stage.tree();
        VERIFY_CONTAINS(troubleOf(undoIn(stage)), said);
        QCOMPARE(stage.tree(), before);

        // Force does what it can, and clears the way to the earlier run.
        QVERIFY(!undoIn(stage, {}, {.isForced = true}).error);
        QVERIFY(stage.read("notes.txt") == "new" || stage.read("notes.txt") == "one\ntwo\n");
        QCOMPARE(troubleOf(undoIn(stage)), "");
        QVERIFY(stage.exists("src/deep/b.c"));
    }

    void aNewerFormatIsNeitherUsedNorRemoved()
    {
        const Stage stage;
        const QString run = removing(stage, "notes.txt");
        stage.shell("cd " + folderOf(run) + "; printf '\\2' | dd of=journal bs=1 seek=15 conv=notrunc status=none");
        const UndoOutcome forced = undoIn(stage, {}, {.isForced = true});
        QVERIFY(forced.error && troubleOf(forced).contains("A newer version"));
        QVERIFY(!ChangeStore(stage.host()).shrinkTo(0));
        QCOMPARE(copiesIn(stage), 1);
    }

    void aSaveDuringAnUndoCostsOnlyThatFile()
    {
        const Stage stage;
        Actor actor(stage);
        QVERIFY(actor.write("notes.txt", "run") && actor.write("src/a.c", "run"));
        actor.finish();
        const auto save = [&] {
            stage.write("notes.txt", "mine");
            return Result<>();
        };
        VERIFY_CONTAINS(troubleOf(undoIn(stage, {}, {.starting = save})),
                        "notes.txt: It has changed meanwhile.\nAll was put back but");
        QCOMPARE(stage.read("notes.txt") + stage.read("src/a.c"), "mineint  a ;\n");
        QCOMPARE(troubleOf(undoIn(stage, {}, {.isForced = true})), "notes.txt: It has changed meanwhile.");
        QCOMPARE(stage.read("notes.txt"), "one\ntwo\n");
    }

    void forgettingFollowsRenamesAndUndos()
    {
        const Stage stage;
        stage.write("src/.env", "KEY=dummy-secret");
        Actor actor(stage);
        QVERIFY(actor.move("src", "lib") && actor.write("lib/.env", "KEY=dummy-secret-2") && actor.remove("notes.txt"));
        actor.finish();
        QCOMPARE(troubleOf(undoIn(stage)), "");
        QCOMPARE(forgetCopies(stage.host(), stage.path("src/.env").toUtf8()).valueOr(-1), 2);
        QCOMPARE(stage.shell("grep -rl dummy-secret ~/.local | wc -l"), "0\n");
        QCOMPARE(copiesIn(stage), 1);
        VERIFY_CONTAINS(dumpJson(stage.auditRecords()), "forget");
    }

    void anEditIsRecordedByTwoCalls()
    {
        const Stage stage;
        const QString before = stage.tree();
        const QStringList paths{stage.path("notes.txt"), stage.path("src/a.c"), stage.path("new/er/file"),
                                stage.path("unused")};
        VERIFY_OK(saveBeforeEdit(stage.host(), {}, callOf(stage, "t1"), paths));
        stage.shell("echo edit > notes.txt; rm src/a.c; mkdir -p new/er; echo edit > new/er/file");
        VERIFY_OK(recordEdit(stage.host(), {}, callOf(stage, "t1")));
        VERIFY_OK(recordEdit(stage.host(), {}, callOf(stage, "unknown")));
        QCOMPARE(changesOf(stage), QStringList({"added new", "added new/er", "added new/er/file", "changed notes.txt",
                                                "deleted src/a.c"}));
        stage.write("notes.txt", "mine");
        VERIFY_CONTAINS(troubleOf(undoIn(stage)), "notes.txt: It has changed");
        stage.write("notes.txt", "edit\n");
        QCOMPARE(troubleOf(undoIn(stage)), "");
        QCOMPARE(stage.tree(), before);
    }

    void editsWithNoSecondCallAreUndoneOneByOne()
    {
        const Stage stage;
        for (const char *text : {"1", "2", "3"}) {
            VERIFY_OK(saveBeforeEdit(stage.host(), {}, callOf(stage, text), {stage.path("notes.txt")}));
            if (*text == '2') // Somebody looks while the agent waits for consent.
                QCOMPARE(changesOf(stage), QStringList{"changed notes.txt"});
            stage.write("notes.txt", text);
        }
        for (const char *text : {"2", "1", "one\ntwo\n"}) {
            QCOMPARE(troubleOf(undoIn(stage)), "");
            QCOMPARE(stage.read("notes.txt"), text);
        }
    }

    void aLateWriteIsNotTakenForAnUnreportedEdit()
    {
        const Stage stage;
        const Result<QString> id = saveBeforeEdit(stage.host(), {}, callOf(stage, "t1"), {stage.path("notes.txt")});
        VERIFY_OK(id);
        stage.shell("touch -d '11 minutes ago' " + folderOf(*id) + "/journal; echo mine > notes.txt");
        VERIFY_CONTAINS(troubleOf(undoIn(stage)), "notes.txt: It has changed");
    }
};

CORDON_TEST(StoreTest)

} // namespace cordon::test

#include "store_test.moc"
