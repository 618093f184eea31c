#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/home/layer.h"
#include "tests/rehearsal/stage.h"

#include <QTcpServer>

namespace cordon::test {

class RehearseTest : public QObject {
    Q_OBJECT

private slots:
    void changesNothingReal_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("inWorktree");
        for (const bool worktree : {false, true}) {
            const char *place = worktree ? "a worktree" : "a clone";
            QTest::addRow("removal in %s", place) << "rm -rf src"
                                                  << "deleted src/deep/b.c" << worktree;
            QTest::addRow("formatter in %s", place) << "find src -name '*.c' | xargs sed -i 's/  */ /g; s/ ;/;/'"
                                                    << "changed src/a.c" << worktree;
            QTest::addRow("commit in %s", place) << "echo more >> notes.txt; git commit -qam rehearsed; git gc -q"
                                                 << "changed notes.txt" << worktree;
        }
    }
    void changesNothingReal()
    {
        QFETCH(QString, script);
        QFETCH(QString, change);
        QFETCH(bool, inWorktree);
        Stage stage;
        stage.initRepository();
        stage.write("~/.claude/settings.json", "{}");
        stage.shell("git add -A; git commit -q --allow-empty -m all; git worktree add -q ../other");
        if (inWorktree)
            stage.workspace = stage.path("~/other");
        const QTemporaryDir shared("/tmp/cordon-test-XXXXXX");
        stage.write(shared.filePath("kept"), "kept");
        VERIFY_DONE(stage.cordon({"run", "-c", "ls"}));
        stage.write(HomeLayer::of(stage.host(), stage.workspace).placeOf(stage.path("~/.cache/kept")), "cached");
        const auto everything = [&] {
            return treeOf(stage.path("~/work")) + treeOf(stage.path("~/other")) + treeOf(stage.path("~/.cache")) +
                   treeOf(shared.path());
        };
        const QString before = everything();

        const QString scribble = "; for d in ~/.cache " + shared.path() +
                                 "; do cat $d/kept; rm $d/kept; echo x > $d/new; done; echo x > $TMPDIR/new";
        const Json report = stage.rehearse("set -e; " + script + scribble);
        QCOMPARE(stringAt(report, "stderr"), "");
        QCOMPARE(stringAt(report, "stdout"), "cachedkept");
        VERIFY_CONTAINS(changesIn(report).join(u'\n'), change);
        QVERIFY(boolAt(report, "applicable"));
        QCOMPARE(everything(), before);
    }

    void makesNoFileOrCacheMeanwhile()
    {
        Stage stage;
        stage.initRepository();
        const QString before = stage.tree();
        QProcess &run = stage.startCordon({"rehearse", "-c", "touch ~/.cache/x && echo ready; read -r"});
        QVERIFY(waitUntil([&] { return run.canReadLine(); }));
        QCOMPARE(run.readLine(), "ready\n");
        QCOMPARE(stage.tree(), before);
        QVERIFY(!stage.exists("~/.cache"));

        run.kill();
        finish(run);
        QVERIFY(waitUntil([&] {
            return stage.cordon({"rehearse", "list"}).status == 0 &&
                   listFolder(stage.storeOf("")).valueOr({}).size() == 1;
        }));
        QCOMPARE(stage.tree(), before);
    }

    void mountsNothingOfTheHostWritable()
    {
        Stage stage;
        stage.write("~/data/old", "old");
        stage.write("~/single", "old");
        stage.settings(
            "{\"sandbox\": {\"enabled\": false, \"filesystem\": {\"allowWrite\": [\"~/data\", \"~/single\", \".\"]}}}");
        const Json report =
            stage.rehearse("rm ~/data/old notes.txt; echo x > ~/single; "
                           "awk '$4 ~ /^rw/ && $2 !~ /^.(dev|proc)/ {print $3}' /proc/mounts | sort -u");
        QCOMPARE(stringAt(report, "stdout"), "overlay\n");
        QCOMPARE(changesIn(report), QStringList{"deleted notes.txt"});
        QCOMPARE(stringsAt(report, "elsewhere"), QStringList{stage.path("~/data/old")});
        VERIFY_DONE(stage.step("apply", stringAt(report, "id")));
        QCOMPARE(stage.read("~/data/old") + stage.read("~/single"), "oldold");
    }

