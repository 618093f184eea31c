#include "core/base/json.h"
#include "tests/support/box.h"

namespace cordon::test {

class CacheCommandTest : public QObject {
    Q_OBJECT

    static QStringList ownersIn(const Json &items)
    {
        QStringList owners;
        for (const Json &item : items)
            owners << stringAt(item, "kind") + u' ' + stringAt(item, "workspace").section(u'/', -1) +
                          stringAt(item, "session");
        owners.sort();
        return owners;
    }

    static void runIn(const Box &box, const QString &name)
    {
        box.shell("mkdir ~/" + name);
        box.works("cd; mkdir -p .a/b $TMPDIR/b; touch .a/b/c; chmod 500 .a/b",
                  {"--workspace", box.path("~/" + name), "--session", name});
    }

private slots:
    void pruningKeepsWhatIsStillWanted()
    {
        const Box box;
        for (const char *name : {"fresh", "gone", "old"})
            runIn(box, name);
        box.write("~/.cache/cordon/packages/app-1/npm/a", "x");
        box.shell(
            "rm -r ~/gone; cd ~/.cache/cordon; touch -d '31 days ago' homes/old-*/skeleton $(grep -lx old tmp/*.lock)");
        QCOMPARE(ownersIn(box.cordon({"cache", "prune", "--json"}).json()["removed"]),
                 (QStringList{"layer gone", "layer old", "leftover ", "temporary old"}));
        const Json left = box.cordon({"cache", "--json"}).json()["items"];
        QCOMPARE(ownersIn(left), (QStringList{"layer fresh", "temporary fresh", "temporary gone"}));
        QVERIFY(integerAt(left[0], "bytes") > 0);
        VERIFY_CONTAINS(box.cordon({"cache", "list"}).out, "~/fresh");
    }

    void aRunStartsThePruningOnceADay()
    {
        const Box box;
        runIn(box, "gone");
        box.shell("rm -r ~/gone; touch -d '2 days ago' ~/.cache/cordon/pruned");
        box.works("true");
        QVERIFY(waitUntil([&] {
            return box.shell("cd ~/.cache/cordon; shopt -s nullglob; printf %s homes/gone-* trash/*").isEmpty();
        }));
    }

    void resetEmptiesOneLayerButNotWhileItIsUsed()
    {
        Box box;
        runIn(box, "other");
        box.works("cd; mkdir .tool");
        QProcess &server = box.startPaused("test -d ~/.tool");
        const Finished refused = box.cordon({"cache", "reset"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "A running command uses");
        QCOMPARE(Box::proceed(server).status, 0);
        QVERIFY(waitUntil([&] { return box.cordon({"cache", "reset"}).status == 0; }));
        box.works("test ! -e ~/.tool");
        box.works("test -e ~/.a", {"--session", "other", "--workspace", box.path("~/other")});
        QVERIFY(waitUntil([&] { return box.cordon({"cache", "reset", "--all"}).status == 0; }));
        QCOMPARE(box.cordon({"cache"}).out, "The cache is empty.\n");
    }

    void badUsageIsRefused()
    {
        const World world;
        QCOMPARE(world.cordon({"cache", "clear"}).status, 2);
        QCOMPARE(world.cordon({"cache", "prune", "--all"}).status, 2);
    }
};

CORDON_TEST(CacheCommandTest)

} // namespace cordon::test

#include "cache_command_test.moc"
