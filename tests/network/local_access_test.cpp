#include "tests/lab/sandboxed.h"

namespace cordon::test {

class LocalAccessTest : public QObject {
    Q_OBJECT

    static void greet(Stream &client) { client.send("hello\n", patience()); }

    static QByteArray fetchFromHost(int port, const QString &address)
    {
        Stream client = connectTo(port, address);
        client.send("GET /page HTTP/1.0\r\n\r\n", patience());
        return readToEnd(client);
    }

    /// Starts an ssh-agent on the host: a real server on a Unix socket.
    static bool startAgent(World &world, const QString &socket)
    {
        world.start("ssh-agent", {"-D", "-a", world.path(socket)});
        world.environment.insert("SSH_AUTH_SOCK", world.path(socket));
        return waitUntil([&] { return world.call("ssh-add", {"-l"}).status == 1; });
    }

    /// The status of ssh-add is 1 for an agent without keys, and 2 for none.
    static bool reachesAgent(const NetworkWorld &world, const QString &socket, const QString &before = "true")
    {
        return world.run(before + " || exit 9; SSH_AUTH_SOCK=" + world.path(socket) + " ssh-add -l").status == 1;
    }

private slots:
    void rawClientReachesAListedPortAndNoOther()
    {
        const Server listed(greet, "127.0.0.1");
        const Server listedV6(greet, "::1", listed.port());
        const Server other(greet);
        const NetworkWorld world(listed.at(R"({"allowLocalPorts": [PORT]})"));
        const Finished reached =
            world.run(listed.at("for a in 127.0.0.1 ::1 ::ffff:127.0.0.1; do cat </dev/tcp/$a/PORT; done"));
        QCOMPARE(reached.all(), "hello\nhello\nhello\n");
        QCOMPARE(listedV6.connections(), 1);

        const Finished refused = world.run(other.at("cat </dev/tcp/127.0.0.1/PORT"));
        QCOMPARE(other.connections(), 0);
        VERIFY_CONTAINS(refused.err, other.at("config add sandbox.network.allowLocalPorts PORT"));
        QCOMPARE(world.networkAudit().mid(2), QStringList({"local-port allow 127.0.0.1", "local-port deny 127.0.0.1"}));
    }

    void closedPortIsAnOrdinaryFailure()
    {
        const NetworkWorld world(R"({"allowLocalPorts": [7001]})");
        const Finished finished = world.run("for p in 7001 7002; do curl -s localhost:$p; echo $?; done");
        QCOMPARE(finished.all(), "7\n7\n");
    }

    void bytesSentJustBeforeTheEndArrive()
    {
        std::atomic<qsizetype> received = 0;
        const Server server([&](Stream &client) { received = readToEnd(client).size(); });
        const NetworkWorld world(server.at(R"({"allowLocalPorts": [PORT]})"));
        QCOMPARE(world.run(server.at("head -c 3000000 /dev/zero >/dev/tcp/127.0.0.1/PORT")).status, 0);
        QVERIFY(waitUntil([&] { return received != 0; }));
        QCOMPARE(received, 3'000'000);
    }

    void devServerAnswersTheHostAndAnotherRun_data()
    {
        QTest::addColumn<QString>("network");
        QTest::addColumn<QString>("address");
        QTest::newRow("listed, IPv4") << R"({"allowLocalPorts": [7003]})"
                                      << "127.0.0.1";
        QTest::newRow("any, IPv6") << R"({"allowLocalBinding": true})"
                                   << "::1";
        QTest::newRow("any, every address") << R"({"allowLocalBinding": true})"
                                            << "0.0.0.0";
    }

    void devServerAnswersTheHostAndAnotherRun()
    {
        QFETCH(QString, network);
        QFETCH(QString, address);
        NetworkWorld world(network.toUtf8());
        world.write("page", "from inside");
        // Each line of input moves it on: start a server, stop it, start it again.
        QProcess &run = world.startCordon({"run", "-c",
                                           "echo ready; while read; do /usr/bin/python3 -m http.server 7003 -b " +
                                               address + " >/dev/null 2>&1 & read; kill $!; wait; done"});
        QVERIFY(waitUntil([&] { return run.bytesAvailable() > 0; }));
        for (int round = 0; round < 2; ++round) {
            QVERIFY(!isListening(7003));
            run.write("\n");
            QVERIFY(waitUntil([] { return fetchFromHost(7003, "127.0.0.1").endsWith("from inside"); }));
            QVERIFY(fetchFromHost(7003, "::1").endsWith("from inside"));
            QVERIFY(!isListening(7003, "203.0.113.10"));
            QCOMPARE(world.run("curl -sS localhost:7003/page").all(), "from inside");
            run.write("\n");
            QVERIFY(waitUntil([] { return !isListening(7003); }));
        }
        run.closeWriteChannel();
        QCOMPARE(finish(run).err, "");
    }

