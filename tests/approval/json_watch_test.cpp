#include "core/base/json.h"
#include "tests/approval/fixture.h"
#include "tests/support/suite.h"

namespace cordon::test {

class JsonWatchTest : public QObject {
    Q_OBJECT

    /// `cordon approvals watch --json`, as an editor would use it.
    struct Editor {
        explicit Editor(World &world) : process(world.startCordon({"approvals", "watch", "--json"})) {}

        Json next()
        {
            return waitUntil([&] { return process.canReadLine(); }) ? parseJson(process.readLine()).valueOr({})
                                                                    : Json();
        }
        void answer(const Json &request, const char *word)
        {
            process.write(dumpJson({{"id", memberAt(request, "id")}, {"answer", word}, {"note", "not now"}}) + "\r\n");
        }
        bool complains(const QByteArray &text)
        {
            return waitUntil([&] { return (errors += process.readAllStandardError()).contains(text); });
        }

        QProcess &process;
        QByteArray errors;
    };

private slots:
    void aProgramAnswers()
    {
        World world;
        const Asking asking(world);
        Editor editor(world);
        QCOMPARE(dumpJson(editor.next()), "{\"type\":\"ready\"}");

        const Waiter allowed(asking.host, asking.aboutHost("a.test"));
        const Json request = editor.next();
        QCOMPARE(stringAt(request, "type"), "request");
        QCOMPARE(stringAt(request, "kind"), "host");
        QCOMPARE(stringAt(request, "command"), "curl");
        QCOMPARE(stringAt(request, "session"), "s1");
        QCOMPARE(stringAt(request, "workspace"), world.workspace);
        VERIFY_CONTAINS(stringAt(request, "summary"), "a.test:443");
        QCOMPARE(stringsAt(request, "answers").join(u' '), "once session project always deny never");
        QCOMPARE(stringsAt(memberAt(request, "keeps"), "never"), QStringList{"a.test"});

        const Waiter alike(asking.host, asking.aboutHost("a.test", 80));
        const Json second = editor.next();
        editor.answer(request, "project");
        QCOMPARE(allowed.outcome(), "project by program");
        QCOMPARE(alike.outcome(), "once by grant");
        QVERIFY(editor.next() == Json({{"type", "withdrawn"}, {"id", memberAt(second, "id")}}));

        editor.process.closeWriteChannel();
        QCOMPARE(finish(editor.process).status, 0);
    }

    void anAnswerThatWasNotOfferedRefuses()
    {
        World world;
        const Asking asking(world);
        Editor editor(world);
        QCOMPARE(stringAt(editor.next(), "type"), "ready");
        for (const char *word : {"session", "yes"}) {
            const Waiter waiter(asking.host,
                                leaveSandboxRequest(asking.settings, asking.session, asking.reviewOf("ls"), {}));
            editor.answer(editor.next(), word);
            QCOMPARE(waiter.outcome(), "deny by program");
            QCOMPARE(waiter.answer->note, "not now");
            QVERIFY(editor.complains(QByteArray("does not offer “") + word));
        }
    }

    void badLinesAnswerNothing()
    {
        World world;
        const Asking asking(world);
        Editor editor(world);
        QCOMPARE(stringAt(editor.next(), "type"), "ready");
        const Waiter waiter(asking.host, asking.about("deploy"));
        QCOMPARE(integerAt(editor.next(), "id"), 1);
        const QByteArray yes = "{\"id\":1,\"answer\":\"once\"}";
        const QByteArrayList lines{"once",
                                   "[1]",
                                   "\xff",
                                   "{\"answer\":\"once\"}",
                                   "{\"id\":1.5,\"answer\":\"once\"}",
                                   "{\"id\":2,\"answer\":\"once\"}",
                                   "{\"id\":1,\"answer\":true}",
                                   "{\"id\":1,\"answer\":\"once\",\"note\":1}",
                                   QByteArray(200'000, ' ') + yes};
        editor.process.write(lines.join('\n') + "\n\n");
        for (qsizetype number = 1; number <= lines.size(); ++number)
            QVERIFY(editor.complains("line " + QByteArray::number(number) + ':'));
        editor.process.write("{\"id\":1,\"answer\":\"deny\"}");
        editor.process.closeWriteChannel();
        QCOMPARE(waiter.outcome(), "deny by program");
        QCOMPARE(finish(editor.process).status, 0);
    }

    void listingLeavesTheQueueAlone()
    {
        const World world;
        const Asking asking(world);
        QCOMPARE(dumpJson(world.cordon({"approvals", "list", "--json"}).json()), "{\"approver\":null,\"requests\":[]}");

        ApprovalQueue queue(asking.host, DecidedBy::Window);
        VERIFY_OK(queue.start());
        VERIFY_CONTAINS(world.cordon({"approvals", "list"}).out, "Nothing is waiting");
        const QString command = "deploy '\x1b[2J" + QString(900'000, u'x') + u'\'';
        const Waiter first(asking.host, asking.about(command));
        QVERIFY(waitForCount(queue, 1));
        const Waiter second(asking.host, asking.aboutHost("a.test"));
        QVERIFY(waitForCount(queue, 2));

        const Json listed = world.cordon({"approvals", "list", "--json"}).json();
        QCOMPARE(stringAt(listed, "approver"), "window");
        QCOMPARE(memberAt(listed, "requests").size(), 2);
        QCOMPARE(stringAt(listed["requests"][0], "command"), command);
        const QByteArray table = world.cordon({"approvals", "list"}).out;
        VERIFY_CONTAINS(table, "deploy '\\x1b[2J");
        VERIFY_CONTAINS(table, "a.test:443");
        QVERIFY(queue.isListening() && queue.waiting().size() == 2 && world.auditRecords().empty());
    }
};

CORDON_TEST(JsonWatchTest)

} // namespace cordon::test

#include "json_watch_test.moc"
