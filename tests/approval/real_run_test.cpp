#include "core/approval/channel.h"
#include "core/approval/grants.h"
#include "core/base/json.h"
#include "tests/approval/fixture.h"
#include "tests/support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace cordon::test {

class RealRunTest : public QObject {
    Q_OBJECT

    static constexpr const char *askAboutEverything = R"({"guard": {"allowed_commands": []}})";

    // "DECISION by DECIDER" for each record of this event, sorted.
    static QString decisions(const World &world, const QString &event = "command", const QString &workspace = {})
    {
        QStringList found;
        for (const Json &record : world.auditRecords()) {
            if (stringAt(record, "event") == event &&
                (workspace.isEmpty() || stringAt(record, "workspace") == workspace))
                found << stringAt(record, "decision") + " by " + stringAt(record, "decidedBy");
        }
        found.sort();
        return found.join(", ");
    }

private slots:
    void everyWaitingRunGetsItsOwnOutcome()
    {
        World world;
        world.settings(askAboutEverything);
        world.shell("mkdir approved denied killed late");
        const auto runIn = [&](const QString &folder, const QStringList &options = {}) -> QProcess & {
            world.workspace = world.home + "/work/" + folder;
            return world.startCordon(QStringList{"run", "-c", "touch ran"} + options);
        };
        OnTerminal watch(world, {"approvals", "watch"});
        QVERIFY(watch.shows("Watching"));
        QProcess &approved = runIn("approved");
        QProcess &denied = runIn("denied");
        QProcess &killed = runIn("killed");
        for (QProcess *run : {&approved, &denied, &killed})
            QVERIFY(waitUntil([&] { return run->readAllStandardError().contains("Waiting"); }));

        watch.process.kill(); // Its socket stays behind.
        finish(watch.process);
        ApprovalQueue queue(world.host(), DecidedBy::Window);
        VERIFY_OK(queue.start());
        QVERIFY(waitForCount(queue, 3));
        killed.kill();
        QVERIFY(waitForCount(queue, 2));

        const QString hurried = world.write("~/hurried.json", R"({"approvals": {"timeoutSeconds": 1}})");
        const Finished timedOut = finish(runIn("late", {"--settings", hurried}));
        QCOMPARE(timedOut.status, 126);
        VERIFY_CONTAINS(timedOut.err, "cordon approvals watch");
        QVERIFY(waitForCount(queue, 2));
        for (const WaitingRequest &waiting : QList(queue.waiting())) {
            const bool allows = waiting.request.workspace.endsWith("approved");
            VERIFY_OK(queue.answer(waiting.id,
                                   allows ? ApprovalAnswer{AnswerScope::Once} : ApprovalAnswer{.note = "not today"}));
        }
        QCOMPARE(finish(approved).status, 0);
        const Finished refused = finish(denied);
        QCOMPARE(refused.status, 126);
        VERIFY_CONTAINS(refused.err, "not today");

        QCOMPARE(world.shell("cd ~/work && ls */ran"), "approved/ran\n");
        QCOMPARE(decisions(world, "command", world.path("~/work/approved")), "allow by window");
        QCOMPARE(decisions(world, "command", world.path("~/work/denied")), "deny by window");
        QCOMPARE(decisions(world, "command", world.path("~/work/late")), "deny by timeout");
        QCOMPARE(decisions(world, "command", world.path("~/work/killed")), "deny by withdrawn");
        QCOMPARE(world.cordon({"audit", "verify"}).status, 0);
    }

