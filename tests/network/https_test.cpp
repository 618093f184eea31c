#include "core/base/json.h"
#include "tests/network/proxy_fixture.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <sys/mount.h>

namespace cordon::test {

/// Plain requests for https:// addresses. In this program's own mount namespace, the system trusts one certificate.
class HttpsTest : public QObject {
    Q_OBJECT

    class TlsServer {
    public:
        TlsServer(const World &world, const QString &name)
        {
            m_process.start("/usr/bin/python3", {sourceFolder() + "/tests/network/tls_server.py",
                                                 world.path(name + ".pem"), world.path(name + ".key")});
            while (!m_process.canReadLine() && m_process.waitForReadyRead(60'000)) {
            }
            m_port = m_process.readLine().trimmed();
        }
        ~TlsServer()
        {
            m_process.kill();
            m_process.waitForFinished();
        }
        Q_DISABLE_COPY_MOVE(TlsServer)

        [[nodiscard]] QByteArray at(QByteArray text) const { return text.replace("PORT", m_port); }

    private:
        QProcess m_process;
        QByteArray m_port;
    };

    static QByteArray put(const QByteArray &address, const QByteArray &body = "x")
    {
        return "PUT " + address + " HTTP/1.1\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    static QByteArray responseTo(const RunningProxy &proxy, const QByteArray &request)
    {
        Stream client = proxy.open(request);
        return readResponse(client);
    }

    static constexpr const char *systemStore = "/etc/ssl/certs";
    const World world;

private slots:
    void initTestCase()
    {
        world.shell("for name in trusted unknown; do openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 "
                    "-nodes -subj /CN=$name -addext subjectAltName=DNS:allowed.test -keyout $name.key -out $name.pem; "
                    "done; mkdir store; cp trusted.pem store; openssl rehash store");
        QCOMPARE(::mount(QFile::encodeName(world.path("store")), systemStore, nullptr, MS_BIND, nullptr), 0);
    }

    void cleanupTestCase() { QCOMPARE(::umount(systemStore), 0); }

    void carriesRequestsOverOneVerifiedConnection()
    {
        const World own;
        const TlsServer server(world, "trusted");
        const RunningProxy proxy(own, allowingOnly("allowed.test"));
        Stream client = proxy.open({});
        for (const QByteArray &body : {QByteArray("small"), QByteArray("0123456789").repeated(2'000'000)}) {
            QVERIFY(client.send(put(server.at("HTTPS://allowed.test:PORT/a?b"), body), patience()));
            const QByteArray response = readResponse(client);
            QVERIFY2(response.endsWith(server.at("\r\n\r\nallowed.test:PORT /a?b ") + body), response.left(300));
        }
        QCOMPARE(own.auditRecords().size(), 1);
    }

    void refusesAServerThatItCannotVerify()
    {
        const TlsServer trusted(world, "trusted");
        const TlsServer unknown(world, "unknown");
        const Server plain([](Stream &client) { client.sendAndClose("HTTP/1.1 200 OK\r\n\r\n"); });
        const RunningProxy proxy(world, allowingOnly("*.test"));
        for (const QByteArray &address :
             {unknown.at("https://allowed.test:PORT/"), trusted.at("https://other.test:PORT/"),
              plain.at("https://allowed.test:PORT/")}) {
            const QByteArray response = responseTo(proxy, put(address));
            VERIFY_CONTAINS(response, " 502 ");
            VERIFY_CONTAINS(response, "Cannot make a secure connection to ");
        }
    }

    void followsTheHostRules()
    {
        const RunningProxy proxy(world, allowingOnly("allowed.test:80"));
        VERIFY_CONTAINS(responseTo(proxy, put("https://allowed.test/")), "network policy: allowed.test:443 ");
    }

    void neverReusesAPlainConnection()
    {
        const Server server(serveMirror);
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        Stream client = proxy.open(put(server.at("http://allowed.test:PORT/")));
        VERIFY_CONTAINS(readResponse(client), "served");
        client.send(put(server.at("https://allowed.test:PORT/")), patience());
        VERIFY_CONTAINS(readResponse(client), "Cannot make a secure connection to ");
    }

    void goesThroughTheUpstreamForHttps()
    {
        const TlsServer server(world, "trusted");
        const World theirs;
        const RunningProxy upstream(theirs, allowingOnly("*"));
        World own;
        own.environment.insert("https_proxy", "127.0.0.1:" + QString::number(upstream.port));
        const RunningProxy proxy(own, allowingOnly("allowed.test"));
        VERIFY_CONTAINS(responseTo(proxy, put(server.at("https://allowed.test:PORT/"))), " 200 ");
        QCOMPARE(stringAt(theirs.auditRecords().at(0), "via"), "connect");
    }

    void tellsAWholeBodyFromOneCutShort()
    {
        const TlsServer server(world, "trusted");
        const RunningProxy proxy(world, allowingOnly("allowed.test"));
        for (const QByteArray path : {"/whole", "/cut"}) {
            Stream client = proxy.open(server.at("GET https://allowed.test:PORT") + path + " HTTP/1.1\r\n\r\n");
            VERIFY_CONTAINS(readToEnd(client), "no length");
            QCOMPARE(client.wasReset(), path == "/cut");
        }
    }
};

CORDON_TEST(HttpsTest)

} // namespace cordon::test

#include "https_test.moc"
