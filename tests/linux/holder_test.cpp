#include "core/base/child_setup.h"
#include "core/session/holder_files.h"
#include "platform/linux/holder.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QFile>
#include <poll.h>

using namespace cordon;
using namespace cordon::test;

namespace {

// A tmpfs stands in for an overlay, which an older bubblewrap cannot mount.
HolderRequest holderRequestIn(const World &world, const QString &session = {}, const QString &folder = "shared")
{
    world.shell("mkdir -p " + folder);
    return {world.host(),
            {"/usr/bin/bwrap", builtProgram("cordon-init")},
            world.workspace,
            {"--tmpfs", world.path(folder)},
            session};
}

QByteArray runInside(const Holder &holder, const World &world, const QString &script)
{
    QProcess process;
    setChildSetup(process, [&holder] {
        if (!holder.enter())
            ::_exit(1);
    });
    process.start("/usr/bin/bwrap",
                  {"--unshare-user", "--dev-bind", "/", "/", "--chdir", world.workspace, "/bin/sh", "-c", script});
    return finish(process).all();
}

bool hasHungUp(const Holder &holder)
{
    pollfd hangUp{holder.socket(), 0, 0};
    return ::poll(&hangUp, 1, 0) > 0;
}

} // namespace

class HolderTest : public QObject {
    Q_OBJECT

private slots:
    void runsAndSessionsShareTheWorkspacesMounts()
    {
        World world;
        world.environment.insert("XDG_DATA_HOME", world.root + u'/' + QString(150, u'd'));
        {
            const Result<Holder> first = Holder::join(holderRequestIn(world));
            QVERIFY(first);
            QCOMPARE(runInside(*first, world, "echo kept > shared/file"), "");
        }
        QVERIFY(!world.exists("shared/file"));
        for (const QString session : {"", "s1"}) {
            const Result<Holder> later = Holder::join(holderRequestIn(world, session));
            QVERIFY(later);
            QCOMPARE(later->overlayOptions(), holderRequestIn(world).overlayOptions);
            QCOMPARE(runInside(*later, world, "cat shared/file"), "kept\n");
        }
    }

    void eachSessionHasNamespacesOfItsOwn()
    {
        const World world;
        const QString script = "readlink /proc/self/ns/net /proc/self/ns/pid /proc/self/ns/ipc";
        const auto namespacesOf = [&](const QString &session) {
            const Result<Holder> holder = Holder::join(holderRequestIn(world, session));
            return holder ? runInside(*holder, world, script).trimmed().split('\n') : QByteArrayList();
        };
        const QByteArrayList first = namespacesOf("s1");
        QCOMPARE(first.size(), 3);
        QCOMPARE(namespacesOf("s1"), first);
        const QByteArray others = namespacesOf("s2").join() + world.shell(script);
        for (const QByteArray &name : first)
            QVERIFY2(!others.contains(name), name);
    }

    void otherOptionsWaitUntilItIsUnused()
    {
        const World world;
        const HolderRequest changed = holderRequestIn(world, {}, "other");
        {
            const Result<Holder> first = Holder::join(holderRequestIn(world));
            const Result<Holder> second = Holder::join(changed);
            QVERIFY(first && second);
            QCOMPARE(second->overlayOptions(), first->overlayOptions());
        }
        const Result<Holder> third = Holder::join(changed);
        QVERIFY(third);
        QCOMPARE(third->overlayOptions(), changed.overlayOptions);
    }

    void endsWithItsSocketAndTakesItsSessionsAlong()
    {
        const World world;
        const Result<Holder> session = Holder::join(holderRequestIn(world, "s1"));
        QVERIFY(session && !hasHungUp(*session));
        QVERIFY(QFile::remove(workspaceHolderSocket(world.host(), world.workspace)));
        QVERIFY(waitUntil([&] { return hasHungUp(*session); }));
    }

    void failedStartSaysWhy()
    {
        const World world;
        HolderRequest request = holderRequestIn(world);
        request.overlayOptions = {"--bind", world.path("missing"), world.path("shared")};
        const Result<Holder> holder = Holder::join(request);
        QVERIFY(!holder);
        QVERIFY2(holder.error().message().english().contains("missing"),
                 qPrintable(holder.error().message().english()));
    }
};

CORDON_TEST(HolderTest)
#include "holder_test.moc"
