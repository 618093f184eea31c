#include "tests/lab/sandboxed.h"
#include "tests/support/approver.h"

namespace cordon::test {

class PortQuestionsTest : public QObject {
    Q_OBJECT

    static void greet(Stream &client) { client.send("hello\n", patience()); }

    // Below the range that the kernel hands out.
    static int freeFixedPort()
    {
        int port = 20'000 + static_cast<int>(QCoreApplication::applicationPid() % 10'000);
        while (isListening(port))
            ++port;
        return port;
    }

private slots:
    void theHostsPortIsAskedAboutOnceAndNamesItsProgram()
    {
        const Server server(greet);
        const NetworkWorld world;
        const Approver person(world, AnswerScope::Project);
        const QString fetch = server.at("cat </dev/tcp/127.0.0.1/PORT & cat </dev/tcp/127.0.0.1/PORT; wait");
        QCOMPARE(world.run(fetch).out, "hello\nhello\n");
        QCOMPARE(world.run(fetch + "; curl -s localhost:1").out, "hello\nhello\n");
        QCOMPARE(person.asked.size(), 1);
        QCOMPARE(person.asked.first().kind, QuestionKind::Port);
        VERIFY_CONTAINS(person.asked.first().act.english().toUtf8(), "test-network");
    }

    void aRefusalHoldsForTheRunAndAStrictListAsksNothing()
    {
        const Server server(greet);
        const NetworkWorld world;
        const Approver person(world, AnswerScope::Deny);
        const QString fetch = server.at("cat </dev/tcp/127.0.0.1/PORT; cat </dev/tcp/127.0.0.1/PORT");
        VERIFY_CONTAINS(world.run(fetch).err, "Refused by the user");
        world.configure(R"({"strictAllowlist": true})");
        VERIFY_CONTAINS(world.run(fetch).err, "allowLocalPorts");
        QCOMPARE(person.asked.size(), 1);
        QCOMPARE(server.connections(), 0);
    }

    void theHostReachesALastingServerAfterOneAnswer()
    {
        NetworkWorld world;
        world.write("page", "served");
        const int port = freeFixedPort();
        const Approver person(world, AnswerScope::Once);
        world.startCordon({"run", "-c", QString("python3 -m http.server -b 127.0.0.1 %1").arg(port)});
        QVERIFY(waitUntil([&] { return isListening(port); }));
        QCOMPARE(world.call("curl", {"-s", "--noproxy", "*", QString("localhost:%1/page").arg(port)}).out, "served");
        QCOMPARE(person.asked.size(), 1);
        QCOMPARE(person.asked.first().port, port);
    }

    void aContainerDaemonIsGrantedForASessionAtMost()
    {
        NetworkWorld world;
        world.write("~/.docker/run/keep", "");
        const QString socket = world.path("~/.docker/run/docker.sock");
        world.start("ssh-agent", {"-D", "-a", socket});
        QVERIFY(waitUntil([&] { return world.exists(socket); }));
        // The status of ssh-add is 1 for an agent without keys, and 2 for none.
        const QString connect = "SSH_AUTH_SOCK=" + socket + " ssh-add -l";
        QCOMPARE(world.run(connect).status, 2);
        const Approver person(world, AnswerScope::Once);
        QCOMPARE(world.run(connect).status, 1);
        QCOMPARE(person.asked.size(), 1);
        QCOMPARE(person.asked.first().answers(), QList({AnswerScope::Once, AnswerScope::Session, AnswerScope::Deny}));
        VERIFY_CONTAINS(person.asked.first().risk.english().toUtf8(), "whole machine");
    }
};

CORDON_TEST(PortQuestionsTest)

} // namespace cordon::test

#include "port_questions_test.moc"
