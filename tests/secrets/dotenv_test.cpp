#include "core/secrets/dotenv.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace cordon::test {

class DotenvTest : public QObject {
    Q_OBJECT

private slots:
    void readsValues_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("values"); // With | between them.
        const auto row = [](const char *name, const QByteArray &content, const QByteArray &values) {
            QTest::newRow(name) << content << values;
        };
        row("plain", "PORT=30000000\nDB_PASSWORD=abcd1234", "abcd1234");
        row("windows", "\xef\xbb\xbfTOKEN=abcd1234\r\nKEY=\"efgh5678\"\r\n", "abcd1234|efgh5678");
        row("export", "  export  API_KEY = 'abcd 1234' # note\nsecret: efgh5678", "abcd 1234|efgh5678");
        row("comments", "TOKEN=abcd1234 # note\n# token: see the manual\nKEY= # none so far\n#KEY=efgh5678",
            "abcd1234|efgh5678");
        row("hash", "TOKEN=abcd1234#5", "abcd1234#5|abcd1234");
        row("escapes", "TOKEN=\"abcd\\\"1234\"", "abcd\\\"1234|abcd\"1234");
        row("lines", "NOTE='a\nTOKEN=no-variable'\nKEY=\"abcd\n1234\"\nPASS=`efgh5678`", "abcd\n1234|efgh5678");
        row("open quote", "NOTE=\"a\nTOKEN=abcd1234", "abcd1234");
        row("references", "A=abcd1234\nTOKEN=${A}\nKEY=$ELSEWHERE\nPASS=${B:-efgh5678}", "abcd1234|efgh5678");
        row("url", "DB=postgres://app:abcd%401234@db:5432/app", "abcd%401234|abcd@1234");
        row("raw url", "DB=redis://:abcd/1234@db\nWEB=http://host:8080/long/@me", "abcd/1234");
        row("url parameter", "DB=jdbc:mysql://db/app?user=me&password=abcd1234", "abcd1234");
        row("none", "TOKEN=short\nPASS=Postgres\nKEY=xxxxxxxxxx\nSSL_KEY=./dev/key.pem\nTOKEN_URL=https://a.test/b",
            "");
    }

    void readsValues()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, values);
        QByteArrayList found;
        for (const Secret &secret : secretsInDotenv(content))
            found << secret.value;
        QCOMPARE(found.join('|'), values);
    }

    void masksAKeyLineByLine()
    {
        const QByteArray key = "-----BEGIN KEY-----\nabcd1234\nefgh5678\nAB==\n-----END KEY-----";
        const MaskSet masks(spellingsOf(secretsInDotenv("KEY=\"" + QByteArray(key).replace('\n', "\\n") + '"')));
        for (const QByteArray &lineEnd : QByteArrayList{"\n", "\r\n", "\\n"}) {
            QCOMPARE(masks.masked(QByteArray(key).replace('\n', lineEnd)),
                     "-----BEGIN KEY-----" + lineEnd + maskFor("KEY") + lineEnd + "-----END KEY-----");
        }
        QCOMPARE(masks.masked("3:efgh5678"), "3:" + maskFor("KEY"));
    }

    void damagedLinesHideNoEarlierSecret()
    {
        const QByteArrayList parts{"KEY", "=", "\"", "'",  "\\",  "$", "{", "}",
                                   ":-",  "#", " ",  "\n", "://", ":", "@", "export"};
        QRandomGenerator random(14);
        for (int round = 0; round < 5000; ++round) {
            QByteArray text = "TOKEN=abcd1234\nKEY=";
            for (int count = random.bounded(12); count > 0; --count)
                text += parts[random.bounded(parts.size())];
            QCOMPARE(spellingsOf(secretsInDotenv(text)).value(0).value, "abcd1234");
        }
    }

    void knowsTheFiles()
    {
        for (const char *name : {".env", ".env.production.local", "prod.env", ".envrc", ".dev.vars", ".env~"})
            QVERIFY2(dotenvKindOf(name) == DotenvKind::Values, name);
        for (const char *name : {".env.example", "env.sample", "example.env", ".env.local.dist"})
            QVERIFY2(dotenvKindOf(name) == DotenvKind::Template, name);
        for (const char *name : {"env.ts", ".environment", "next-env.d.ts", "env"})
            QVERIFY2(dotenvKindOf(name) == DotenvKind::None, name);
    }
};

CORDON_TEST(DotenvTest)

} // namespace cordon::test

#include "dotenv_test.moc"
