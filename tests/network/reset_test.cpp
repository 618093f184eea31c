#include "tests/lab/sandboxed.h"
#include "tests/network/proxy_fixture.h"

#include <future>

namespace cordon::test {

/// A connection that one side breaks off must not look finished to the other.
class ResetTest : public QObject {
    Q_OBJECT

    static constexpr int curlReceiveError = 56;
    static constexpr int bodySize = 3'000'000;

private slots:
    void theServersResetReachesCurl_data()
    {
        QTest::addColumn<QByteArray>("arguments");
        QTest::newRow("HTTP") << QByteArray("http://allowed.test:PORT");
        QTest::newRow("CONNECT") << QByteArray("--proxytunnel http://allowed.test:PORT");
        QTest::newRow("SOCKS") << QByteArray("--proxy $all_proxy http://allowed.test:PORT");
        QTest::newRow("shared port") << QByteArray("http://127.0.0.1:PORT");
    }

    void theServersResetReachesCurl()
    {
        QFETCH(QByteArray, arguments);
        const Server server([](Stream &client) {
            const bool isCut = client.receive(patience()) && client.unread().startsWith("GET /cut");
            client.send("HTTP/1.1 200 OK\r\n\r\n" + QByteArray(bodySize, 'x'), patience());
            isCut ? client.reset() : client.sendAndClose({});
        });
        const NetworkWorld world(server.at(R"({"allowedDomains": ["allowed.test"], "allowLocalPorts": [PORT]})"));
        const Finished finished = world.run("for path in whole cut; do curl -so body -w '%{size_download} ' " +
                                            server.at(arguments) + "/$path; echo $?; done");
        QCOMPARE(finished.out, QString("%1 0\n%1 %2\n").arg(bodySize).arg(curlReceiveError).toUtf8());
    }

    void theClientsResetReachesTheServer_data()
    {
        QTest::addColumn<QByteArray>("opening");
        QTest::newRow("HTTP") << QByteArray("PUT http://allowed.test:PORT/ HTTP/1.1\r\nContent-Length: 9\r\n\r\n");
        QTest::newRow("CONNECT") << QByteArray("CONNECT allowed.test:PORT HTTP/1.1\r\n\r\n");
    }

    void theClientsResetReachesTheServer()
    {
        QFETCH(QByteArray, opening);
        std::promise<QByteArray> seen;
        const Server server([&](Stream &client) {
            const QByteArray bytes = readToEnd(client);
            seen.set_value(bytes.right(4) + (client.wasReset() ? " reset" : " closed"));
        });
        const World world;
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        Stream client = proxy.open(server.at(opening) + "half");
        QVERIFY(waitUntil([&] { return server.connections() == 1; }));
        client.reset();
        QCOMPARE(seen.get_future().get(), "half reset");
    }

    void aSharedPortPassesTheCommandsReset()
    {
        NetworkWorld world(R"({"allowLocalPorts": [7011]})");
        world.write("serve.py",
                    "import socket, struct\n"
                    "server = socket.create_server(('127.0.0.1', 7011))\n"
                    "while True:\n"
                    "    peer = server.accept()[0]\n"
                    "    if peer.recv(1):\n"
                    "        peer.sendall(b'half')\n"
                    "        peer.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack('ii', 1, 0))\n"
                    "    peer.close()\n");
        world.startCordon({"run", "-c", "python3 serve.py"});
        QVERIFY(waitUntil([] { return isListening(7011); }));
        Stream visitor = connectTo(7011);
        visitor.send("x", patience());
        QCOMPARE(readToEnd(visitor), "half");
        QVERIFY(visitor.wasReset());
    }

    void aResetThatSendingNoticesStillCounts()
    {
        const Server server([](Stream &client) {
            if (client.receive(patience()))
                client.reset();
        });
        Stream client = connectTo(server.port());
        while (client.send("x", patience())) {
        }
        QCOMPARE(readToEnd(client), "");
        QVERIFY(client.wasReset());
    }
};

CORDON_TEST(ResetTest)

} // namespace cordon::test

#include "reset_test.moc"