    void worksWhereverTheWorkspaceLies()
    {
        Stage stage;
        const QTemporaryDir shared("/tmp/cordon-test-XXXXXX");
        stage.environment.insert("HOME", shared.path());
        for (const QString &workspace : {shared.filePath("a b,c:d"), shared.path()}) {
            stage.write(workspace + "/old", "old");
            const Json report =
                stage.rehearse("mv old new; rm " + stage.path("notes.txt"),
                               {"--workspace", workspace, "--folder", workspace, "--add-dir", stage.workspace});
            QCOMPARE(changesIn(report),
                     (QStringList{"added new", "deleted old", "deleted " + stage.path("notes.txt")}));
            QVERIFY(stage.exists(workspace + "/old") && stage.exists("notes.txt"));
            VERIFY_DONE(stage.step("apply", stringAt(report, "id")));
            QVERIFY(stage.exists(workspace + "/new") && !stage.exists("notes.txt"));
            VERIFY_DONE(stage.step("undo", stringAt(report, "id")));
        }
    }

    void printsOutputStatusAndDiffs()
    {
        Stage stage;
        stage.settings("{}");
        const QString script =
            "echo out; echo err >&2; sed -i s/two/2/ notes.txt; chmod +x src/a.c; touch src/deep/b.c; "
            "ln -s notes.txt $'odd\\e[8m\\xff'; exit 3";
        const Finished run = stage.cordon({"rehearse", "-c", script});
        QCOMPARE(run.status, 3);
        QVERIFY(run.out.startsWith("out\n"));
        QCOMPARE(run.err, "err\n");
        for (const char *part : {"+++ notes.txt", "-two\n+2\n", "mode 0644 → file, mode 0755", "odd\\x1b[8m\\xff",
                                 "link to notes.txt", "exit status 3", "Added: 1. Changed: 2. Deleted: 0."})
            VERIFY_CONTAINS(run.out, part);
        VERIFY_LACKS(run.out, "b.c");

        const Json report = stage.rehearse(script);
        QCOMPARE(stringAt(report, "stdout") + stringAt(report, "stderr"), "out\nerr\n");
        QCOMPARE(stringsAt(report["changes"][0], "diff"), (QStringList{"@@ -1,2 +1,2 @@", " one", "-two", "+2"}));
        QCOMPARE(stage.cordon({"rehearse", "list", "--json"}).json()["rehearsals"].size(), 2U);
        const Json flood = stage.rehearse("head -c 5000000 /dev/zero | tr '\\0' x; echo end");
        QVERIFY(boolAt(flood, "outputTruncated") && stringAt(flood, "stdout").endsWith("xend\n"));
    }

    void reachesNothingAndSaysWhatItTried()
    {
        Stage stage;
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray port = QByteArray::number(server.serverPort());
        stage.settings("{\"sandbox\": {\"network\": {\"allowedDomains\": [\"localhost\"], \"allowLocalPorts\": [" +
                       port + "]}}}");
        const Json report =
            stage.rehearse("curl -s --noproxy '' http://localhost:" + port + "/; echo > /dev/tcp/127.0.0.1/" + port);
        VERIFY_CONTAINS(stringAt(report, "stdout"), "A rehearsal has no network.");
        QCOMPARE(stringsAt(report, "connections"), (QStringList{"localhost:" + port, "127.0.0.1:" + port}));
        QVERIFY(!server.hasPendingConnections());
    }

