#include "tests/lab/lending_world.h"

namespace cordon::test {

class LentTokensTest : public QObject {
    Q_OBJECT

    static void lendVariable(LendingWorld &world)
    {
        world.environment.insert("KEY", LendingWorld::token);
        world.allow({"allowed.test", "other.test"}, {{"read", {"allowed.test"}}, {"variables", {"KEY=allowed.test"}}});
    }

private slots:
    void aReplyGivesNoValueBack()
    {
        LendingWorld world;
        lendVariable(world);
        const Finished echoed = world.borrow("curl -isS -H \"X-Key: $KEY\" https://allowed.test/echo; "
                                             "curl -isS -u \"dev:$KEY\" --http1.0 https://allowed.test/echo");
        VERIFY_CONTAINS(echoed.out, "got [cordon-masked:CREDENTIAL] 0.");
        VERIFY_CONTAINS(echoed.out, "got Basic [cordon-masked:CREDENTIAL]");
        VERIFY_LACKS(echoed.out, "Set-Cookie");
        VERIFY_CONTAINS(world.borrow("curl -sS --compressed -H \"X-Key: $KEY\" https://allowed.test/gzip").out,
                        "compressed its reply");
    }

    void theValueGoesNowhereElse()
    {
        LendingWorld world;
        lendVariable(world);
        VERIFY_WORKS(world, "curl -fsSL -H \"X-Key: $KEY\" https://allowed.test/away");
        QCOMPARE(world.takeRequests(), "\nknown GET allowed.test/away\nunknown GET other.test/public\n");
        const Finished finished =
            world.borrow("curl -sS -H \"X-Key: $KEY\" -H 'Host: other.test' https://allowed.test/echo; "
                         "curl -sS -H \"X-Key: $KEY\" -H 'X-HTTP-Method-Override: DELETE' https://allowed.test/echo; "
                         "curl -sS -H \"X-Key: $KEY\" http://allowed.test/echo");
        VERIFY_CONTAINS(finished.out, "another host inside its tunnel");
        VERIFY_CONTAINS(finished.out, "cannot tell what this request would do");
        QCOMPARE(world.takeRequests(), "\nunknown GET allowed.test/echo\n");
    }

    void eachPipelinedRequestIsDecidedAlone()
    {
        LendingWorld world;
        lendVariable(world);
        world.answer = AnswerScope::Deny;
        world.borrow(
            "printf '%s /echo HTTP/1.1\\r\\nX-Key: %s\\r\\n\\r\\n' GET $KEY GET none DELETE $KEY | "
            "openssl s_client -quiet -proxy ${https_proxy#*//} -connect allowed.test:443 -verify_return_error -x509_strict");
        QCOMPARE(world.takeRequests(), "\nknown GET allowed.test/echo\nunknown GET allowed.test/echo\n");
        QCOMPARE(world.asked.size(), 1);
    }

    void aLargeBodyStreamsThrough()
    {
        LendingWorld world;
        lendVariable(world);
        const Finished finished = world.borrow(
            "head -c 5000000 /dev/zero >big; curl -sS -H \"X-Key: $KEY\" -T big https://allowed.test/echo; "
            "curl -sS -H \"X-Key: $KEY\" -T - https://allowed.test/echo <big");
        QCOMPARE(finished.out.count(" 5000000."), 2);
    }

    void npmInstallsAndAsksBeforePublishing_data()
    {
        QTest::addColumn<QByteArray>("login");
        QTest::newRow("token") << "_authToken=" + LendingWorld::token;
        QTest::newRow("variable") << QByteArray("_authToken=${NPM_TOKEN}");
        QTest::newRow("pair") << "_auth=" + ("dev:" + LendingWorld::token).toBase64();
        QTest::newRow("password") << "_password=" + LendingWorld::token.toBase64() +
                                         "\n//allowed.test/npm/:username=dev";
    }
    void npmInstallsAndAsksBeforePublishing()
    {
        QFETCH(QByteArray, login);
        LendingWorld world;
        world.environment.insert("NPM_TOKEN", LendingWorld::token);
        world.environment.remove("SSL_CERT_FILE");
        world.environment.remove("GIT_SSL_CAINFO");
        world.write("~/.npmrc",
                    "registry=https://allowed.test/npm/\nupdate-notifier=false\nfetch-retries=0\ncafile=" +
                        world.root.toUtf8() + "/ca.pem\n//allowed.test/npm/:" + login + '\n',
                    0600);
        world.write("package.json", "{\"name\": \"app\", \"version\": \"1.0.0\"}");
        VERIFY_WORKS(world, "npm install @team/lib && test -f node_modules/@team/lib/package.json");
        QCOMPARE(world.asked, QStringList{"credential: May this command act as you? Read allowed.test/npm."});
        if (QByteArray(QTest::currentDataTag()) == "token") {
            world.allow({"allowed.test"}, {{"write", {"allowed.test"}}});
            VERIFY_WORKS(world, "npm publish");
            VERIFY_CONTAINS(world.asked.last(), "Send PUT to allowed.test/npm/app. This is irreversible.");
        }
    }

