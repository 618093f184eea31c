#include "core/approval/answers.h"
#include "core/approval/grant_lookup.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "tests/approval/fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class GrantsTest : public QObject {
    Q_OBJECT

    static Result<> grant(const Asking &asking, const ApprovalRequest &request, AnswerScope scope,
                          const QStringList &rules)
    {
        return applyAnswer(asking.host, asking.session, request, {scope, rules});
    }

private slots:
    void aSessionRuleCoversNoMoreThanItSays()
    {
        const World world;
        Asking asking(world);
        VERIFY_OK(grant(asking, asking.about("deploy web"), AnswerScope::Once, {"deploy"}));
        QVERIFY(!asking.isGranted("deploy web"));
        VERIFY_OK(grant(asking, asking.about("deploy web"), AnswerScope::Session, {"deploy"}));
        QVERIFY(asking.isGranted("deploy web") && asking.isGranted("deploy db && deploy x"));
        QVERIFY(!asking.isGranted("deploy web; erase") && !asking.isGranted("deploy $(erase)"));
        QVERIFY(!Asking(world, "s2").isGranted("deploy web"));
        asking.settings.guard.askCommands << Entry{"deploy db"};
        asking.settings.guard.deniedCommands << Entry{"deploy x"};
        QVERIFY(asking.isGranted("deploy web") && !asking.isGranted("deploy db") && !asking.isGranted("deploy x"));
        asking.sandboxed = false;
        QVERIFY(!asking.isGranted("deploy web"));
    }

    void anExactGrantCoversOneCommand()
    {
        const World world;
        Asking asking(world);
        const QString command = "API_TOKEN=hunter2 ./deploy web";
        VERIFY_OK(grant(asking, asking.about(command), AnswerScope::Session, {}));
        QVERIFY(asking.isGranted(command) && !asking.isGranted(command + " db"));
        VERIFY_LACKS(world.read(asking.session.grantsFile()), "hunter2");
        for (const auto &change : {+[](ReviewRequest &other) { other.folder = "/"; },
                                   +[](ReviewRequest &other) { other.assignments << "LD_PRELOAD=x"; }}) {
            ReviewRequest other = asking.reviewOf(command);
            change(other);
            QVERIFY(
                !findCommandGrant(asking.host, asking.session, asking.settings, other, review(asking.settings, other)));
        }
        asking.settings.guard.askCommands << Entry{"deploy"};
        QVERIFY(!asking.isGranted(command));
    }

    void someRequestsAreOnlyEverOnce()
    {
        const World world;
        Asking asking(world);
        asking.settings.guard.askCommands << Entry{"git push"};
        for (const ApprovalRequest &request :
             {asking.about("deploy && git push"), asking.about("echo 'unclosed"),
              leaveSandboxRequest(asking.settings, asking.session, asking.reviewOf("ls"), {})}) {
            QVERIFY(request.offers(AnswerScope::Once));
            QVERIFY(!grant(asking, request, AnswerScope::Session, {}) &&
                    !grant(asking, request, AnswerScope::Always, {"*"}));
        }
        QVERIFY(listGrants(asking.host)->isEmpty());
    }

    void hostGrantsYieldToTheSettings()
    {
        const World world;
        Asking asking(world);
        QCOMPARE(asking.aboutHost("a.test").proposedRules, QStringList{"a.test"});
        QCOMPARE(asking.aboutHost("::1", 22).proposedRules, QStringList{"[::1]:22"});
        QVERIFY(!checkAnswer(asking.aboutHost("a.test"), {AnswerScope::Always, {"not a host"}}));
        VERIFY_OK(grant(asking, asking.aboutHost("a.test", 22), AnswerScope::Session, {"a.test:22"}));
        VERIFY_OK(grant(asking, asking.aboutHost("x.b.test"), AnswerScope::Always, {"*.b.test"}));
        QVERIFY(asking.isHostGranted("A.test.", 22) && !asking.isHostGranted("a.test", 23));
        QVERIFY(!Asking(world, "s2").isHostGranted("a.test", 22) && Asking(world, "s2").isHostGranted("y.b.test"));
        for (const NetworkSettings &stricter : {NetworkSettings{.enabled = false},
                                                {.deniedDomains = {{"a.test"}}},
                                                {.strictAllowlist = true},
                                                {.allowManagedDomainsOnly = true}}) {
            asking.settings.sandbox.network = stricter;
            QVERIFY(!asking.isHostGranted("a.test", 22));
        }
    }

    void sessionGrantsEnd_data()
    {
        QTest::addColumn<QString>("event");
        QTest::newRow("idle") << "touch -d '13 hours ago' session.json";
        QTest::newRow("reboot") << "sed -i 's/\"boot\": \"/&0/' grants.json";
    }

    void sessionGrantsEnd()
    {
        QFETCH(QString, event);
        const World world;
        const Asking asking(world);
        VERIFY_OK(grant(asking, asking.about("deploy"), AnswerScope::Session, {"deploy"}));
        world.shell("cd " + parentOf(asking.session.grantsFile()) + " && " + event);
        QVERIFY(!asking.isGranted("deploy") && listGrants(asking.host)->isEmpty());
        VERIFY_OK(grant(asking, asking.about("other"), AnswerScope::Session, {"other"}));
        QVERIFY(asking.isGranted("other") && !asking.isGranted("deploy"));
    }

    void grantsAreListedAndRevoked()
    {
        const World world;
        const QByteArray before = "// mine\n{\"guard\": {\"allowed_commands\": [\"ls\"]}}\n";
        const QString file = world.settings(before);
        const Asking asking(world);
        VERIFY_OK(grant(asking, asking.about("deploy web"), AnswerScope::Always, {"deploy w*", "ls"}));
        VERIFY_OK(grant(asking, asking.aboutHost("a.test"), AnswerScope::Session, {"a.test"}));
        VERIFY_CONTAINS(world.read(file), "\"deploy w*\"");
        VERIFY_CONTAINS(world.cordon({"approvals", "grants"}).out, "session s1");

        const Json grants = world.cordon({"approvals", "grants", "--json"}).json()["grants"];
        QCOMPARE(grants.size(), 2);
        for (const Json &listed : grants) {
            QCOMPARE(world.cordon({"approvals", "revoke", stringAt(listed, "id")}).status, 0);
            QCOMPARE(world.cordon({"approvals", "revoke", stringAt(listed, "id")}).status, 1);
        }
        QCOMPARE(world.read(file), before);
        QVERIFY(!asking.isHostGranted("a.test"));
        QCOMPARE(world.cordon({"audit", "list", "--json", "--text", "revoke"}).json().size(), 2);
    }

    void aRuleRemovedByHandIsNoGrant()
    {
        const World world;
        const Asking asking(world);
        VERIFY_OK(grant(asking, asking.aboutHost("a.test"), AnswerScope::Always, {"a.test"}));
        world.settings("{}");
        QVERIFY(listGrants(asking.host)->isEmpty() && !asking.isHostGranted("a.test"));
    }

    void brokenFilesAreKeptAndGrantNothing()
    {
        const World world;
        const Asking asking(world);
        for (const auto &[file, scope] : {std::pair{asking.session.grantsFile(), AnswerScope::Session},
                                          std::pair{asking.host.userSettingsFile(), AnswerScope::Always}}) {
            world.write(file, "{broken");
            QCOMPARE(grant(asking, asking.about("deploy"), scope, {"deploy"}).error().file, file);
            QCOMPARE(world.read(file), "{broken");
            QVERIFY(!asking.isGranted("deploy"));
        }
    }
};

CORDON_TEST(GrantsTest)

} // namespace cordon::test

#include "grants_test.moc"