    void appliesDenyRulesAndAsksNobody()
    {
        Stage stage;
        stage.write("~/.ssh/id", "canary");
        stage.settings("{\"guard\": {\"denied_commands\": [\"touch\"], \"ask_commands\": [\"rm\"]},"
                       "\"sandbox\": {\"excludedCommands\": [\"rm\"]}}");
        for (const char *script : {"env touch x", "echo started; if"}) {
            const Finished refused = stage.cordon({"rehearse", "--json", "-c", script});
            QCOMPARE(refused.status, 126);
            QVERIFY(refused.json()["id"].is_null());
        }
        QCOMPARE(changesIn(stage.rehearse("rm notes.txt")), QStringList{"deleted notes.txt"});
        QVERIFY(stage.exists("notes.txt"));
        QCOMPARE(stringAt(stage.rehearse("echo started; cat ~/.ssh/id; cat ~/.local/share/cordon/rehearsals/*/*.json"),
                          "stdout"),
                 "started\n");
    }

    void explainsAFileThatOnlyARealRunCanWrite()
    {
        Stage stage;
        stage.write("~/single", "");
        stage.settings(R"({"sandbox": {"filesystem": {"allowWrite": ["~/single"]}}})");
        VERIFY_CONTAINS(dumpJson(stage.rehearse("echo x >> ~/single")["notes"]), "single was read-only");
    }

    void explainsAFolderRename()
    {
        Stage stage;
        stage.initRepository();
        stage.shell("git add -A");
        VERIFY_CONTAINS(stage.cordon({"rehearse", "-c", "git mv src lib"}).err, "only because of the rehearsal");
        VERIFY_LACKS(stage.cordon({"rehearse", "-c", "git mv missing lib"}).err, "only because");
    }

    void saysWhenOverlaysAreMissing_data()
    {
        QTest::addColumn<QByteArray>("version");
        QTest::addColumn<QString>("words");
        QTest::newRow("old bubblewrap") << QByteArray("0.8.0") << "bubblewrap 0.11 or newer";
        QTest::newRow("none in the kernel") << QByteArray("0.11.0") << "A rehearsal needs overlays";
    }
    void saysWhenOverlaysAreMissing()
    {
        QFETCH(QByteArray, version);
        QFETCH(QString, words);
        Stage stage;
        const QString program =
            stage.write("~/bin/bwrap",
                        "#!/bin/sh\n[ $1 = --version ] && exec echo bubblewrap " + version +
                            "\necho 'bwrap: Cannot make overlay mount: No such device' >&2; exit 1\n",
                        0755);
        stage.settings("{\"sandbox\": {\"failIfUnavailable\": false, \"bwrapPath\": \"" + program.toUtf8() + "\"}}");
        const Finished run = stage.cordon({"rehearse", "-c", "rm notes.txt"});
        QCOMPARE(run.status, 125);
        VERIFY_CONTAINS(run.err, words);
        QVERIFY(stage.exists("notes.txt"));
    }

    void namesAMountPointInTheWorkspace()
    {
        Stage stage;
        const Finished run = stage.call(
            "unshare", {"-Urm", "sh", "-c", "mount -t tmpfs none src && $0 rehearse -c ls", builtProgram("cordon")});
        QCOMPARE(run.status, 125);
        VERIFY_CONTAINS(run.err, "mount point " + stage.path("src"));
    }

    void keepsNothingPastALimit_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("words");
        QTest::newRow("size") << "truncate -s 100G huge"
                              << "limit of 1024 MiB";
        QTest::newRow("depth") << "mkdir -p $(printf 'd/%.0s' {1..1500}); chmod 0 d/d/d d"
                               << "limit of 128";
    }
    void keepsNothingPastALimit()
    {
        QFETCH(QString, script);
        QFETCH(QString, words);
        Stage stage;
        const Finished run = stage.cordon({"rehearse", "-c", script});
        QCOMPARE(run.status, 125);
        VERIFY_CONTAINS(run.err, words);
        QCOMPARE(listFolder(stage.storeOf("")).valueOr({}).size(), 1); // The store's own lock.
    }
};

CORDON_TEST(RehearseTest)

} // namespace cordon::test

#include "rehearse_test.moc"
