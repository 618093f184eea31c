#include "core/network/upstream.h"
#include "core/settings/host_rules.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace cordon::test {

using Reason = HostVerdict::Reason;

class HostRulesTest : public QObject {
    Q_OBJECT

    static Entries entries(const QString &words, Layer layer = Layer::User)
    {
        Entries list;
        for (const QString &word : words.split(u' ', Qt::SkipEmptyParts))
            list << Entry{word, {layer, "/settings.json"}};
        return list;
    }

    static Destination to(const QString &text) { return Destination::parse(text, 443).value_or(Destination()); }

private slots:
    void normalises()
    {
        const QList<std::pair<QString, QString>> rows{{"Example.COM.", "example.com"},
                                                      {"BÜCHER.example:80", "xn--bcher-kva.example:80"},
                                                      {"ｅxample。com", "example.com"},
                                                      {"_srv.a-b.test", "_srv.a-b.test"},
                                                      {"0x7f.1", "127.0.0.1"},
                                                      {"2130706433:8", "127.0.0.1:8"},
                                                      {"0177.0.0.01.", "127.0.0.1"},
                                                      {"１２７.0.0.1", "127.0.0.1"},
                                                      {"0", "0.0.0.0"},
                                                      {"[::FFFF:7f00:1]:1", "127.0.0.1:1"},
                                                      {"2001:DB8:0:0::1", "[2001:db8::1]"},
                                                      {"[::1]:65535", "[::1]:65535"},
                                                      {"::", "[::]"},
                                                      {"1.0xz", "1.0xz"}};
        for (const auto &[written, normal] : rows)
            QCOMPARE(Destination::parse(written).value_or(Destination()).text(), normal);
    }

    void rejectsWhatIsNoHost()
    {
        const QStringList rows{"",
                               ".",
                               "a..b",
                               "a b",
                               "a\n",
                               "a/b",
                               "u@a",
                               "a%2eb",
                               "a:0",
                               "a:65536",
                               "a:+1",
                               "a:",
                               ":80",
                               "[a]",
                               "[::1",
                               "fe80::1%lo",
                               "1.2.3.256",
                               "1.2.3.4.5",
                               "a.1",
                               "4294967296",
                               "08.1",
                               QString("a") + QChar(0) + ".b",
                               QString(64, u'a'),
                               QString("a.").repeated(128)};
        for (const QString &text : rows)
            QVERIFY2(!Destination::parse(text), qPrintable(text));
    }

