#include "core/base/json.h"
#include "core/network/http_reader.h"
#include "core/network/socks.h"
#include "tests/network/proxy_fixture.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace cordon::test {

using namespace std::chrono_literals;

class ProxyTest : public QObject {
    Q_OBJECT

    const QByteArray established = "HTTP/1.1 200 Connection established\r\n\r\n";
    const QByteArray socksGreeting = QByteArray::fromHex("050100");
    const World world;

    static QByteArray finishSending(Stream client)
    {
        ::shutdown(client.descriptor(), SHUT_WR);
        return readToEnd(client);
    }

private slots:
    void rewritesARequestForItsServer()
    {
        const Server server(serveMirror);
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        Stream client = proxy.open(server.at("GET http://u@ALLOWED.test.:PORT?q#f HTTP/1.1\r\nHost: other.test\r\n"
                                             "Proxy-Authorization: x\r\nConnection: hop\r\nHop: 1\r\nTE: trailers\r\n"
                                             "Trailer: T\r\nE:\r\nA: b\r\n\r\n"));
        QCOMPARE(
            readResponse(client).split('\n').mid(3).join('\n'),
            server.at("served GET /?q HTTP/1.1\r\nHost: allowed.test:PORT\r\nE: \r\nA: b\r\nVia: 1.1 cordon\r\n\r\n"));
    }

    void carriesAnyMethod()
    {
        const Server server(serveMirror);
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        for (const QByteArray method : {"QUERY", "LIST", "x-Own_1"}) {
            Stream client = proxy.open(method + server.at(" http://allowed.test:PORT/ HTTP/1.1\r\n\r\n"));
            VERIFY_CONTAINS(readResponse(client), "served " + method + " / HTTP/1.1\r\n");
        }
    }

    void checksEveryRequestOfAConnection()
    {
        const World own;
        const Server server(serveMirror);
        const RunningProxy proxy(own, allowingOnly("allowed.test"));
        Stream client = proxy.open(server.at("HEAD http://allowed.test:PORT/ HTTP/1.1\r\n\r\n"
                                             "POST http://allowed.test:PORT/ HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi"
                                             "GET http://other.test:PORT/ HTTP/1.1\r\n\r\n"));
        const QByteArray all = readToEnd(client);
        QCOMPARE(all.count("200 OK"), 2);
        VERIFY_CONTAINS(all, "\r\n\r\nhiHTTP/1.1 403 Forbidden");
        VERIFY_CONTAINS(all, server.at("\r\n\r\nBlocked by Cordon network policy: other.test:PORT "));
        QCOMPARE(server.connections(), 1);

        const Json records = own.auditRecords();
        QCOMPARE(records.size(), 2);
        QCOMPARE(stringAt(records[0], "decision") + stringAt(records[0], "rule"), "allowallowed.test");
        QCOMPARE(stringAt(records[1], "decision") + stringAt(records[1], "host"), "denyother.test");
        QCOMPARE(integerAt(records[1], "port"), server.port());
    }

    void bodyCannotHideARequest()
    {
        const Server server(serveMirror);
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        Stream client =
            proxy.open(server.at("POST http://allowed.test:PORT/ HTTP/1.1\r\nConnection: transfer-encoding\r\n"
                                 "Transfer-Encoding: chunked\r\n\r\n3;x=y\r\nGET\r\n0\r\nT: 1\r\n\r\n"));
        QVERIFY(readResponse(client).endsWith(
            "Transfer-Encoding: chunked\r\nVia: 1.1 cordon\r\n\r\n3\r\nGET\r\n0\r\n\r\n"));
    }

    void passesInterimResponsesAndUpgrades()
    {
        const QByteArray heads =
            "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 101 OK\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n";
        const Server server([&](Stream &client) {
            HttpReader reader(HttpReader::Kind::Request);
            if (reader.readHead(client, patience()) && client.send(heads + "early ", patience()))
                serveAfterEnd(client);
        });
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        Stream client = proxy.open(
            server.at("GET http://allowed.test:PORT/ HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: x\r\n\r\n"));
        QCOMPARE(client.read(heads.size(), patience()), heads);
        client.send("frames", patience());
        QCOMPARE(finishSending(std::move(client)), "early got frames");
    }

    void survivesAServerThatCloses()
    {
        const Server server([](Stream &client) {
            if (client.receive(patience()) && client.unread().startsWith("GET"))
                client.sendAndClose("HTTP/1.0 200 OK\r\n\r\nuntil the end");
        });
        const RunningProxy proxy(world, allowingOnly("*.test"));
        VERIFY_CONTAINS(proxy.get(server.at("allowed.test:PORT")), "until the end");
        VERIFY_CONTAINS(finishSending(proxy.open(server.at("PUT http://allowed.test:PORT/ HTTP/1.1\r\n\r\n"))),
                        " 502 ");
        VERIFY_CONTAINS(proxy.get("allowed.test:9"), "Cannot connect to allowed.test:9");
        VERIFY_CONTAINS(proxy.get("unknown.test"), "Cannot look up unknown.test");
        QVERIFY(proxy.log.refusals().isEmpty());
    }

