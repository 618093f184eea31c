#include "core/home/credentials.h"
#include "tests/support/suite.h"

namespace cordon::test {

class CredentialsTest : public QObject {
    Q_OBJECT

private slots:
    // In each text, @S@ is a credential. `copy` is what is left, and `url` is where the last one belongs.
    void settingsStayAndCredentialsGo_data()
    {
        using enum SettingsFormat;
        QTest::addColumn<int>("format");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("copy");
        QTest::addColumn<QString>("url");
        const auto row = [](const char *name, SettingsFormat format, const char *text, const char *copy,
                            const char *url) {
            QTest::newRow(name) << int(format) << QByteArray(text) << QByteArray(copy) << url;
        };
        row("npm", Lines,
            "ignore-scripts=true\n@a:registry=https://r.test/\nalways-auth=true\n//r.test/n/:_authToken=@S@\n",
            "ignore-scripts=true\n@a:registry=https://r.test/\nalways-auth=true\n//r.test/n/:_authToken=\n",
            "//r.test/n/");
        row("npm, default registry", Lines, "; _auth=old\nregistry=https://r.test\r\n_auth = \"@S@\"\r\n",
            "registry=https://r.test\r\n_auth = \"\"\n", "https://r.test");
        row("yarn 1", Lines, "registry \"https://r.test\"\n\"//r.test/:_authToken\" \"@S@\"",
            "registry \"https://r.test\"\n\"//r.test/:_authToken\" \"\"", "//r.test/");
        row("pip", Lines,
            "[global]\nextra-index-url =\n  https://a.test/x\n  https://me:@S@@b.test/simple\ntimeout = 9",
            "[global]\nextra-index-url =\n  https://a.test/x\n  https://b.test/simple\ntimeout = 9",
            "https://b.test/simple");
        row("pypirc", Lines,
            "[a]\nrepository: https://a.test\n[b]\n  repository: https://b.test\n  password: @S@\n  username: me",
            "[a]\nrepository: https://a.test\n[b]\n  repository: https://b.test\n  password: \n  username: me",
            "https://b.test");
        row("go", Lines, "GOPROXY=https://a.test,https://@S@@b.test,direct",
            "GOPROXY=https://a.test,https://b.test,direct", "https://b.test");
        row("slash in a password", Lines, "proxy=http://me:a/@S@@p.test:80/", "proxy=http://p.test:80/",
            "http://p.test:80/");
        row("gradle", Lines, "team=on\nsigningKey=a\\\n@S@\norg.gradle.jvmargs=-Xmx1g -Dhttp.proxyPassword=@S@ -Da=b",
            "team=on\nsigningKey=\norg.gradle.jvmargs=-Xmx1g -Dhttp.proxyPassword= -Da=b", "");
        row("cargo", Toml,
            "[registries.a]\nindex = \"sparse+https://c.test/\"\ntoken = \"@S@\" # old\ncredential-provider = \"cargo:token\"",
            "[registries.a]\nindex = \"sparse+https://c.test/\"\ntoken = \"\"\ncredential-provider = \"cargo:token\"",
            "https://c.test/");
        row("long string", Toml, "token = '''\n@S@\n'''\na = 1", "token = \"\"\na = 1", "");
        row("bun", Toml, "\"@a\" = { token = \"@S@\", url = \"https://r.test/\" }",
            "\"@a\" = { token = \"\", url = \"https://r.test/\" }", "https://r.test/");
        row("yarn", Yaml,
            "npmRegistries:\n  \"//r.test\":\n    npmAlwaysAuth: true\n    npmAuthToken: @S@\nenableScripts: false",
            "npmRegistries:\n  \"//r.test\":\n    npmAlwaysAuth: true\n    npmAuthToken: \"\"\nenableScripts: false",
            "//r.test");
        row("folded", Yaml, "npmAuthIdent: >-\n  me:@S@\na: b", "npmAuthIdent: \"\"\na: b", "");
        row("bundler", Yaml, "---\nBUNDLE_BUILD__PG: \"-x\"\nBUNDLE_GEMS__A___B__TEST: \"me:@S@\"",
            "---\nBUNDLE_BUILD__PG: \"-x\"\nBUNDLE_GEMS__A___B__TEST: \"\"", "//gems.a-b.test/");
        row("conda", Yaml, "channels:\n  - https://c.test/t/@S@/team", "channels:\n  - https://c.test/team",
            "https://c.test");
        row("init script", Script, "// password 'old'\nusername 'me'\npassword '@S@'", "username 'me'\npassword ''",
            "");
        row("git", Git,
            "[user]\nname = Zo\xc3\xab # x\nsigningkey = A1\n[url \"https://@S@@g.test/\"]\ninsteadOf = ssh://git@g.test/\n"
            "[http \"https://h.test\"]\nextraHeader = Authorization: Bearer @S@",
            "[user]\n\tname = \"Zo\xc3\xab\"\n\tsigningkey = \"A1\"\n[url \"https://g.test/\"]\n\tinsteadof = \"ssh://git@g.test/\"\n"
            "[http \"https://h.test\"]\n\textraheader = \"\"\n",
            "https://h.test");
        row("git's helper", Git, "[credential]\nhelper = \"!f() { echo password=@S@; }; f\"",
            "[credential]\n\thelper = \"!f() { echo password=; }; f\"\n", "");
        row("maven", Xml,
            "<settings xmlns=\"urn:m\"><!-- old --><server><id>a</id><password>@S@</password></server>"
            "<mirror><id>a</id><url>https://m.test/</url></mirror></settings>",
            "<settings xmlns=\"urn:m\"><server><id>a</id><password/></server>"
            "<mirror><id>a</id><url>https://m.test/</url></mirror></settings>\n",
            "https://m.test/");
        row("maven's headers", Xml, "<httpHeaders><p><name>X</name><value><![CDATA[@S@]]></value></p></httpHeaders>",
            "<httpHeaders><p><name>X</name><value/></p></httpHeaders>\n", "");
        row("nuget", Xml,
            "<c><packageSources><add key=\"a\" value=\"https://n.test/\"/></packageSources>"
            "<a><add key=\"ClearTextPassword\" value=\"@S@\"/></a></c>",
            "<c><packageSources><add key=\"a\" value=\"https://n.test/\"/></packageSources>"
            "<a><add key=\"ClearTextPassword\" value=\"\"/></a></c>\n",
            "https://n.test/");
    }
    void settingsStayAndCredentialsGo()
    {
        QFETCH(int, format);
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, copy);
        QFETCH(QString, url);
        const qsizetype count = text.count("@S@");
        text.replace("@S@", "dummy9");
        const Result<StrippedSettings> stripped = stripCredentials(SettingsFormat(format), text);
        VERIFY_OK(stripped);
        QCOMPARE(stripped->text, copy);
        QCOMPARE(stripped->credentials.size(), count);
        VERIFY_CONTAINS(stripped->credentials.last().value, "dummy9");
        QCOMPARE(stripped->credentials.last().url, url);

