#include "core/git/git_ignore.h"
#include "core/sandbox/folder_cache.h"
#include "core/sandbox/globs.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QRandomGenerator>
#include <unistd.h>

namespace cordon::test {

class GlobSearchTest : public QObject {
    Q_OBJECT

    static time_t later() { return ::time(nullptr) + 60; }

    /// Waits for the file system's clock to tick, as the seconds in which a listing is not kept otherwise do.
    static void tick(const World &world)
    {
        world.shell("touch ~/then ~/now; until [ ~/now -nt ~/then ]; do touch ~/now; done");
    }

    static GlobMatches search(const World &world, const QString &written)
    {
        GlobSearch cached = GlobSearch::cached(world.host());
        cached.now = later();
        const PathPattern pattern = *PathPattern::ofSetting(written, world.home, world.workspace);
        return cached.run({{pattern, pattern.base, {}}})->first();
    }

private slots:
    void aListingIsKeptOnlyOnceItsFolderHasSettled()
    {
        const World world;
        world.shell("touch {1..1000} a.key");
        const auto entriesRead = [&](time_t now) {
            FolderCache cache(world.path("~/cache/file"), {"*.key"}, now);
            const auto items = cache.list(QFile::encodeName(world.workspace));
            cache.save();
            return items && items->size() == 1 && items->first().name == "a.key" ? cache.entriesRead() : -1;
        };
        const time_t changed = QFileInfo(world.workspace).metadataChangeTime().toSecsSinceEpoch();
        QCOMPARE(entriesRead(changed + 1), 1001);
        QCOMPARE(entriesRead(later()), 1001);
        QCOMPARE(entriesRead(later()), 0);
        world.write("~/cache/file", world.read("~/cache/file").replace("a.key", "b.key"));
        QCOMPARE(entriesRead(later()), 1001);
        world.shell("truncate -s -3 ~/cache/file");
        QCOMPARE(entriesRead(later()), 1001);
    }

    void theCacheAgreesWithFindAfterAnyChange()
    {
        const World world;
        world.shell("mkdir -p {a,b,c}/{a,b,c}/{a,b,c} filler/{1..60}");
        QRandomGenerator random(14);
        const auto folder = [&] {
            QString path = ".";
            for (int depth = random.bounded(1, 4); depth > 0; --depth)
                path += QString("/") + QChar(u'a' + random.bounded(3));
            return path;
        };
        // The first also sets the folder's time of modification back.
        const QStringList changes{"touch -r %1 ~/was; touch %1/.env; touch -r ~/was %1 # %2", "rm %1/.env # %2",
                                  "mv %1 ~/swap && { mv %2 %1; mv ~/swap %2; rm -rf ~/swap; }",
                                  "mkdir -p %1 && touch %1/.env # %2", "mv -T %1 %2"};
        for (int round = 0; round < 40; ++round) {
            tick(world);
            const QString found = QString::fromUtf8(world.shell("find \"$PWD\" -name .env | LC_ALL=C sort"));
            QCOMPARE(search(world, "**/.env").paths, found.split(u'\n', Qt::SkipEmptyParts));
            const QString first = folder();
            world.shell("(" + changes[random.bounded(int(changes.size()))].arg(first, folder()) +
                        "\n) 2>/dev/null; true");
        }
        QCOMPARE(QDir(world.host().cacheFolder + "/searches").entryList(QDir::Files).size(), 1);
    }

    void aClosedFolderIsDeniedWhole_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("written");
        for (const char *mode : {"000", "300", "600"}) {
            for (const char *written : {"**/token", "sub/*/token", "sub/deep/token", "*/deep/token"})
                QTest::addRow("%s %s", mode, written) << mode << written;
        }
    }
    void aClosedFolderIsDeniedWhole()
    {
        QFETCH(QString, mode);
        QFETCH(QString, written);
        const World world;
        const QString token = world.write("sub/deep/token", "x");
        world.shell("mkdir -p filler/{1..60}");
        tick(world);
        QCOMPARE(search(world, written).paths, QStringList{token});
        world.shell("chmod " + mode + " sub");
        const GlobMatches found = search(world, written);
        const bool canBeCovered = ::access(QFile::encodeName(token), F_OK) == 0; // As it always can by root.
        world.shell("chmod 700 sub");
        QVERIFY(found.unsearched.contains(world.path("sub")) || (canBeCovered && found.paths.contains(token)));
    }

    void aMatchThatNoRuleCanNameClosesItsFolder()
    {
        const World world;
        world.shell("mkdir -p a/$'\\xff' b/$'\\xff' && touch a/$'\\xff'/.env");
        const GlobMatches found = search(world, "**/.env");
        world.shell("rm -r a b");
        QCOMPARE(found.unsearched, QStringList{world.path("a")});
    }

    void ignoreFilesMeanWhatTheyMeanToGit()
    {
        const World world;
        world.initRepository();
        world.write(".gitignore",
                    "# a\nnode_modules/\n/vendor\n*.log \r\n!keep.log\nout/*\n!out/in\nx/**/y\n\\#z\n[ab].c\n");
        world.write("sub/.gitignore", "!*.log\ndeep/file\n");
        world.write(".git/info/exclude", "Pods\n");
        world.write("~/.config/git/ignore", ".venv\n");
        GitIgnore ignore(world.host());
        for (const QString path : {"node_modules/a",
                                   "sub/node_modules/keep.log",
                                   "b/node_modules",
                                   "vendor/a",
                                   "sub/vendor/a",
                                   "a.log",
                                   "keep.log",
                                   "sub/a.log",
                                   "out/a",
                                   "out/in/a",
                                   "x/y",
                                   "x/a/b/y/z",
                                   "sub/x/y",
                                   "#z",
                                   "a.c",
                                   "c.c",
                                   "sub/deep/file",
                                   "deep/file",
                                   "a/Pods/b",
                                   ".venv/a"}) {
            world.write(path, "");
            const bool isIgnored = world.call("git", {"check-ignore", "-q", path}).status == 0;
            QVERIFY2(ignore.ignores(world.path(path), world.workspace) == isIgnored, qPrintable(path));
        }
    }
};

CORDON_TEST(GlobSearchTest)

} // namespace cordon::test

#include "glob_search_test.moc"