    void normalFormIsStable()
    {
        const QStringList pieces{"a",  "Z", "0", "1", "0x", "f",  ".", ".", ":",
                                 "::", "[", "]", "ü", "ß",  "。", "-", "%", "255"};
        QRandomGenerator random(7);
        int valid = 0;
        for (int round = 0; round < 20'000; ++round) {
            QString text;
            for (int count = random.bounded(1, 8); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            if (const std::optional<Destination> first = Destination::parse(text)) {
                ++valid;
                QVERIFY2(Destination::parse(first->text()) == first, qPrintable(text));
            }
        }
        QVERIFY(valid > 1000);
    }

    void knowsPrivateAddresses()
    {
        for (const char *text :
             {"0.0.0.0", "10.255.0.1", "100.100.100.200", "127.9.9.9", "169.254.0.9", "172.31.0.1", "192.168.0.1",
              "224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1", "fd00::1", "ff02::1", "::ffff:10.0.0.1",
              "::10.0.0.1", "64:ff9b::a00:1", "2002:7f00:1::", "a.localhost"})
            QVERIFY2(to(text).isPrivate() && !to(text).host.isEmpty(), text);
        for (const char *text :
             {"172.32.0.1", "100.128.0.1", "203.0.113.1", "2001:db8::1", "64:ff9b::cb00:7101", "a.test"})
            QVERIFY2(!to(text).isPrivate() && !to(text).host.isEmpty(), text);
    }

    void decides_data()
    {
        for (const char *column : {"allowed", "denied", "destination"})
            QTest::addColumn<QString>(column);
        QTest::addColumn<Reason>("reason");
        const auto row = [](const char *allowed, const char *denied, const char *destination, Reason reason) {
            QTest::addRow("%s, not %s: %s", allowed, denied, destination) << allowed << denied << destination << reason;
        };
        row("A.test.", "", "a.TEST:22", Reason::Listed);
        row("a.test", "", "b.a.test", Reason::Unlisted);
        row("*.a.test", "", "c.b.a.test", Reason::Listed);
        row("*.a.test", "", "a.test", Reason::Unlisted);
        row("*.a.test", "", "nota.test", Reason::Unlisted);
        row("a.test:443", "", "a.test:80", Reason::Unlisted);
        row("*:443", "", "a.test", Reason::Listed);
        row("*", "*:22", "a.test:22", Reason::Denied);
        row("b.a.test", "*.a.test", "b.a.test.", Reason::Denied);
        row("*", "bücher.test", "xn--bcher-kva.test", Reason::Denied);
        row("*", "203.0.113.1", "0xcb007101", Reason::Denied);
        row("*", "", "10.0.0.1", Reason::PrivateAddress);
        row("*", "", "localhost", Reason::PrivateAddress);
        row("* 10.0.0.1", "", "[::ffff:a00:1]", Reason::Listed);
        row("a.test", "https://b.test/", "a.test", Reason::BrokenDenyRule);
        row("a.*", "", "a.test", Reason::Listed);
        row("a.*", "", "a.b.test", Reason::Unlisted);
        row("*", "a.*", "a.test", Reason::Denied);
        row("*", "a.*", "b.test", Reason::Listed);
        row("a*.test", "", "ab.test", Reason::Unlisted);
    }

    void decides()
    {
        QFETCH(QString, allowed);
        QFETCH(QString, denied);
        QFETCH(QString, destination);
        const HostVerdict verdict = HostRules({true, entries(allowed), entries(denied)}).decide(to(destination));
        QTEST(verdict.reason, "reason");
        VERIFY_CONTAINS(verdict.explanation(to(destination)).english(), to(destination).text());
    }

    void switchesTighten()
    {
        const Entries allowed = entries("user.test") + entries("managed.test", Layer::Managed);
        QCOMPARE(HostRules({false, allowed}).decide(to("user.test")).reason, Reason::NetworkOff);
        QCOMPARE(HostRules({.strictAllowlist = true}).decide(to("a.test")).reason, Reason::Strict);
        const HostRules managed({.allowedDomains = allowed, .allowManagedDomainsOnly = true});
        QCOMPARE(managed.decide(to("user.test")).reason, Reason::ManagedOnly);
        QCOMPARE(managed.decide(to("managed.test")).reason, Reason::Listed);
    }

    void namesBrokenEntries()
    {
        const QList<Error> problems = HostRules({true, entries("ok.test *.10.0.0.1")}).problems();
        QCOMPARE(problems.size(), 1);
        VERIFY_CONTAINS(problems.first().text(), "/settings.json: \"*.10.0.0.1\"");
    }

    void choosesTheUpstream()
    {
        Host host;
        host.environment.insert("HTTPS_PROXY", "http://u:p%40@secure.test:3128");
        host.environment.insert("all_proxy", "socks5h://socks.test");
        host.environment.insert("no_proxy", ".inner.test, 10.0.0.0/8,port.test:8");
        const auto route = [&](const char *destination, ProxyProtocol protocol, const NetworkSettings &settings = {}) {
            const Result<std::optional<Upstream>> found = Upstreams(host, settings).route(to(destination), protocol);
            const std::optional<Upstream> upstream = found.valueOr(std::nullopt);
            return !found ? "error" : upstream ? upstream->server.text() + upstream->password : "direct";
        };
        QCOMPARE(route("a.test", ProxyProtocol::Connect), "secure.test:3128p@");
        QCOMPARE(route("notinner.test", ProxyProtocol::Http), "socks.test:1080");
        QCOMPARE(route("port.test:9", ProxyProtocol::Socks), "socks.test:1080");
        for (const char *exempt : {"inner.test", "a.inner.test", "10.1.1.1", "port.test:8"})
            QCOMPARE(route(exempt, ProxyProtocol::Connect), "direct");
        QCOMPARE(route("inner.test", ProxyProtocol::Socks, {.httpProxyPort = 81}), "127.0.0.1:81");
        QCOMPARE(Upstreams(host, {.socksProxyPort = 82}).ports(), QList<int>({82, 3128, 1080}));
        host.environment.insert("https_proxy", "ftp://a.test");
        QCOMPARE(route("a.test", ProxyProtocol::Connect), "error");
    }
};

CORDON_TEST(HostRulesTest)

} // namespace cordon::test

#include "host_rules_test.moc"