    void ownServerWinsAndUnlistedOnesStayInside()
    {
        const Server server(greet);
        const NetworkWorld world(server.at(R"({"allowLocalPorts": [PORT]})"));
        world.write("own.py", server.at("import socket\nfor port in PORT, 7004:\n"
                                        "    with socket.create_server(('127.0.0.1', port)) as own:\n"
                                        "        with socket.create_connection(own.getsockname()): own.accept()\n"));
        const Finished finished = world.run("/usr/bin/python3 own.py");
        QCOMPARE(finished.status, 0);
        QCOMPARE(server.connections(), 0);
        VERIFY_CONTAINS(finished.err, server.at("the host's port PORT is not available"));
        QCOMPARE(world.networkAudit(), QStringList{"listen deny 127.0.0.1"});
    }

    void localBindingLeavesOutProxyJudgeAndDenied()
    {
        const Server open(greet);
        const Server upstream(greet);
        const Server judge(greet);
        const Server denied(greet);
        NetworkWorld world;
        world.environment.insert("https_proxy", upstream.at("http://localhost:PORT"));
        world.settings(
            QByteArray(R"({"guard": {"mode": "off", "judge": {"baseUrl": "URL"}},)")
                .replace("URL", judge.at("http://localhost:PORT/v1")) +
            denied.at(R"("sandbox": {"network": {"allowLocalBinding": true, "deniedDomains": ["localhost:PORT"]}}})"));
        for (const Server *server : {&open, &upstream, &judge, &denied})
            QCOMPARE(world.run(server->at("cat </dev/tcp/127.0.0.1/PORT")).out, server == &open ? "hello\n" : "");
    }

    void signsACommitThroughAListedAgent_data()
    {
        QTest::addColumn<QString>("socket");
        QTest::newRow("readable folder") << "~/agent";
        QTest::newRow("hidden folder") << "~/.ssh/agent";
    }

    void signsACommitThroughAListedAgent()
    {
        QFETCH(QString, socket);
        NetworkWorld world(dumpJson({{"allowUnixSockets", QStringList{socket}}}));
        world.initRepository();
        world.shell("mkdir -p ~/.ssh && ssh-keygen -q -t ed25519 -N '' -f ~/.ssh/key");
        QVERIFY(startAgent(world, socket));
        world.shell(
            R"sh(ssh-add -q ~/.ssh/key && git config gpg.format ssh && git config user.signingKey "key::$(cat ~/.ssh/key.pub)")sh");
        const Finished finished =
            world.run("git commit -q -S --allow-empty -m signed && git cat-file commit HEAD; cat ~/.ssh/key");
        VERIFY_CONTAINS(finished.out, "BEGIN SSH SIGNATURE");
        VERIFY_LACKS(finished.out, "PRIVATE KEY");
        QCOMPARE(world.networkAudit().value(0), "socket allow " + world.path(socket));
    }

    void listedNameCannotBeAimedAtAnotherSocket()
    {
        NetworkWorld world(R"({"allowUnixSockets": ["listed"]})");
        QVERIFY(startAgent(world, "listed") && startAgent(world, "other") && startAgent(world, "~/outside"));
        QVERIFY(reachesAgent(world, "listed"));
        QVERIFY(!reachesAgent(world, "other"));
        QCOMPARE(world.run("echo ${SSH_AUTH_SOCK-unset}").out, "unset\n");
        QVERIFY(!reachesAgent(world, "listed", "ln -sf ~/outside listed"));
        QVERIFY(!reachesAgent(world, "listed", "ln -f other listed"));
        QVERIFY(!reachesAgent(world, "listed", "rm listed && mv other listed && ln -s listed other"));
        QVERIFY(world.exists("listed"));
    }

    void broadEntriesOpenNothingHidden()
    {
        NetworkWorld world;
        world.shell("mkdir -p ~/.ssh ~/.local/share/cordon");
        const QString own = "~/.local/share/cordon/s";
        QVERIFY(startAgent(world, "~/plain") && startAgent(world, "~/.ssh/agent") && startAgent(world, own));
        for (const char *network :
             {R"({"allowUnixSockets": ["~", "~/.local/share/cordon/s"]})", R"({"allowAllUnixSockets": true})"}) {
            world.configure(network, "{\"readScope\": \"host\"}");
            QVERIFY(reachesAgent(world, "~/plain"));
            QVERIFY(!reachesAgent(world, "~/.ssh/agent"));
            QVERIFY(!reachesAgent(world, own));
        }
    }
};

CORDON_TEST(LocalAccessTest)

} // namespace cordon::test

#include "local_access_test.moc"