    void tunnelsKeepEarlyBytesAndHalfClose()
    {
        const Server server(serveAfterEnd);
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        QByteArray data(3 << 20, 0);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(data.data()), data.size() / 4);
        QVERIFY(finishSending(proxy.open(server.at("CONNECT allowed.test:PORT HTTP/1.1\r\n\r\n") + data)) ==
                established + "got " + data);
        QCOMPARE(finishSending(proxy.open(socksGreeting + socks::packet(1, {"allowed.test", server.port()}) + "x")),
                 QByteArray::fromHex("0500 05000001 00000000 0000") + "got x");
    }

    void socksRefuses()
    {
        const Server server(serveAfterEnd);
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        const auto code = [&](const QByteArray &request) {
            return finishSending(proxy.open(socksGreeting + request)).mid(3, 1);
        };
        for (const char *host : {"other.test", "203.0.113.10", "::1"})
            QCOMPARE(code(socks::packet(1, {host, server.port()})), "\2");
        QCOMPARE(code(socks::packet(1, {"allowed.test", 9})), "\5");
        QCOMPARE(code(socks::packet(2, {"allowed.test", server.port()})), "\7");
        QCOMPARE(code(socks::packet(1, {QString("allowed.test") + QChar(0), server.port()})), "\10");
        QCOMPARE(server.connections(), 0);
    }

    void slowReaderHoldsTheSenderBack()
    {
        // The kernel's buffers take some megabytes; a proxy that buffered would take them all.
        constexpr qint64 plenty = 256 << 20;
        std::promise<qint64> sentBeforeStalling;
        const Server server([&](Stream &client) {
            const QByteArray block(1 << 16, 'x');
            qint64 sent = 0;
            while (sent < plenty && client.send(block, QDeadlineTimer(200ms)))
                sent += block.size();
            sentBeforeStalling.set_value(sent);
        });
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        Stream client = proxy.open(server.at("CONNECT allowed.test:PORT HTTP/1.1\r\n\r\n"));
        const qint64 sent = sentBeforeStalling.get_future().get();
        QVERIFY(sent < plenty);
        QVERIFY(readToEnd(client).size() > sent);
    }

    void checksTheResolvedAddress()
    {
        const Server inside(serveMirror, "10.9.8.7");
        const Server outside(serveAfterEnd, "203.0.113.11", inside.port());
        NetworkSettings settings = allowingOnly("*.allowed.test");
        settings.deniedDomains = {{"203.0.113.10"}};
        const RunningProxy proxy(world, settings);
        VERIFY_CONTAINS(proxy.get(inside.at("intranet.allowed.test:PORT")), "leads to a private address");
        VERIFY_CONTAINS(proxy.get("api.allowed.test"), "is denied by \"203.0.113.10\"");
        QCOMPARE(finishSending(proxy.open(inside.at("CONNECT mixed.allowed.test:PORT HTTP/1.1\r\n\r\n"))),
                 established + "got ");
        QCOMPARE(inside.connections(), 0);
        for (const char *exact : {"intranet.allowed.test", "10.9.8.7"}) {
            settings.allowedDomains = {{"*"}, {exact}};
            VERIFY_CONTAINS(RunningProxy(world, settings).get(inside.at("intranet.allowed.test:PORT")), "served");
        }
    }

    void refusesBadRequests_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const QByteArray start = "POST http://allowed.test:PORT/ HTTP/1.1\r\n";
        const auto row = [](const char *name, const QByteArray &request, int status) {
            QTest::newRow(name) << request << status;
        };
        row("TLS", "\x16\x03\x01", 400);
        row("no address", "GET / HTTP/1.1\r\nHost: allowed.test:PORT\r\n\r\n", 400);
        row("no port", "CONNECT allowed.test HTTP/1.1\r\n\r\n", 400);
        row("two lengths", start + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nab", 400);
        row("length and chunks", start + "Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", 400);
        row("other coding", start + "Transfer-Encoding: gzip, chunked\r\n\r\n0\r\n\r\n", 501);
        row("chunked is not last", start + "Transfer-Encoding: chunked, gzip\r\n\r\n", 400);
        row("chunked twice", start + "Transfer-Encoding: chunked\r\nTransfer-Encoding: chunked\r\n\r\n", 400);
        row("chunks in HTTP/1.0", "PUT http://allowed.test:PORT/ HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n", 400);
        row("equal lengths", start + "Content-Length: 1\r\nContent-Length: 1\r\n\r\na", 400);
        row("list of lengths", start + "Content-Length: 1, 1\r\n\r\na", 400);
        row("signed length", start + "Content-Length: +1\r\n\r\na", 400);
        row("empty length", start + "Content-Length:\r\n\r\n", 400);
        row("carriage return in a value", start + "A: b\rContent-Length: 1\r\n\r\na", 400);
        row("control character in a value", start + "A: b\x01\r\n\r\n", 400);
        row("control character in the address", "GET http://allowed.test:PORT/\x7f HTTP/1.1\r\n\r\n", 400);
        row("other scheme", "GET ftp://allowed.test:PORT/ HTTP/1.1\r\n\r\n", 400);
        row("space in a name", start + "Content-Length : 1\r\n\r\na", 400);
        row("oversized", start + "A: " + QByteArray(1 << 20, 'a'), 431);
        row("slow", start, 408);
    }

    void refusesBadRequests()
    {
        QFETCH(QByteArray, request);
        QFETCH(int, status);
        const Server server(serveMirror);
        const RunningProxy proxy(world, allowingOnly("allowed.test"), {.headTime = status == 408 ? 50ms : 60s});
        Stream client = proxy.open(server.at(request));
        QCOMPARE(readResponse(client).mid(9, 3).toInt(), status);
        QCOMPARE(server.connections(), 0);
        QCOMPARE(proxy.log.refusals().size(), 1);
    }

    void mangledRequestsReachNoOtherServer()
    {
        const Server allowed(serveMirror);
        const Server other(serveMirror);
        const RunningProxy proxy(world, allowingOnly(allowed.at("allowed.test:PORT")));
        const QByteArray requests =
            allowed.at(
                "POST http://allowed.test:PORT/ HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n") +
            other.at("CONNECT allowed.test:PORT HTTP/1.1\r\n\r\n");
        QRandomGenerator random(3);
        for (int round = 0; round < 300; ++round) {
            QByteArray mangled = requests;
            mangled.replace(random.bounded(requests.size()), random.bounded(3),
                            QByteArray(1, char(random.bounded(256))));
            finishSending(proxy.open(mangled));
        }
        QCOMPARE(other.connections(), 0);
        VERIFY_CONTAINS(proxy.get(allowed.at("allowed.test:PORT")), "served");
    }

    void turnsAwayTooManyAndRecovers()
    {
        const Server server(serveMirror);
        const RunningProxy proxy(world, allowingOnly("allowed.test"), {}, 2);
        {
            const Stream idle = proxy.open({});
            Stream extra = proxy.open({});
            VERIFY_CONTAINS(readToEnd(extra), " 503 ");
        }
        QVERIFY(waitUntil([&] { return proxy.get(server.at("allowed.test:PORT")).contains("served"); }));
    }

    void refusesWhatItCannotAudit()
    {
        const World own;
        own.write("~/.local/share/cordon/audit", "a file where the folder belongs");
        const Server server(serveMirror);
        VERIFY_CONTAINS(RunningProxy(own, allowingOnly("allowed.test")).get(server.at("allowed.test:PORT")),
                        "could not be audited");
        QCOMPARE(server.connections(), 0);
    }

    void goesThroughAnUpstream_data()
    {
        QTest::addColumn<QString>("scheme");
        QTest::newRow("HTTP") << "http";
        QTest::newRow("SOCKS") << "socks5h";
    }

    void goesThroughAnUpstream()
    {
        QFETCH(QString, scheme);
        const Server server(serveMirror);
        NetworkSettings theirs = allowingOnly("*");
        theirs.deniedDomains = {{"api.allowed.test"}};
        const RunningProxy upstream(world, theirs);
        World own;
        own.environment.insert("ALL_PROXY", scheme + "://127.0.0.1:" + QString::number(upstream.port));
        NetworkSettings ours = allowingOnly("*.test");
        ours.deniedDomains = {{"other.test"}};
        const RunningProxy proxy(own, ours);
        VERIFY_CONTAINS(proxy.get(server.at("allowed.test:PORT")), "served GET / ");
        VERIFY_CONTAINS(
            finishSending(proxy.open(server.at("CONNECT allowed.test:PORT HTTP/1.1\r\n\r\nGET /t HTTP/1.1\r\n\r\n"))),
            "served GET /t ");
        VERIFY_CONTAINS(proxy.get("other.test"), " 403 ");
        VERIFY_CONTAINS(finishSending(proxy.open("CONNECT api.allowed.test:1 HTTP/1.1\r\n\r\n")), "The upstream proxy");
        QCOMPARE(upstream.log.refusals().size(), 1);
    }

    void sendsTheUpstreamItsPasswordAndTheName()
    {
        const Server upstream(serveMirror);
        World own;
        own.environment.insert("http_proxy", upstream.at("me:pw@localhost:PORT"));
        VERIFY_CONTAINS(RunningProxy(own, allowingOnly("*")).get("unknown.test"),
                        "served GET http://unknown.test/ HTTP/1.1\r\nHost: unknown.test\r\nVia: 1.1 cordon\r\n"
                        "Proxy-Authorization: Basic bWU6cHc=\r\n");
    }
};

CORDON_TEST(ProxyTest)

} // namespace cordon::test

#include "proxy_test.moc"
