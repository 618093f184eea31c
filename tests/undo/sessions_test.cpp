#include "tests/rehearsal/stage.h"
#include "tests/support/approver.h"
#include "tests/support/box.h"

namespace cordon::test {

class SessionsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void reportsWhatEachSessionDid()
    {
        const Box box;
        QCOMPARE(box.cordon({"sessions"}).out, "There is no session yet.\n");
        box.settings("{\"guard\": {\"mode\": \"off\", \"denied_commands\": [\"shred\"]}, "
                     "\"sandbox\": {\"network\": {\"deniedDomains\": [\"denied.test\"]}}}");
        box.works("touch other", {"--session", "earlier"});
        const QStringList agent{"--session", "s 1", "--agent", "claude"};
        box.attempt("touch a b; curl -s denied.test; exit 3", agent);
        QCOMPARE(box.run("shred a", agent).status, 126);

        const Json list = box.cordon({"sessions", "--json"}).json()["sessions"];
        QCOMPARE(list.size(), 2U);
        QVERIFY(list[0]["id"] == "s 1");
        const Json shown = box.cordon({"sessions", "show", "s 1", "--json"}).json();
        QVERIFY(shown["agents"] == Json::array({"claude"}));
        QCOMPARE(stringAt(shown, "workspace"), box.workspace);
        QVERIFY(shown["runs"].size() == 1 && shown["runs"][0]["status"] == 3 && shown["files"]["changes"].size() == 2);
        QVERIFY(shown["hosts"][0]["name"] == "denied.test:80" && shown["hosts"][0]["refused"] == 1);
        QVERIFY(shown["refusals"].back()["subject"] == "shred a");
        VERIFY_CONTAINS(box.cordon({"sessions", "show", "s 1"}).out, "cordon undo --session 's 1'");
        for (const char *action : {"show", "end"})
            VERIFY_REFUSED(box.cordon({"sessions", action, "nosuch"}), "no session");
    }

    void endingStopsItsRunsAndGrantsOnly()
    {
        Box box;
        box.settings("{\"guard\": {\"mode\": \"on\", \"allowed_commands\": []}}");
        const Approver approver(box, AnswerScope::Session);
        for (const char *session : {"a", "b"})
            VERIFY_DONE(box.run("sleep 600", {"--background", "--session", session}));
        const Json ended = box.cordon({"sessions", "end", "a", "--json"}).json();
        QVERIFY2(ended["stoppedRuns"].size() == 1 && ended["endedGrants"].size() == 1, dumpJson(ended));
        QCOMPARE(box.cordon({"ps", "--json"}).json()["runs"].size(), 1U);
        QCOMPARE(box.cordon({"approvals", "grants", "--json"}).json()["grants"].size(), 1U);
        VERIFY_DONE(box.cordon({"sessions", "end", "b"}));
    }
};

CORDON_TEST(SessionsCommandTest)

} // namespace cordon::test

#include "sessions_test.moc"
