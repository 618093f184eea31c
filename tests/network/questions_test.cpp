#include "core/approval/grants.h"
#include "core/approval/queue.h"
#include "tests/network/proxy_fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class QuestionsTest : public QObject {
    Q_OBJECT

    /// A person who gives one answer to every question.
    struct Person {
        Person(const World &world, AnswerScope scope, const QStringList &rules = {})
            : queue(world.host(), DecidedBy::Window)
        {
            VERIFY_OK(queue.start());
            const auto answer = [this, scope, rules](quint64 id) {
                ++questions;
                VERIFY_OK(queue.answer(
                    id, {scope, rules.isEmpty() ? queue.find(id)->request.proposedRules : rules, "no way"}));
            };
            QObject::connect(&queue, &ApprovalQueue::added, &queue, answer, Qt::QueuedConnection);
        }

        ApprovalQueue queue;
        int questions = 0;
    };

    /// Questions need this thread's event loop.
    static QByteArray responseTo(Stream &client)
    {
        return waitUntil([&] { return client.receiveNow(); }) ? readResponse(client) : QByteArray();
    }

    static QByteArray fetch(const RunningProxy &proxy, const QByteArray &authority)
    {
        Stream client = proxy.open("GET http://" + authority + "/ HTTP/1.1\r\n\r\n");
        return responseTo(client);
    }

private slots:
    void twentyConnectionsMakeOneQuestion()
    {
        const World world;
        const Server server(serveMirror);
        const Person person(world, AnswerScope::Once);
        const RunningProxy proxy(world, {});
        std::vector<Stream> clients;
        clients.reserve(20);
        for (int i = 0; i < 20; ++i)
            clients.push_back(proxy.open(server.at("GET http://allowed.test:PORT/ HTTP/1.1\r\n\r\n")));
        QCOMPARE(server.connections(), 0);
        for (Stream &client : clients)
            QVERIFY(responseTo(client).contains("served"));
        QCOMPARE(person.questions, 1);
        QVERIFY(fetch(RunningProxy(world, {}), server.at("allowed.test:PORT")).contains("served"));
        QCOMPARE(person.questions, 2);
    }

    void sessionGrantLastsUntilRevoked()
    {
        const World world;
        const Server server(serveMirror);
        const Person person(world, AnswerScope::Session);
        const RunningProxy proxy(world, {});
        QVERIFY(fetch(proxy, server.at("allowed.test:PORT")).contains("served"));
        QVERIFY(fetch(RunningProxy(world, {}), server.at("allowed.test:PORT")).contains("served"));
        QVERIFY(
            fetch(RunningProxy(world, {.strictAllowlist = true}), server.at("allowed.test:PORT")).contains(" 403 "));
        QCOMPARE(person.questions, 1);
        VERIFY_OK(revokeGrant(world.host(), listGrants(world.host())->first().id));
        QVERIFY(fetch(proxy, server.at("allowed.test:PORT")).contains("served"));
        QCOMPARE(person.questions, 2);
    }

    void alwaysWritesTheSettings()
    {
        const World world;
        const Server server(serveMirror);
        const Person person(world, AnswerScope::Always);
        QVERIFY(fetch(RunningProxy(world, {}), server.at("allowed.test:PORT")).contains("served"));
        VERIFY_CONTAINS(world.read("~/.config/cordon/settings.json"), server.at("\"allowed.test:PORT\""));
    }

    void projectGrantOutlastsTheSession()
    {
        const World world;
        const Server server(serveMirror);
        const Person person(world, AnswerScope::Project);
        QVERIFY(fetch(RunningProxy(world, {}), server.at("allowed.test:PORT")).contains("served"));
        world.shell("rm -r " + world.host().dataFolder + "/sessions");
        QVERIFY(fetch(RunningProxy(world, {}), server.at("allowed.test:PORT")).contains("served"));
        QCOMPARE(person.questions, 1);
    }

    void neverRefusesAndWritesTheSettings()
    {
        const World world;
        const Person person(world, AnswerScope::Never);
        VERIFY_CONTAINS(fetch(RunningProxy(world, {}), "other.test"), "from now on");
        VERIFY_CONTAINS(world.read("~/.config/cordon/settings.json"), "deniedDomains");
    }

    void wildcardGrantReachesNoPrivateAddress()
    {
        const World world;
        const Server server(serveMirror);
        const Person person(world, AnswerScope::Session, {"*.allowed.test"});
        const RunningProxy proxy(world, {});
        QVERIFY(fetch(proxy, server.at("api.allowed.test:PORT")).contains("served"));
        QVERIFY(fetch(proxy, server.at("intranet.allowed.test:PORT")).contains("private address"));
    }

    void denialHoldsForTheRun()
    {
        const World world;
        const Person person(world, AnswerScope::Deny);
        const RunningProxy proxy(world, {});
        for (int attempt = 0; attempt < 2; ++attempt)
            QVERIFY(fetch(proxy, "other.test").contains("no way"));
        QCOMPARE(person.questions, 1);
    }

    void nobodyToAskIsNo()
    {
        const World world;
        const QByteArray response = fetch(RunningProxy(world, {}), "other.test");
        VERIFY_CONTAINS(response, "Blocked by Cordon network policy: other.test:80");
        VERIFY_CONTAINS(response, "nobody to ask");
    }

    void questionsAreLimitedAndEndWithTheRun()
    {
        const World world;
        ApprovalQueue queue(world.host(), DecidedBy::Window);
        VERIFY_OK(queue.start());
        RunningProxy proxy(world, {});
        std::vector<Stream> clients;
        for (int port = 1; port <= SharedQuestions::maxOpen; ++port)
            clients.push_back(proxy.open("CONNECT other.test:" + QByteArray::number(port) + " HTTP/1.1\r\n\r\n"));
        QVERIFY(waitUntil([&] { return queue.waiting().size() == SharedQuestions::maxOpen; }));
        QVERIFY(fetch(proxy, "other.test").contains("too many questions"));
        proxy.stop();
        QVERIFY(waitUntil([&] { return queue.waiting().isEmpty(); }));
        VERIFY_CONTAINS(proxy.log.refusals().last().reason.english(), "ended before anyone answered");
    }
};

CORDON_TEST(QuestionsTest)

} // namespace cordon::test

#include "questions_test.moc"
