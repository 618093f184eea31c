#include "tests/lab/sandboxed.h"

namespace cordon::test {

/// Real programs in the real sandbox, with nothing said about a proxy.
class ClientsTest : public QObject {
    Q_OBJECT

    NetworkWorld world{R"({"allowedDomains": ["allowed.test"]})"};

private slots:
    void initTestCase()
    {
        world.initRepository();
        world.write("~/site/hello", "reached");
        world.write("~/site/pkg", R"({"name": "pkg", "dist-tags": {"latest": "1.2.3"},
                                      "versions": {"1.2.3": {"name": "pkg", "version": "1.2.3", "description": "reached"}}})");
        world.write("~/site/simple/reached/index.html",
                    R"(<!DOCTYPE html><a href="reached-1.0.tar.gz">reached-1.0.tar.gz</a>)");
        world.write("Get.java", R"(class Get { public static void main(String[] words) throws Exception {
            var uri = java.net.URI.create(words[0]);
            uri.toURL().openStream().close();
            System.out.print(java.net.http.HttpClient.newHttpClient().send(java.net.http.HttpRequest.newBuilder(uri).build(),
                java.net.http.HttpResponse.BodyHandlers.ofString()).body()); } })");
        world.write("~/work/ssh-config",
                    "IdentityFile none\nUserKnownHostsFile /dev/null\nStrictHostKeyChecking no\nLogLevel error\n");
        world.shell(
            "git branch reached && git clone -q --bare . ~/site/repo.git && git -C ~/site/repo.git update-server-info"
            " && git config core.sshCommand 'ssh -F ~/work/ssh-config'");
        world.start("/usr/bin/python3",
                    {"-m", "http.server", "-b", "203.0.113.10", "-d", world.path("~/site"), "8080"});
        world.start("/usr/bin/python3", {sourceFolder() + "/tests/network/ssh_server.py", "2222"});
        QVERIFY(waitUntil([] { return isListening(8080, "203.0.113.10") && isListening(2222, "203.0.113.10"); }));
    }

    void reachesOnlyTheAllowedHost_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("curl") << "curl -fsS http://HOST:8080/hello";
        QTest::newRow("curl, tunnelled") << "curl -fsSp http://HOST:8080/hello";
        QTest::newRow("curl, SOCKS") << "http_proxy= curl -fsS http://HOST:8080/hello";
        QTest::newRow("git, HTTP")
            << "git clone -q http://HOST:8080/repo.git /dev/shm/c && git -C /dev/shm/c branch -r";
        QTest::newRow("git, ssh")
            << "git clone -q ssh://HOST:2222$HOME/site/repo.git /dev/shm/c && git -C /dev/shm/c branch -r";
        QTest::newRow("npm") << "npm view pkg description --no-update-notifier --registry http://HOST:8080/";
        QTest::newRow("pip") << "/usr/bin/python3 -m pip index versions reached -i http://HOST:8080/simple "
                                "--trusted-host HOST --disable-pip-version-check 2>/dev/null";
        QTest::newRow("Node's fetch")
            << "node --no-warnings -e 'fetch(\"http://HOST:8080/hello\").then(r => r.ok ? r.text() : "
               "process.exit(1)).then(console.log)'";
        QTest::newRow("Java") << "java Get.java http://HOST:8080/hello";
    }

    void reachesOnlyTheAllowedHost()
    {
        QFETCH(QString, command);
        const Finished allowed = world.run(QString(command).replace("HOST", "allowed.test"));
        QCOMPARE(allowed.err, "");
        VERIFY_CONTAINS(allowed.out, "reached");
        const Finished other = world.run(command.replace("HOST", "other.test"));
        QVERIFY(other.status != 0);
        VERIFY_LACKS(other.out, "reached");
        VERIFY_CONTAINS(other.err, "Blocked: connecting to other.test:");
        VERIFY_CONTAINS(other.err, "sandbox.network.allowedDomains");
    }

    void sshDoesWithoutAConfigurationThatItRejects()
    {
        NetworkWorld own;
        own.write("~/bin/ssh", "#!/bin/sh\n[ $1 != -G ] && echo \"$@\"\n", 0755);
        own.environment.insert("PATH", own.path("~/bin") + ":/usr/bin:/bin");
        QCOMPARE(own.run("$GIT_SSH_COMMAND a.test").all(),
                 "-o ProxyCommand=/dev/cordon/init tunnel 61080 '%h' %p -F /dev/null a.test\n");
    }

    void javaBehindAShimGetsOptions()
    {
        NetworkWorld own;
        own.write("~/shims/java", "#!/bin/sh\necho $JAVA_TOOL_OPTIONS\n", 0755);
        own.environment.insert("PATH", own.path("~/shims") + ":/usr/bin:/bin");
        const Finished finished = own.run("java");
        VERIFY_CONTAINS(finished.out, "-Dhttps.proxyPort=61080");
    }

    void namesWhatAProgramTriedWithoutTheProxy()
    {
        const NetworkWorld own(R"({"allowedDomains": ["*"]})");
        const Server server(serveMirror);
        const Finished finished = own.run(server.at("curl -s --noproxy '*' http://203.0.113.10:PORT/; echo $?;"
                                                    "curl -s --noproxy '*' http://Unknown.test/; echo $?"));
        QCOMPARE(finished.out, "7\n6\n");
        QCOMPARE(server.connections(), 0);
        VERIFY_CONTAINS(finished.err, server.at("Blocked: connecting to 203.0.113.10:PORT"));
        VERIFY_CONTAINS(finished.err, "Blocked: looking up unknown.test");
        VERIFY_CONTAINS(finished.err, "ignored the proxy");
        QCOMPARE(own.networkAudit().mid(0, 2), QStringList({"direct deny 203.0.113.10", "lookup deny unknown.test"}));
    }

    void offMeansOffWhateverIsListed()
    {
        const Server server(serveMirror);
        const NetworkWorld own(server.at(R"({"enabled": false, "allowedDomains": ["*"], "allowLocalPorts": [PORT]})"));
        const Finished finished = own.run(server.at("env | grep -i proxy; curl -s allowed.test:PORT localhost:PORT"));
        QCOMPARE(finished.out, "");
        QCOMPARE(server.connections(), 0);
        VERIFY_CONTAINS(finished.err, "sandbox.network.enabled is false");
    }

    void worksUnderTheMinimalScope()
    {
        const NetworkWorld own;
        own.settings(R"({"guard": {"mode": "off"}, "sandbox": {"filesystem": {"readScope": "minimal"},
                         "network": {"allowedDomains": ["allowed.test"]}}})");
        const Finished finished =
            own.run("node -p 1; printf 'GET /hello\\r\\n\\r\\n' | /dev/cordon/init tunnel 61080 allowed.test 8080");
        QCOMPARE(finished.all(), "1\nreached");
    }
};

CORDON_TEST(ClientsTest)

} // namespace cordon::test

#include "clients_test.moc"
