#include "tests/approval/fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class WatchTest : public QObject {
    Q_OBJECT

private slots:
    void answersEachWay()
    {
        const World world;
        const Asking asking(world);
        OnTerminal watch(world, {"approvals", "watch"}, "y\ny\n");
        QVERIFY(watch.shows("Watching"));

        watch.type("y\ny");
        const Waiter denied(asking.host, asking.about("deploy '\x1b[2J'\nAllowed."));
        QVERIFY(watch.choose("") && watch.choose("n try staging"));
        QCOMPARE(denied.outcome(), "deny by terminal");
        QCOMPARE(denied.answer->note, "try staging");
        VERIFY_CONTAINS(watch.screen, "│ deploy '\\x1b[2J'\r\n  │ Allowed.");

        const Waiter always(asking.host, asking.aboutHost("a.b.test"));
        for (const QByteArray rule : {"not a host", "*.b.test"}) {
            QVERIFY(watch.choose("a") && watch.shows("go back:"));
            watch.type(rule + '\n');
        }
        QCOMPARE(always.outcome(), "always by terminal");
        QCOMPARE(always.answer->rules, QStringList{"*.b.test"});

        const Waiter project(asking.host, asking.about("mkdir a"));
        QVERIFY(watch.shows("for the project " + world.workspace.toUtf8()) && watch.choose("p q") && watch.choose("p"));
        QCOMPARE(project.outcome(), "project by terminal");

        const Waiter never(asking.host, asking.about("npm install left-pad"));
        QVERIFY(watch.shows("Never allow “npm install left-pad”") && watch.choose("x use ours") &&
                watch.shows("go back:"));
        watch.type("\n");
        QCOMPARE(never.outcome(), "never by terminal");
        QCOMPARE(never.answer->rules, QStringList{"npm install left-pad"});
        QCOMPARE(never.answer->note, "use ours");

        const Waiter write(asking.host, writeRequest(asking.settings, asking.session, asking.reviewOf("ls"),
                                                     "/p/.envrc", Message::verbatim("direnv runs it.")));
        QVERIFY(watch.shows("change to /p/.envrc? direnv runs it.") && watch.choose("a") && watch.choose("s"));
        QCOMPARE(write.outcome(), "session by terminal");

        const Waiter leaving(asking.host,
                             leaveSandboxRequest(asking.settings, asking.session, asking.reviewOf("ls"), {}));
        QVERIFY(watch.shows("OUTSIDE THE SANDBOX") && watch.choose("s") && watch.choose("y"));
        QCOMPARE(leaving.outcome(), "once by terminal");

        watch.type("\x04");
        QCOMPARE(finish(watch.process).status, 0);
    }

    void halfAnAnswerDoesNotCarryOver()
    {
        const World world;
        const Asking asking(world);
        OnTerminal watch(world, {"approvals", "watch"});
        QVERIFY(watch.shows("Watching"));
        Waiter first(asking.host, asking.about("harmless"));
        QVERIFY(watch.shows("press Enter:"));
        const Waiter second(asking.host, asking.about("harmful"));
        watch.type("y");
        QVERIFY(watch.shows("y"));
        first.requester.cancel();
        QVERIFY(watch.shows("withdrawn") && watch.choose("") && watch.choose("n"));
        QCOMPARE(second.outcome(), "deny by terminal");
    }

    void needsATerminal()
    {
        const Finished result = World().cordon({"approvals", "watch"}, "y\n");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "terminal");
    }
};

CORDON_TEST(WatchTest)

} // namespace cordon::test

#include "watch_test.moc"
