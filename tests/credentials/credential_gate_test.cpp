#include "core/approval/grants.h"
#include "core/approval/queue.h"
#include "core/approval/wording.h"
#include "core/credentials/credential_gate.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

class CredentialGateTest : public QObject {
    Q_OBJECT

    /// One run's gate, and a person who gives one answer to every question that takes it, and refuses the others.
    struct Desk {
        Desk(const World &world, const Settings &settings, AnswerScope scope)
            : queue(world.host(), DecidedBy::Window), session(*Session::open(world.host(), "s", world.workspace)),
              log(world.host(), session.id(), world.workspace),
              gate({world.host(), settings, session, {"git push"}, "agent", false, [](const Message &) {}}, log, "r")
        {
            VERIFY_OK(queue.start());
            const auto answer = [this, scope](quint64 id) {
                asked << queue.find(id)->request;
                const AnswerScope given = asked.last().offers(scope) ? scope : AnswerScope::Deny;
                VERIFY_OK(queue.answer(id, {given, asked.last().rulesFor(given)}));
            };
            QObject::connect(&queue, &ApprovalQueue::added, &queue, answer, Qt::QueuedConnection);
        }

        bool lends(CredentialUse use, const QString &path, const QString &host = "git.test")
        {
            const CredentialAct act{use, {host, 443}, path, Message::verbatim("Do it to " + path)};
            std::future<Lending> lending = std::async(std::launch::async, [&] { return gate.lend(act); });
            if (!waitUntil([&] { return lending.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }))
                gate.close();
            return lending.get().isAllowed;
        }

        ApprovalQueue queue;
        Session session;
        AuditLog log;
        CredentialGate gate;
        QList<ApprovalRequest> asked;
    };

private slots:
    void anEntryCoversItsPathAndNoOther()
    {
        const World world;
        Settings settings;
        settings.sandbox.credentials = {.read = {{"git.test/team/app"}}, .write = {{"git.test/team/lib.git"}}};
        Desk desk(world, settings, AnswerScope::Deny);
        QVERIFY(desk.lends(CredentialUse::Read, "/team/app.git"));
        QVERIFY(desk.lends(CredentialUse::Read, "/team/lib"));
        QVERIFY(desk.lends(CredentialUse::Write, "team/lib.git"));
        for (const char *path : {"/team/app/../other", "/team/app/%2e%2e/other", "/team/app/..;/other", "/team/app//x"})
            QVERIFY2(!desk.lends(CredentialUse::Read, path), path);
        QCOMPARE(desk.asked.size(), 0);
        QVERIFY(!desk.lends(CredentialUse::Read, "/team/apple"));
        QVERIFY(!desk.lends(CredentialUse::Read, "/team/app", "other.test"));
        QVERIFY(!desk.lends(CredentialUse::Write, "/team/app"));
        QVERIFY(!desk.lends(CredentialUse::Irreversible, "/team/lib"));
        QCOMPARE(desk.asked.size(), 4);
        QCOMPARE(desk.gate.violations().size(), 7); // Two of the eight read the same.
        QCOMPARE(world.read(desk.log.file()).count("\"event\":\"credential\""), 11);
    }

    void onceHoldsForTheReadsOfARunButForOneWrite()
    {
        const World world;
        Desk desk(world, {}, AnswerScope::Once);
        QVERIFY(desk.lends(CredentialUse::Read, "/a") && desk.lends(CredentialUse::Read, "/a"));
        QCOMPARE(desk.asked.size(), 1);
        QVERIFY(summaryOf(desk.asked[0]).english().contains("connect to git.test"));
        QVERIFY(desk.lends(CredentialUse::Write, "/a") && desk.lends(CredentialUse::Write, "/a"));
        QVERIFY(desk.lends(CredentialUse::Irreversible, "/a") && desk.lends(CredentialUse::Irreversible, "/a"));
        QCOMPARE(desk.asked.size(), 5);
        QVERIFY(summaryOf(desk.asked.last()).english().contains("irreversible"));
    }

    void aKeptAnswerLastsUntilRevokedAndCoversNothingIrreversible()
    {
        for (const AnswerScope scope : {AnswerScope::Session, AnswerScope::Project, AnswerScope::Always}) {
            const World world;
            Desk desk(world, {}, scope);
            QVERIFY(desk.lends(CredentialUse::Write, "/a.git") && desk.lends(CredentialUse::Read, "/a"));
            QCOMPARE(desk.asked.size(), 1);
            QVERIFY(!desk.lends(CredentialUse::Irreversible, "/a"));
            const Grant grant = listGrants(world.host())->value(0);
            QCOMPARE(grant.rule, "write git.test/a");
            const QByteArray settings = world.read(world.host().userSettingsFile());
            QCOMPARE(settings.contains("\"git.test/a\""), scope == AnswerScope::Always);
            VERIFY_OK(revokeGrant(world.host(), grant.id));
            QVERIFY(desk.lends(CredentialUse::Write, "/a"));
            QCOMPARE(desk.asked.size(), 3);
            QCOMPARE(desk.lends(CredentialUse::Sign, {}), scope != AnswerScope::Always);
        }
    }

    void deniedHostsAndAStrictListWin()
    {
        const World world;
        Settings settings;
        settings.sandbox.credentials.write = {{"git.test"}, {"other.test"}};
        settings.sandbox.network = {
            .allowedDomains = {{"git.test"}}, .deniedDomains = {{"git.test"}}, .strictAllowlist = true};
        Desk desk(world, settings, AnswerScope::Once);
        QVERIFY(!desk.lends(CredentialUse::Read, "/a") && !desk.lends(CredentialUse::Read, "/a", "other.test"));
        QCOMPARE(desk.asked.size(), 0);
    }
};

CORDON_TEST(CredentialGateTest)

} // namespace cordon::test

#include "credential_gate_test.moc"
