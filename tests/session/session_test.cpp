#include "core/base/paths.h"
#include "core/session/session.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QSet>
#include <future>

namespace cordon::test {

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void idsGetSafeDistinctNames()
    {
        QCOMPARE(sessionFileName("s1"), "s1");
        QCOMPARE(sessionFileName("0b9e4c1a-77f2-4d0e-9c55-1f6f3b1f2a10"), "0b9e4c1a-77f2-4d0e-9c55-1f6f3b1f2a10");
        const QStringList ids{"s1",
                              "S1",
                              ".",
                              "..",
                              "../s1",
                              "a/b",
                              "a_b",
                              "a b",
                              "a\nb",
                              "-rf",
                              "/",
                              "сеанс",
                              "сессия",
                              QString(300, u'x'),
                              QString(301, u'x'),
                              QString(QChar(0)),
                              sessionFileName("a/b")};
        const World world;
        QSet<QString> names;
        for (const QString &id : ids) {
            const QString name = sessionFileName(id);
            QVERIFY2(!name.contains(u'/') && !name.startsWith(u'.') && name.toUtf8().size() < 200, qPrintable(name));
            names << name;
            const Result<Session> session = Session::open(world.host(), id, world.workspace);
            VERIFY_OK(session);
            QVERIFY(session->isNew());
        }
        QCOMPARE(names.size(), ids.size());
        QCOMPARE(Session::active(world.host()).size(), ids.size());
    }

    void firstCallPinsTheWorkspace()
    {
        const World world;
        const Error none{Message::verbatim("no workspace here")};
        VERIFY_CONTAINS(Session::open(world.host(), "s1", none).error().text(), "no workspace here");
        QVERIFY(Session::open(world.host(), "s1", world.workspace)->isNew());
        for (const Result<QString> &later : {Result<QString>(world.home), Result<QString>(none)}) {
            const Result<Session> session = Session::open(world.host(), "s1", later);
            VERIFY_OK(session);
            QCOMPARE(session->workspace(), world.workspace);
            QVERIFY(!session->isNew());
        }
    }

    void racingCallsAgree()
    {
        const World world;
        const Host host = world.host();
        world.shell("mkdir {0..7}");
        std::vector<std::future<std::pair<Session, bool>>> calls;
        calls.reserve(8);
        for (int index = 0; index < 8; ++index) {
            calls.push_back(std::async(std::launch::async, [&, folder = world.path(QString::number(index))] {
                const Session session = *Session::open(host, "s1", folder);
                return std::pair(session, session.isFirstTime("warning"));
            }));
        }
        QSet<QString> pinned;
        int created = 0;
        int warned = 0;
        for (auto &call : calls) {
            const auto [session, wasFirst] = call.get();
            pinned << session.workspace();
            created += session.isNew();
            warned += wasFirst;
        }
        QCOMPARE(pinned.size(), 1);
        QCOMPARE(created, 1);
        QCOMPARE(warned, 1);
    }

    void defaultSessionBelongsToItsWorkspace()
    {
        const World world;
        const Session here = *Session::open(world.host(), {}, world.workspace);
        const Session there = *Session::open(world.host(), {}, world.home);
        QVERIFY(here.id() != there.id());
        QCOMPARE(there.workspace(), world.home);
        QVERIFY(here.isFirstTime("a") && here.isFirstTime("b") && there.isFirstTime("a") && !here.isFirstTime("a"));
    }

    void aLinkCannotMoveThePinnedWorkspace()
    {
        const World world;
        world.shell("mkdir project");
        VERIFY_OK(Session::open(world.host(), "s1", world.path("project")));
        world.shell("rmdir project && ln -s ~ project");
        VERIFY_CONTAINS(Session::open(world.host(), "s1", world.home).error().text(), "is gone");
    }

    void unreadablePinIsKept()
    {
        const World world;
        for (const QByteArray content : {"{\"v\":1,\"work", R"({"v":2,"workspace":"/"})"}) {
            const QString file = world.write(world.host().dataFolder + "/sessions/s1/session.json", content);
            QCOMPARE(Session::open(world.host(), "s1", world.workspace).error().file, file);
            QCOMPARE(world.read(file), content);
        }
    }

    void idlenessEndsGrants_data()
    {
        QTest::addColumn<QString>("lastActive");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("within the limit") << "11 hours ago" << true;
        QTest::newRow("past the limit") << "13 hours ago" << false;
        QTest::newRow("clock set back") << "2 days" << false;
    }

    void idlenessEndsGrants()
    {
        QFETCH(QString, lastActive);
        QFETCH(bool, isKept);
        const World world;
        const Session session = *Session::open(world.host(), "s1", world.workspace);
        world.write(session.grantsFile(), "{}");
        world.shell(QString("touch -d '%1' %2/session.json").arg(lastActive, parentOf(session.grantsFile())));
        QCOMPARE(Session::active(world.host()).size(), isKept ? 1 : 0);
        QCOMPARE(Session::open(world.host(), "s1", world.home)->workspace(), world.workspace);
        QCOMPARE(world.exists(session.grantsFile()), isKept);
        QVERIFY(!session.isIdle());
    }

    void oldSessionsAreSwept()
    {
        const World world;
        const QString folder = world.host().dataFolder + "/sessions";
        for (const char *id : {"old", "longLived"})
            VERIFY_OK(Session::open(world.host(), id, world.workspace));
        world.shell("cd " + folder + " && touch -d '40 days ago' .swept old old/session.json longLived");
        VERIFY_OK(Session::open(world.host(), "new", world.workspace));
        QCOMPARE(world.shell("ls " + folder), "longLived\nnew\n");
    }
};

CORDON_TEST(SessionTest)

} // namespace cordon::test

#include "session_test.moc"