    void grantsHoldUntilTheyAreRevoked_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<int>("statusInAnotherSession");
        QTest::addColumn<QString>("recorded");
        QTest::newRow("session") << QByteArray("s") << 126
                                 << "allow by grant, allow by terminal, deny by nobody, deny by nobody, deny by nobody";
        QTest::newRow("always") << QByteArray("a") << 0
                                << "allow by rule, allow by rule, allow by terminal, deny by nobody, deny by nobody";
    }

    void grantsHoldUntilTheyAreRevoked()
    {
        QFETCH(QByteArray, key);
        World world;
        world.settings(askAboutEverything);
        const auto touch = [](const QString &session) {
            return QStringList{"run", "--session", session, "-c", "touch ran"};
        };
        OnTerminal watch(world, {"approvals", "watch"});
        QVERIFY(watch.shows("Watching"));
        QProcess &first = world.startCordon(touch("s1"));
        QVERIFY(watch.choose(key));
        if (key == "a") {
            QVERIFY(watch.shows("go back:"));
            watch.type("\n");
        }
        QCOMPARE(finish(first).status, 0);
        watch.type("\x03");
        finish(watch.process);

        QCOMPARE(world.cordon(touch("s1")).status, 0);
        QTEST(world.cordon(touch("s2")).status, "statusInAnotherSession");
        QCOMPARE(world.cordon(touch("s1") << "--unsandboxed").status, 126);
        QCOMPARE(world.cordon({"approvals", "revoke", listGrants(world.host())->value(0).id}).status, 0);
        QCOMPARE(world.cordon(touch("s1")).status, 126);
        QTEST(decisions(world), "recorded");
    }

    void aTypedRunAsksOnItsTerminalAndKeepsItsInput()
    {
        const World world;
        world.settings(askAboutEverything);
        OnTerminal denied(world, {"run", "-c", "cat > got"}, "y\n");
        denied.type("y\n");
        QVERIFY(denied.choose("n"));
        QCOMPARE(finish(denied.process).status, 126);
        QVERIFY(!world.exists("got"));

        OnTerminal allowed(world, {"run", "-c", "cat > got"}, "n\n");
        QVERIFY(allowed.choose("y"));
        QCOMPARE(finish(allowed.process).status, 0);
        QCOMPARE(world.read("got"), "n\n");
        QCOMPARE(decisions(world), "allow by terminal, deny by terminal");
    }

    void askingLeavesTheCommandsSignalsAlone()
    {
        World world;
        world.settings(askAboutEverything);
        ApprovalQueue queue(world.host(), DecidedBy::Window);
        VERIFY_OK(queue.start());
        connect(&queue, &ApprovalQueue::added, [&](quint64 id) { VERIFY_OK(queue.answer(id, {AnswerScope::Once})); });
        const QStringList run{"--default-signal", builtProgram("cordon"), "run", "-c",
                              "yes | head -1; echo ${PIPESTATUS[0]}"};
        QCOMPARE(world.call("/usr/bin/env", run).out, "y\n141\n");
        QCOMPARE(world.call("/usr/bin/env", run + QStringList{"--unsandboxed"}).out, "y\n141\n");
    }

    void interruptingTheQuestionRunsNothing()
    {
        const World world;
        world.settings(askAboutEverything);
        OnTerminal run(world, {"run", "-c", "touch ran"});
        QVERIFY(run.shows("press Enter:"));
        run.type("\x03");
        QVERIFY(finish(run.process).status != 0);
        QVERIFY(!world.exists("ran"));
    }

    void anAgentsRunNeverAsksOnTheTerminal()
    {
        const World world;
        world.settings(askAboutEverything);
        OnTerminal run(world, {"run", "--agent", "claude", "-c", "touch ran"});
        QVERIFY(run.shows("nobody to ask"));
        QCOMPARE(finish(run.process).status, 126);
        VERIFY_LACKS(run.screen, "press Enter");
    }

    void aHostIsAskedAboutWhileTheCommandRuns()
    {
        World world;
        world.settings(R"({"guard": {"mode": "off"}})");
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, [&] {
            QTcpSocket *client = server.nextPendingConnection();
            connect(client, &QTcpSocket::readyRead, [client] {
                client->write("HTTP/1.0 200 OK\r\n\r\nserved");
                client->disconnectFromHost();
            });
        });
        const QString destination = "127.0.0.1:" + QString::number(server.serverPort());
        const QStringList fetch{"run", "--session", "s1", "-c", "curl -sS --noproxy '' " + destination};
        ApprovalQueue queue(world.host(), DecidedBy::Window);
        VERIFY_OK(queue.start());
        QProcess &first = world.startCordon(fetch);
        QVERIFY(waitForCount(queue, 1));
        const WaitingRequest waiting = queue.waiting().first();
        QCOMPARE(waiting.request.destination(), destination);
        VERIFY_OK(queue.answer(waiting.id, {AnswerScope::Session, waiting.request.proposedRules}));
        QCOMPARE(finish(first).out, "served");
        QCOMPARE(world.cordon(fetch).out, "served");
        QCOMPARE(decisions(world, "network"), "allow by grant, allow by window");
    }

    void aSandboxedCommandIsKeptFromTheQueue_data()
    {
        QTest::addColumn<QByteArray>("sandbox");
        QTest::newRow("by default") << QByteArray("{}");
        QTest::newRow("all sockets allowed") << QByteArray(R"({"network": {"allowAllUnixSockets": true}})");
        QTest::newRow("named in the settings") << QByteArray(R"({
            "network": {"allowUnixSockets": ["~/.local/share/cordon/approvals/socket"]},
            "filesystem": {"allowRead": ["~/.local/share/cordon/approvals"], "allowWrite": ["~/.local"]}})");
    }

    void aSandboxedCommandIsKeptFromTheQueue()
    {
        QFETCH(QByteArray, sandbox);
        const World world;
        world.settings(R"({"guard": {"mode": "off"}, "sandbox": )" + sandbox + '}');
        ApprovalQueue queue(world.host(), DecidedBy::Window);
        VERIFY_OK(queue.start());
        const QString folder = approvalFolder(world.host());
        const QString probe =
            "perl -MIO::Socket::UNIX -e 'print IO::Socket::UNIX->new(shift) ? qq(reached) : qq(kept out)' " + folder +
            "/socket";
        QCOMPARE(world.shell(probe), "reached");

        // To answer for itself it would have to take the socket's place, or write a grant.
        const Finished result =
            world.cordon({"run", "--session", "s1", "-c",
                          probe + QString("; rm %1/socket && echo removed; mv %1/../../cordon ~/.local/x && echo moved;"
                                          "echo {} > %1/../sessions/s1/grants.json && echo granted; true")
                                      .arg(folder)});
        QVERIFY2(result.out == "kept out", result.all());
        QCOMPARE(world.shell(probe), "reached");
    }
};

CORDON_TEST(RealRunTest)

} // namespace cordon::test

#include "real_run_test.moc"
