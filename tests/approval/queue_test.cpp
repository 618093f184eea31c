#include "core/approval/channel.h"
#include "core/approval/wording.h"
#include "core/base/json.h"
#include "tests/approval/fixture.h"
#include "tests/support/suite.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <fcntl.h>

namespace cordon::test {

class QueueTest : public QObject {
    Q_OBJECT

private slots:
    void requestAndAnswerArriveWhole_data()
    {
        QTest::addColumn<QString>("dataFolder");
        QTest::newRow("short path") << "data";
        QTest::newRow("too long for a socket address") << QString(200, u'd');
    }

    void requestAndAnswerArriveWhole()
    {
        QFETCH(QString, dataFolder);
        World world;
        world.environment.insert("XDG_DATA_HOME", world.root + u'/' + dataFolder);
        Asking asking(world);
        asking.settings.guard.allowedCommands << Entry{"echo"};
        ApprovalRequest request = asking.about("echo '🙂" + QString(100'000, u'x') + "' && terraform apply");
        request.agent = "claude";
        request.judgeReason = Message::verbatim("unsure");
        request.trustWithdrawn = true;
        QCOMPARE(request.segments.size(), 1);
        QCOMPARE(request.textOf(request.segments.first()), "terraform apply");

        ApprovalQueue queue(asking.host, DecidedBy::Window);
        VERIFY_OK(queue.start());
        QCOMPARE(world.shell("cd " + approvalFolder(asking.host) + " && stat -c %a . socket"), "700\n600\n");
        const Waiter waiter(asking.host, request);
        QVERIFY(waitForCount(queue, 1));
        QVERIFY(queue.waiting().first().request == request);
        VERIFY_CONTAINS(waiter.notices.value(0), "Waiting up to");
        VERIFY_OK(queue.answer(queue.waiting().first().id, {.note = "use plan"}));
        QCOMPARE(waiter.outcome(), "deny by window");
        VERIFY_CONTAINS(refusalMessage(request, *waiter.answer).text(), "use plan");
    }

    void withNobodyToAskItSaysHowToApprove()
    {
        const World world;
        const Asking asking(world);
        const Waiter waiter(asking.host, asking.aboutHost("example.test"));
        QCOMPARE(waiter.outcome(), "deny by nobody");
        QVERIFY(waiter.notices.isEmpty());
        const QString refusal = refusalMessage(waiter.requester.request(), *waiter.answer).text();
        VERIFY_CONTAINS(refusal, "cordon approvals watch");
        VERIFY_CONTAINS(refusal, "cordon config add sandbox.network.allowedDomains example.test");
    }

    void cancellingWithdraws()
    {
        const World world;
        const Asking asking(world);
        ApprovalQueue queue(asking.host, DecidedBy::Window);
        VERIFY_OK(queue.start());
        Waiter waiter(asking.host, asking.about("deploy"));
        QVERIFY(waitForCount(queue, 1));
        const quint64 id = queue.waiting().first().id;
        waiter.requester.cancel();
        QVERIFY(waitForCount(queue, 0));
        QVERIFY(!queue.answer(id, {AnswerScope::Once}));
        QVERIFY(!waiter.answer && world.auditRecords().empty());
    }

    void aPausedRequestOutlastsItsDeadline()
    {
        const World world;
        Asking asking(world);
        asking.settings.approvals.timeoutSeconds = 2;
        ApprovalQueue queue(asking.host, DecidedBy::Window);
        VERIFY_OK(queue.start());
        connect(&queue, &ApprovalQueue::added, [&](quint64 id) { queue.setPaused(id, id == 1); });
        const Waiter paused(asking.host, asking.about("first"));
        QVERIFY(waitForCount(queue, 1));
        const Waiter later(asking.host, asking.about("second"));
        QCOMPARE(later.outcome(), "deny by timeout");
        QVERIFY(!paused.answer && queue.find(1)->secondsLeft() > 0);
        queue.setPaused(1, false);
        QCOMPARE(paused.outcome(), "deny by timeout");
        QVERIFY(waitForCount(queue, 0));
    }

    void aFixedDeadlineCannotBePaused()
    {
        const World world;
        const Asking asking(world);
        ApprovalQueue queue(asking.host, DecidedBy::Window);
        VERIFY_OK(queue.start());
        connect(&queue, &ApprovalQueue::added, [&](quint64 id) { queue.setPaused(id, true); });
        ApprovalRequest request = asking.about("deploy");
        request.limitWaitTo(1);
        const Waiter waiter(asking.host, request);
        QCOMPARE(waiter.outcome(), "deny by timeout");
    }

    void theNextApproverTakesOver()
    {
        const World world;
        const Asking asking(world);
        auto first = std::make_unique<ApprovalQueue>(asking.host, DecidedBy::Window);
        ApprovalQueue second(asking.host, DecidedBy::Terminal);
        VERIFY_OK(first->start());
        VERIFY_OK(second.start());
        const Waiter waiter(asking.host, asking.about("deploy"));
        QVERIFY(waitForCount(*first, 1));
        QVERIFY(!second.isListening());
        first.reset();
        QVERIFY(waitForCount(second, 1));
        VERIFY_OK(second.answer(second.waiting().first().id, {AnswerScope::Once}));
        QCOMPARE(waiter.outcome(), "once by terminal");
    }

    void anAnswerSettlesWhatItDecides_data()
    {
        QTest::addColumn<int>("scope");
        QTest::addColumn<QString>("stillWaiting");
        QTest::newRow("once") << int(AnswerScope::Once) << "ask covered elsewhere host leave mixed";
        QTest::newRow("session") << int(AnswerScope::Session) << "ask elsewhere host leave mixed";
        QTest::newRow("project") << int(AnswerScope::Project) << "ask host leave mixed";
        QTest::newRow("never") << int(AnswerScope::Never) << "leave";
        QTest::newRow("always") << int(AnswerScope::Always) << "ask leave mixed";
    }

    void anAnswerSettlesWhatItDecides()
    {
        QFETCH(int, scope);
        const World world;
        Asking asking(world);
        asking.settings.guard.askCommands << Entry{"deploy ask"};
        Asking onHost = asking;
        onHost.sandboxed = false;
        ApprovalQueue queue(asking.host, DecidedBy::Window);
        VERIFY_OK(queue.start());
        const Waiter first(asking.host, asking.about("deploy first"));
        QVERIFY(waitForCount(queue, 1));
        const Waiter covered(asking.host, asking.about("deploy covered"));
        const Waiter others[] = {
            {asking.host, asking.about("deploy ask")},
            {asking.host, asking.about("deploy x; erase mixed")},
            {asking.host, Asking(world, "s2").about("deploy elsewhere")},
            {asking.host, onHost.about("deploy host")},
            {asking.host, leaveSandboxRequest(asking.settings, asking.session, asking.reviewOf("deploy leave"), {})},
        };
        QVERIFY(waitForCount(queue, 2 + std::ssize(others)));

        VERIFY_OK(queue.answer(queue.waiting().first().id, {AnswerScope(scope), {"deploy"}}));
        QStringList left;
        for (const WaitingRequest &waiting : queue.waiting())
            left << waiting.request.command.section(u' ', -1);
        left.sort();
        QTEST(left.join(u' '), "stillWaiting");
        if (AnswerScope(scope) != AnswerScope::Once)
            QCOMPARE(covered.outcome(), AnswerScope(scope) == AnswerScope::Never ? "deny by window" : "once by grant");
    }

    void aClientCannotAnswer_data()
    {
        QTest::addColumn<QByteArray>("sent");
        QTest::newRow("an answer") << QByteArray(
            R"({"v":1,"type":"answer","answer":{"scope":"once","decidedBy":"window"}})"
            "\n");
        QTest::newRow("another version") << QByteArray("{\"v\":2,\"type\":\"request\"}\n");
        QTest::newRow("no JSON") << QByteArray("\xff\n");
        QTest::newRow("endless line") << QByteArray(ApprovalChannel::maxMessageBytes + 1, 'x');
    }

    void aClientCannotAnswer()
    {
        QFETCH(QByteArray, sent);
        const World world;
        const Asking asking(world);
        ApprovalQueue queue(asking.host, DecidedBy::Window);
        VERIFY_OK(queue.start());
        const Waiter waiter(asking.host, asking.about("deploy"));
        QVERIFY(waitForCount(queue, 1));
        QLocalSocket client;
        client.connectToServer(approvalFolder(asking.host) + "/socket");
        QCOMPARE(client.write(sent), sent.size());
        QVERIFY(waitUntil([&] { return client.state() == QLocalSocket::UnconnectedState; }));
        QCOMPARE(queue.waiting().size(), 1);
        QVERIFY(!waiter.answer);
    }

    void aReplyThatIsNotUnderstoodRefuses_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::newRow("another version") << QByteArray(
            R"({"v":2,"type":"answer","answer":{"scope":"once","decidedBy":"window"}})");
        QTest::newRow("unknown scope") << QByteArray(
            R"({"v":1,"type":"answer","answer":{"scope":"yes","decidedBy":"window"}})");
        QTest::newRow("scope not offered")
            << QByteArray(R"({"v":1,"type":"answer","answer":{"scope":"session","decidedBy":"window"}})");
    }

    void aReplyThatIsNotUnderstoodRefuses()
    {
        QFETCH(QByteArray, reply);
        const World world;
        const Asking asking(world);
        QLocalServer approver;
        QVERIFY(approver.listen(ApprovalAddress::open(asking.host)->name));
        connect(&approver, &QLocalServer::newConnection,
                [&] { approver.nextPendingConnection()->write(reply + '\n'); });
        const Waiter waiter(asking.host,
                            leaveSandboxRequest(asking.settings, asking.session, asking.reviewOf("ls"), {}));
        QCOMPARE(waiter.outcome(), "deny by nobody");
        QVERIFY(!waiter.answer->problem.isEmpty());
    }

    void oneWindowIsStartedWithNothingInherited()
    {
        World world;
        world.environment.insert("DISPLAY", "stand-in");
        const Asking asking(world);
        const QString window = world.write("window", R"sh(#!/bin/bash
            exec 2>>~/errors; seen=$(find /proc/$$/fd -type l -printf '%l\n'); echo "$1 $seen" >> ~/started
            for _ in {1..600}; do [ -e ~/done ] || [ ! -e ~ ] && break; sleep 0.1; done)sh",
                                           0755);
        const UniqueFd inheritable(::open(qPrintable(world.write("inherited", {})), O_RDONLY));
        const Waiter first(asking.host, asking.about("first"), {.windowProgram = window});
        const Waiter second(asking.host, asking.about("second"), {.windowProgram = window});
        QVERIFY(waitUntil([&] { return !world.read("~/started").isEmpty(); }));
        ApprovalQueue queue(asking.host, DecidedBy::Window);
        VERIFY_OK(queue.start());
        QVERIFY(waitForCount(queue, 2));
        world.write("~/done", {});
        const QByteArray started = world.read("~/started");
        QCOMPARE(started.count("--approver"), 1);
        QCOMPARE(started.count("/dev/null"), 2);
        VERIFY_LACKS(started, "inherited");
    }

    void aWindowThatFailsRefusesEarly()
    {
        World world;
        world.environment.insert("DISPLAY", "stand-in");
        const Asking asking(world);
        for (const QString &window : {world.path("missing"), world.write("window", "#!/bin/sh\nexit 1\n", 0755)}) {
            const Waiter waiter(asking.host, asking.about("deploy"), {.windowProgram = window});
            QCOMPARE(waiter.outcome(), "deny by nobody");
            QVERIFY(!waiter.answer->problem.isEmpty());
        }
    }
};

CORDON_TEST(QueueTest)

} // namespace cordon::test

#include "queue_test.moc"
