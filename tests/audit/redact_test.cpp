#include "core/audit/redact.h"
#include "core/base/json.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QRandomGenerator>

namespace cordon::test {

class RedactTest : public QObject {
    Q_OBJECT

private slots:
    // «…» marks what must be hidden. All else must stay.
    void hidesSecretsOnly_data()
    {
        QTest::addColumn<QString>("marked");
        const QString random = QString("a1B2c3D4").repeated(5);
        for (const char *prefix :
             {"ghp_", "github_pat_", "sk-ant-api03-", "sk-proj-", "xoxb-", "glpat-", "npm_", "AIza", "hf_"})
            QTest::newRow(prefix) << "echo «" + (prefix + random) + "» > file";
        QTest::newRow("aws id") << "aws --id=«AKIA" + QString(16, u'X') + "»";
        QTest::newRow("jwt") << "use «eyJ" + random + ".eyJ" + random + u'.' + random + "» now";
        QTest::newRow("private key") << "echo '-----BEGIN RSA PRIVATE KEY-----\n«" + random + u'\n' + random +
                                            "\nAB==»\n-----END RSA PRIVATE KEY-----' > k";
        for (const char *row : {
                 "API_KEY=«abc» DB_PASS=«x» GITHUB_TOKEN='«a b;c»' make",
                 "export PGPASSWORD=\"«two words»\"; psql",
                 "AWS_SECRET_ACCESS_KEY=«wJal/K7+x» aws s3 ls",
                 "aws configure set aws_secret_access_key «wJal/K7»",
                 "tool --password «hunter2» --api-key=«k» --verbose",
                 "git clone https://me:«p@ss»@example.test/x.git",
                 "psql postgres://app:«secret»@db:5432/app",
                 "curl -H 'Authorization: Bearer «abc.def»' -H \"X-Api-Key: «123»\" example.test",
                 "curl -H \"authorization: basic «dXNlcg==»\" example.test",
                 "curl -u me:«hunter2» example.test",
                 "curl 'https://example.test/?access_token=«abc»&page=2'",
                 "curl -d '{\"user\": \"me\", \"password\": \"«a b»\"}'",
                 "curl -d \"{\\\"password\\\":\\\"«abc»\\\"}\"",
                 "mysql -uroot -p«hunter2» db",
                 "docker login -u me -p «hunter2»",
                 "npm config set //registry.example.test/:_authToken=«abc»",
                 "mysql -uroot -p'«abc»' db",
                 "DB_PASSWORD='«a&b»' ./m",
                 "export DB_PASSWORD='«$abc»' DB_PASSWORD_PROD=«abc» TOKEN_URL=x",
                 "curl -H 'Authorization: ApiKey «abc»' -H 'Cookie: «a=b; session=c»' x",
                 "curl -su me:«abc» x && curl -u «abc»: x && curl -ume:«abc» --user=me:«abc» x",
                 "git clone https://«abc»@h.invalid/r",
                 "psql 'postgres://app:«a&b;c»@db/app'",
                 "redis-cli -h db -a «abc» ping; sudo /usr/bin/mariadb -p«abc» -P 3306",
                 "psql -c \"CREATE USER me WITH PASSWORD '«a b»'\"",
                 "mysql -p <<END\nALTER USER me IDENTIFIED BY '«abc»';\nEND",
                 "echo «abc» | docker login -u me --password-stdin registry",
                 "gh auth login --with-token <<< «abc»",
                 "gh secret set NAME -b «abc»",
                 "curl https://hooks.slack.com/services/«T0/B0/abc» -d x",
                 "sshpass -p «abc» ssh -p 22 host",
                 "ssh host \"sh -c 'mysql -p«abc» db; reboot'\"",
                 "docker run -e 'DB_PASSWORD=«a b;c»' image",
                 "mysql -p«a\\ b\\&c» db",
                 "mysql -p«$'a\\x41'» db",
                 "x=$(mysql -p«abc» db)",
                 // A secret's name hides no command.
                 "TOKEN=$(rm -rf x) ls",
                 "TOKEN=\"«a»$(rm -rf x)\" ls",
                 "TOKEN=«a»`reboot`",
                 "TOKEN=«a»;reboot",
                 "TOKEN= reboot",
                 "sh -c 'TOKEN=«a» reboot'",
                 "mysql -p\"«a»$(reboot)\"",
                 "echo 'token=' ; reboot ; echo ''",
                 "echo -----BEGIN PRIVATE KEY-----\nreboot now\necho -----END PRIVATE KEY-----",
                 // Ordinary text.
                 "TOKEN=$GITHUB_TOKEN curl -H \"Authorization: Bearer $TOKEN\" https://me:$P@example.test",
                 "grep -rn token src && cat password.txt && PWD=/x monkey=1 ls",
                 "git checkout task-1234567890-fix-the-thing && git show 4b825dc642cb6eb9a060e54bf8d69288fbee4904",
                 "npm_config_update_notifier_check_interval=1 mkdir -p out && sort -u a:b --key=2",
                 "git clone ssh://git@example.test:22/x && docker login --password-stdin registry",
                 "cargo test token::parse && grep 'password == x' a.py && llm --max-tokens 5",
                 "mysql -p db && docker run -p 80:80 mysql && MAX_TOKENS=5 KEY_FILE=k gh secret list",
                 "npm login && mkdir -p out",
                 "echo привет 🙂",
             }) {
            QTest::newRow(row) << row;
        }
    }