        const auto standIn = [](const FoundCredential &) { return QByteArray("standin"); };
        const QByteArray lent = stripCredentials(SettingsFormat(format), text, standIn)->text;
        QCOMPARE(lent.count("standin"), count);
        VERIFY_LACKS(lent, "dummy9");
    }

    void aTokenIsKnownByItsShapeUnderAnyName()
    {
        QCOMPARE(stripCredentials(SettingsFormat::Lines, "gpr=ghp_" + QByteArray(36, 'x') + "\nb=1")->text,
                 "gpr=\nb=1");
    }

    void whatCannotBeReadIsAnError()
    {
        VERIFY_CONTAINS(stripCredentials(SettingsFormat::Xml, "<a>\n<password>x</a>").error().text(), "line 2");
        QVERIFY(!stripCredentials(SettingsFormat::Lines, QByteArray("t\0o\0k\0", 6)));
    }

    void everyCutOfATextIsHandled()
    {
        const QByteArray text = "[a \"h://@\"]\n- 'k': \"\\\"://:@/t/\npassword=\\\n token:\n  '''\ntoken(\"x\\\"";
        for (const SettingsFormat format : {SettingsFormat::Lines, SettingsFormat::Toml, SettingsFormat::Yaml,
                                            SettingsFormat::Script, SettingsFormat::Git}) {
            for (qsizetype from = 0; from < text.size(); ++from) {
                for (qsizetype size = 0; from + size <= text.size(); ++size)
                    VERIFY_OK(stripCredentials(format, text.mid(from, size)));
            }
        }
    }
};

CORDON_TEST(CredentialsTest)

} // namespace cordon::test

#include "credentials_test.moc"
