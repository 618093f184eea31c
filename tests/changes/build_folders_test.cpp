#include "core/changes/git_index.h"
#include "core/changes/work_trees.h"
#include "tests/changes/actor.h"

namespace cordon::test {

class BuildFoldersTest : public QObject {
    Q_OBJECT

    static void prepare(const World &world, const QString &script)
    {
        world.initRepository();
        world.shell("mkdir -p out/sub; echo data > out/sub/zz; " + script);
    }

private slots:
    void leavesOutOnlyWhatAToolMakesAgain_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isLeftOut");
        const auto row = [](const char *name, const char *script, bool isLeftOut) {
            QTest::newRow(name) << script << isLeftOut;
        };
        row("ignored and marked", "echo /out/ > .gitignore; touch out/CACHEDIR.TAG", true);
        row("it ignores itself", "echo '*' > out/.gitignore; touch out/pyvenv.cfg", true);
        row("by the user's rules", "mkdir -p ~/.config/git; echo out > ~/.config/git/ignore; touch out/CMakeCache.txt",
            true);
        row("no marker", "echo out > .gitignore", false);
        row("not ignored", "touch out/CACHEDIR.TAG", false);
        row("only the marker is ignored", "echo CMakeCache.txt > .gitignore; touch out/CMakeCache.txt", false);
        row("a tracked file in it", "git add out; echo out > .gitignore; touch out/CACHEDIR.TAG", false);
        row("a link as the marker", "echo out > .gitignore; ln -s sub/zz out/CACHEDIR.TAG", false);
        row("no repository", "rm -rf .git; echo out > .gitignore; touch out/CACHEDIR.TAG", false);
    }
    void leavesOutOnlyWhatAToolMakesAgain()
    {
        QFETCH(QString, script);
        QFETCH(bool, isLeftOut);
        const World world;
        prepare(world, script);
        Actor actor(world);
        QVERIFY(actor.removeTree("out")); // The marker goes first.
        actor.finish();
        QCOMPARE(copiesIn(world) == 0, isLeftOut);
        QCOMPARE(troubleOf(undoIn(world)), isLeftOut ? "There is nothing to undo." : "");
        QCOMPARE(world.read("out/sub/zz"), isLeftOut ? "" : "data\n");
    }

    void aRunCannotTurnDataIntoABuildFolder_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("trick");
        QTest::newRow("a marker") << "echo out > .gitignore" << 0;
        QTest::newRow("an ignore rule") << "touch out/CACHEDIR.TAG" << 1;
        QTest::newRow("an empty index") << "git add out; echo out > .gitignore; touch out/CACHEDIR.TAG; "
                                           "GIT_INDEX_FILE=empty git read-tree --empty"
                                        << 2;
        QTest::newRow("a new name") << "echo node_modules > .gitignore" << 3;
        QTest::newRow("a move inside") << "echo node_modules > .gitignore; mkdir node_modules" << 4;
    }
    void aRunCannotTurnDataIntoABuildFolder()
    {
        QFETCH(QString, script);
        QFETCH(int, trick);
        const World world;
        prepare(world, script);
        const QString before = treeOf(world.workspace);
        Actor actor(world);
        const QList<std::function<bool()>> tricks{
            [&] { return actor.write("out/CACHEDIR.TAG", "") && actor.removeTree("out"); },
            [&] { return actor.write(".gitignore", "out") && actor.removeTree("out"); },
            [&] { return actor.move("empty", ".git/index") && actor.removeTree("out"); },
            [&] { return actor.move("out", "node_modules") && actor.removeTree("node_modules"); },
            [&] { return actor.move("out/sub", "node_modules/x") && actor.removeTree("node_modules/x"); }};
        QVERIFY(tricks[trick]());
        actor.finish();
        QCOMPARE(troubleOf(undoIn(world)), "");
        QCOMPARE(treeOf(world.workspace), before);
    }

    void aNewBuildFolderIsNoise()
    {
        const World world;
        prepare(world, "echo node_modules > .gitignore");
        Actor first(world);
        QVERIFY(first.makeFolder("project") && first.write("project/a.js", "a"));
        first.finish();
        Actor build(world);
        QVERIFY(build.makeFolder("project/node_modules") && build.write("project/node_modules/b.js", "b"));
        QVERIFY(build.makeFolder("tmp") && build.write("tmp/CACHEDIR.TAG", "") && build.write("tmp/.gitignore", "*") &&
                build.move("tmp", "cache"));
        build.finish();
        const Json report = reportChanges(world.host(), {world.workspace, build.id})->toJson({});
        QCOMPARE(changesIn(report), QStringList());
        QCOMPARE(report["buildFolders"].size(), 2U);
        QCOMPARE(troubleOf(undoIn(world)), "");
        QCOMPARE(world.shell("ls"), "app.txt\ncache\nout\n");
    }

    void ignoresWhatGitIgnores()
    {
        const QStringList folders{"a", "a/b", "a/b/c", "b", "x y", "c/a", "#"};
        const QStringList patterns{"a",      "/a/",   "b",       "/b",    "a/b", "a/*",     "**/c", "a/**",
                                   "a/**/c", "*\n!a", "a\n!a/b", "[a-b]", "x?y", "x\\ y  ", "#",    "\\#",
                                   "*/",     "*.o",   "a/\r",    "**",    "!b",  "/*/a"};
        const World world;
        world.initRepository();
        for (const QString &folder : folders)
            world.write(folder + "/file", "");
        for (const QString &pattern : patterns) {
            world.write(".gitignore", pattern.toUtf8() + '\n');
            const QByteArrayList kept = world.shell("git ls-files -oz --exclude-standard").split('\0');
            WorkTrees trees(world.host(), {world.workspace});
            for (const QString &folder : folders) {
                QVERIFY2(trees.ignoresFolder(world.path(folder).toUtf8()) != kept.contains(folder.toUtf8() + "/file"),
                         qPrintable(pattern + " for " + folder));
            }
        }
    }

    void readsEveryKindOfIndex_data()
    {
        QTest::addColumn<QString>("hash");
        QTest::addColumn<int>("version");
        QTest::newRow("usual") << "sha1" << 2;
        QTest::newRow("compressed names") << "sha1" << 4;
        QTest::newRow("SHA-256") << "sha256" << 2;
    }
    void readsEveryKindOfIndex()
    {
        QFETCH(QString, hash);
        QFETCH(int, version);
        const Stage stage;
        stage.shell(QString("git init -q --object-format=%1; git add src; git add -N notes.txt; "
                            "git update-index --index-version %2")
                        .arg(hash)
                        .arg(version));
        const QByteArray content = stage.read(".git/index");
        const std::optional<GitIndex> index = GitIndex::parse(content);
        QVERIFY(index && index->count() == 3 && index->mayTrack("src/deep") && !index->mayTrack("src/de"));
        QCOMPARE(index->find("src/deep/b.c")->object.toByteArray().toHex() + '\n',
                 stage.shell("git rev-parse :src/deep/b.c"));
        stage.shell("touch -d yesterday src/a.c; git status");
        QVERIFY(stage.read(".git/index") != content);
        QCOMPARE(stagedContent(stage.read(".git/index")), stagedContent(content));
        for (qsizetype size = 0; size < content.size(); ++size)
            QVERIFY(!GitIndex::parse(content.left(size)));
    }
};

CORDON_TEST(BuildFoldersTest)

} // namespace cordon::test

#include "build_folders_test.moc"