    void npmsGlobalAuthorityCountsUnlessACommandCouldChangeIt()
    {
        LendingWorld world;
        world.environment.remove("SSL_CERT_FILE");
        world.environment.remove("GIT_SSL_CAINFO");
        world.write("~/.npmrc",
                    "registry=https://allowed.test/npm/\nfetch-retries=0\n//allowed.test/npm/:_authToken=" +
                        LendingWorld::token,
                    0600);
        const auto statusWith = [&](const QString &file) {
            world.environment.insert("NPM_CONFIG_GLOBALCONFIG",
                                     world.write(file, "cafile = " + world.root.toUtf8() + "/ca.pem\n"));
            return world.borrow("npm view @team/lib").status;
        };
        QCOMPARE(statusWith(world.root + "/npmrc"), 0);
        QCOMPARE(statusWith("npmrc"), 1);
    }

    void aStandInOutlastsTheRenewalOfItsToken()
    {
        LendingWorld world;
        const QByteArray start = "//allowed.test/:_authToken=";
        world.write("~/.npmrc", start + LendingWorld::token, 0600);
        const QString get = "curl -fsS -H \"Authorization: Bearer $key\" https://allowed.test/echo";
        QProcess &process = world.startCordon(
            {"run", "-c", "key=$(cut -d= -f2 ~/.npmrc); " + get + " && touch first && read && " + get});
        QVERIFY(waitUntil([&] { return world.exists("first") || process.state() == QProcess::NotRunning; }));
        world.write("~/.npmrc", start + "renewed-dummy-1", 0600);
        world.write(world.server + "/token", "renewed-dummy-1");
        process.write("\n");
        const Finished finished = finish(process);
        QVERIFY2(finished.out.count("got Bearer [cordon-masked:") == 2, finished.all());
    }

    void pipInstalls()
    {
        LendingWorld world;
        world.write("~/.config/pip/pip.conf",
                    "[global]\nindex-url = https://dev:" + LendingWorld::token + "@allowed.test/pypi/simple\n", 0600);
        VERIFY_WORKS(
            world,
            "/usr/bin/python3 -m pip install --disable-pip-version-check --retries 0 --target packages lib && test -f packages/lib.py");
        QCOMPARE(world.asked, QStringList{"credential: May this command act as you? Read allowed.test/pypi."});
    }

    void cargosTokenGetsAStandIn()
    {
        LendingWorld world;
        world.write("~/.cargo/config.toml",
                    "[registries.our-crates]\nindex = \"sparse+https://allowed.test/cargo/\"\n");
        world.write("~/.cargo/credentials.toml", "[registries.our-crates]\ntoken = \"" + LendingWorld::token + "\"\n",
                    0600);
        VERIFY_WORKS(world,
                     "curl -fsS --cacert $CARGO_HTTP_CAINFO -H \"Authorization: $CARGO_REGISTRIES_OUR_CRATES_TOKEN\" "
                     "https://allowed.test/cargo/config.json");
    }

    void javaFollowsTheHintForAServerThatTheProjectNames()
    {
        LendingWorld world;
        world.write("~/.m2/settings.xml",
                    "<settings><servers><server><id>our-repo</id><username>dev</username><password>" +
                        LendingWorld::token + "</password></server></servers></settings>",
                    0600);
        world.write("~/.gradle/gradle.properties", "repoPassword=" + LendingWorld::token + '\n', 0600);
        VERIFY_CONTAINS(world.borrow("mvn() { false; }; mvn verify").err, "put MAVEN_our_repo=HOST under");
        VERIFY_CONTAINS(world.borrow("echo 'Received status code 401' >&2; false").err, "put repoPassword=HOST under");
        world.allow({}, {{"variables", {"MAVEN_our_repo=allowed.test"}}});
        world.write(
            "Get.java",
            "import java.net.*; class Get { public static void main(String[] words) throws Exception {"
            "Authenticator.setDefault(new Authenticator() { protected PasswordAuthentication getPasswordAuthentication() {"
            "return new PasswordAuthentication(\"dev\", words[1].toCharArray()); } });"
            "new URI(words[0]).toURL().openStream().transferTo(System.out); } }");
        VERIFY_WORKS(world, "java $MAVEN_OPTS Get.java https://allowed.test/maven/team/parent/1/parent-1.pom "
                            "$(grep -o 'cordon-stand-in-[0-9a-f]*' ~/.m2/settings.xml)");
        QCOMPARE(world.asked.size(), 1);
    }
};

CORDON_TEST(LentTokensTest)

} // namespace cordon::test

#include "lent_tokens_test.moc"
