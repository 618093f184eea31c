#include "tests/support/box.h"

#include <sys/syscall.h>

namespace cordon::test {

class HostCachesTest : public QObject {
    Q_OBJECT

private slots:
    void theyShowThroughAndAreNeverWritten()
    {
        Box box;
        for (const char *name : {"kept", "changed", "removed"})
            box.write(QString("~/.m2/repository/a/") + name, "host\n");
        box.works("cd; cd .m2/repository/a; echo own >> changed; rm removed; echo own > new");
        const QByteArray inside = "changed:host\nchanged:own\nkept:host\nnew:own\n";
        const QString list = "cd; cd .m2/repository/a; grep . *";
        QCOMPARE(box.works(list), inside);
        QCOMPARE(box.cordonWithout(SYS_landlock_create_ruleset, ENOSYS, {"run", "-c", list}).out, inside);
        QCOMPARE(box.cordonWithout(SYS_move_mount, ENOSYS, {"run", "-c", list}).out, inside);
        QCOMPARE(box.cordon({"rehearse", "--json", "-c", list + "; rm kept"}).json()["stdout"].get<std::string>(),
                 inside.toStdString());
        QCOMPARE(box.works(list), inside);

        const QByteArray outside = "changed:host\nkept:host\nremoved:host\n";
        QCOMPARE(box.shell(list), outside);
        QVERIFY(waitUntil([&] { return box.cordon({"cache", "reset"}).status == 0; }));
        QCOMPARE(box.works(list), outside);
    }

    void whatTheHostAddsShowsInTheNextCommand()
    {
        Box box;
        box.write("~/go/pkg/mod/a", "");
        QProcess &server = box.startPaused("true");
        box.works("test ! -e ~/go/pkg/mod/b");
        box.write("~/go/pkg/mod/b", "1");
        box.write("~/.cargo/registry/c", "2");
        QCOMPARE(box.works("cat ~/go/pkg/mod/b"), "1");
        Box::proceed(server);
        // A whole new cache has to wait until the holder is free.
        QVERIFY(waitUntil([&] { return box.run("cat ~/.cargo/registry/c").out == "2"; }));
    }

    void parallelRunsShareFilesAndLocks()
    {
        Box box;
        box.write("~/.cargo/registry/count", "0\n");
        QList<QProcess *> runs;
        const QString count = "cd; cd .cargo/registry; for n in {1..10}; do "
                              "flock lock sh -c 'echo $(($(cat count) + 1)) > next; mv next count'; done";
        for (int run = 0; run < 6; ++run)
            runs << &box.startCordon({"run", "--session", QString::number(run % 2), "-c", count});
        for (QProcess *run : std::as_const(runs))
            QCOMPARE(finish(*run).all(), "");
        QCOMPARE(box.works("cat ~/.cargo/registry/count"), "60\n");
    }

    void npmGetsTheTarballsButNotTheIndex()
    {
        const Box box;
        box.write("~/.npm/_cacache/content-v2/a", "tarball\n");
        box.write("~/.npm/_cacache/index-v5/a", "index\n");
        box.write("~/.npm/_logs/a", canary);
        QCOMPARE(box.works("grep -rh . ~/.npm"), "tarball\n");
    }

    void withoutOverlaysOnlyDownloadsShow()
    {
        Box box;
        const QString old =
            box.write(box.root + "/old/bwrap",
                      "#!/bin/sh\ncase \"$*\" in *--overlay*) echo 'bwrap: Unknown option' >&2; exit 1; esac\nexec " +
                          box.shell("command -v bwrap").trimmed() + " \"$@\"\n",
                      0755);
        box.configure("\"bwrapPath\": \"" + old.toUtf8() + '"');
        box.write("~/.cargo/registry/a", "crate");
        box.write("~/.cache/ms-playwright/a", "browser");
        const Finished first =
            box.run("cd; cat .cargo/registry/a .cache/ms-playwright/a; printf own > .cargo/registry/a");
        QCOMPARE(first.out, "browser");
        VERIFY_CONTAINS(first.err, "package caches do not show");
        QCOMPARE(box.works("cat ~/.cargo/registry/a"), "own");
    }
};

CORDON_TEST(HostCachesTest)

} // namespace cordon::test

#include "host_caches_test.moc"