    void hidesSecretsOnly()
    {
        QFETCH(QString, marked);
        QString expected = marked;
        for (qsizetype start = 0; (start = expected.indexOf(u'«')) >= 0;)
            expected.replace(start, expected.indexOf(u'»') - start + 1, "[redacted]");
        QCOMPARE(redacted(marked.remove(u'«').remove(u'»')), expected);
    }

    void noFieldOfARefusalKeepsAPassword()
    {
        const World world;
        world.settings(R"({"guard": {"mode": "on", "allowed_commands": [], "denied_commands": ["mariadb"]}})");
        const QStringList commands{"mysql -uroot -p'CANARY' db",
                                   "DB_PASSWORD='a&CANARY' ./m",
                                   "export DB_PASSWORD='$CANARY'",
                                   "mariadb -p'a*CANARY' db",
                                   "echo CANARY | docker login --password-stdin",
                                   "curl -H 'Cookie: a=b; c=CANARY' x"};
        for (const QString &command : commands)
            QCOMPARE(world.cordon({"run", "-c", command}).status, 126);
        QCOMPARE(world.cordon({"run", "--env", "DB_PASSWORD=a b&CANARY", "-c", "./m"}).status, 126);
        QCOMPARE(qsizetype(world.auditRecords().size()), commands.size() + 1);
        VERIFY_LACKS(dumpJson(world.auditRecords()), "CANARY");
    }

    void anExplanationLosesTheSecretsOfItsCommand()
    {
        const Message reason = msg("Run", "The judge refused the command: %1").arg("It sends hunter2.");
        Json record{
            {"command", "mysql -phunter2 hunter2"}, {"reason", reason.english()}, {"sentence", reason.toJson()}};
        redactRecord(record);
        QCOMPARE(stringAt(record, "command"), "mysql -p[redacted] hunter2");
        QCOMPARE(stringAt(record, "reason"), "The judge refused the command: It sends [redacted].");
        QCOMPARE(Message::fromJson(record["sentence"]).english(), stringAt(record, "reason"));
    }

    void anyTextKeepsItsSubstitutions()
    {
        const QStringList parts{"token", "=",  ":",         " ",      "'",    "\"",
                                "\\",    "$(", "://",       "@",      "curl", "-u",
                                "mysql", "-p", "ghp_",      "Bearer", "\n",   "-----BEGIN PRIVATE KEY-----",
                                "a",     "é",  "--password"};
        QRandomGenerator random(1);
        for (int round = 0; round < 5000; ++round) {
            QString text;
            for (int count = random.bounded(12); count > 0; --count)
                text += parts[random.bounded(parts.size())];
            if (text.contains(u'\''))
                std::ignore = redacted(text);
            else
                QVERIFY2(redacted(text).count("$(") == text.count("$("), qPrintable(text));
        }
    }
};

CORDON_TEST(RedactTest)

} // namespace cordon::test

#include "redact_test.moc"
