#include "app/center/approvals/approval_popup.h"
#include "app/center/widgets/code_editor.h"
#include "core/approval/queue.h"
#include "core/approval/requester.h"
#include "core/base/json.h"
#include "core/guard/review.h"
#include "core/session/session.h"
#include "tests/center/support/desk.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeWidget>

namespace cordon::test {

// The window as the approver, and real runs that wait for it.
struct Approver {
    World world;
    Desk desk{world, "approvals"};
    center::ApprovalPopup popup{desk.state};

    Approver()
    {
        world.settings(R"({"guard": {"allowed_commands": ["ls", "echo"]}})");
        desk.state.listenForApprovals();
    }

    QProcess &ask(const QStringList &arguments)
    {
        const qsizetype before = waiting();
        QProcess &run = world.startCordon(QStringList{"run", "--agent", "claude", "--session", "s1"} + arguments);
        if (!waitUntil([&] { return waiting() > before; }))
            qFatal("No request arrived: %s", run.readAllStandardError().constData());
        return run;
    }
    [[nodiscard]] qsizetype waiting() const { return desk.state.approvals().waiting().size(); }
    [[nodiscard]] QAbstractButton *button(const char *name) const { return child<QAbstractButton>(&popup, name); }
    void answer(const char *duration, const QString &answer) const
    {
        button(duration)->click();
        press(&popup, answer);
    }
};

class ApprovalTest : public QObject {
    Q_OBJECT

private slots:
    void allowsAWaitingRunWhileTheWindowIsClosed()
    {
        Approver approver;
        approver.desk.window.close();
        QProcess &run = approver.ask({"-c", "ls && touch made"});
        QVERIFY(approver.popup.isVisible());
        auto *command = child<center::CodeView>(&approver.popup, "command");
        QCOMPARE(command->toPlainText(), "ls && touch made");
        QCOMPARE(command->extraSelections().value(0).cursor.selectedText(), "touch made");
        for (const char *fact : {"“touch made” could change the project's files", "Claude Code asks, in work",
                                 "In the sandbox, in ~/work", " s left"})
            VERIFY_CONTAINS(shownText(&approver.popup), fact);
        QVERIFY(!approver.world.exists("made"));

        press(&approver.popup, "Allow once");
        QCOMPARE(finish(run).status, 0);
        QVERIFY(approver.world.exists("made"));
        QVERIFY(!approver.popup.isVisible());
        QVERIFY(dumpJson(approver.world.auditRecords()).contains(R"("decidedBy":"window")"));
    }

    void takesAClickWhileADialogOfTheWindowIsOpen()
    {
        Approver approver;
        QProcess &run = approver.ask({"-c", "touch made"});
        QDialog dialog(&approver.desk.window);
        dialog.setModal(true);
        dialog.show();
        QAbstractButton *deny = approver.button("deny");
        QVERIFY(waitUntil([&] { return deny->isEnabled(); }));
        // Through the window, since only there does Qt hold input back.
        QTest::mouseClick(approver.popup.windowHandle(), Qt::LeftButton, {},
                          deny->mapTo(&approver.popup, deny->rect().center()));
        QCOMPARE(approver.waiting(), 0);
        QCOMPARE(finish(run).status, 126);
    }

    void deniesWithANote()
    {
        Approver approver;
        QProcess &run = approver.ask({"-c", "touch made"});
        child<QLineEdit>(&approver.popup, "note")->setText("use the script");
        press(&approver.popup, "Deny");
        const Finished refused = finish(run);
        QCOMPARE(refused.status, 126);
        VERIFY_CONTAINS(refused.err, "use the script");
        QVERIFY(!approver.world.exists("made"));
    }

    void keysForAnotherWindowDoNotAnswer()
    {
        Approver approver;
        approver.ask({"-c", "touch made"});
        QVERIFY(waitUntil([&] { return approver.button("allow")->isEnabled(); }));
        approver.popup.bringForward();
        QVERIFY(waitUntil([&] { return approver.popup.isActiveWindow(); }));
        for (int tabs = 0; tabs < 10; ++tabs) {
            for (const char key : QByteArray("y" + QByteArray(tabs, '\t') + " \r"))
                QTest::keyClick(approver.popup.windowHandle(), key);
        }
        QCOMPARE(approver.waiting(), 1);
    }

    void canBeAnsweredByKeyboardAfterAPause()
    {
        Approver approver;
        QProcess &run = approver.ask({"-c", "touch made"});
        approver.popup.bringForward();
        QDeadlineTimer pause;
        QVERIFY(waitUntil([&] {
            if (pause.hasExpired()) {
                QTest::keyClick(approver.popup.windowHandle(), Qt::Key_Tab);
                pause.setRemainingTime(1200);
            }
            return approver.button("allow")->hasFocus();
        }));
        QTest::keyClick(approver.popup.windowHandle(), Qt::Key_Space);
        QCOMPARE(finish(run).status, 0);
    }

    void aDoubleClickAnswersOneRequest()
    {
        Approver approver;
        QProcess &first = approver.ask({"-c", "touch one"});
        QProcess &second = approver.ask({"-c", "mkdir two"});
        VERIFY_CONTAINS(shownText(&approver.popup), "1 of 2");
        press(&approver.popup, "Allow once");
        QTest::mouseClick(approver.button("allow"), Qt::LeftButton);
        QCOMPARE(finish(first).status, 0);
        QCOMPARE(approver.waiting(), 1);

        approver.popup.close();
        QCOMPARE(finish(second).status, 126);
    }

    void savesTheEditedRuleAndRevokesIt()
    {
        Approver approver;
        const QString settings = approver.world.host().userSettingsFile();
        QProcess &run = approver.ask({"-c", "touch made"});
        auto *rules = child<center::CodeEditor>(&approver.popup, "rules");
        rules->clear();
        approver.answer("always", "Allow");
        VERIFY_CONTAINS(shownText(&approver.popup), "cannot be empty");
        rules->setPlainText("touch ma*");
        approver.answer("always", "Allow");
        QCOMPARE(finish(run).status, 0);
        VERIFY_CONTAINS(approver.world.read(settings), "touch ma*");

        auto *grants = approver.desk.find<QTreeWidget>("grants");
        QVERIFY(waitUntil([&] { return grants->topLevelItemCount() == 1; }));
        grants->setCurrentItem(grants->topLevelItem(0));
        press(&approver.desk.window, "Revoke");
        QVERIFY(waitUntil([&] { return grants->topLevelItemCount() == 0; }));
        VERIFY_LACKS(approver.world.read(settings), "touch ma*");
    }

    void keepsAnAnswerForTheProjectOrDeniesForGood()
    {
        Approver approver;
        QProcess &allowed = approver.ask({"-c", "touch made"});
        approver.button("project")->click();
        VERIFY_CONTAINS(shownText(&approver.popup), "The project is ~/work");
        approver.answer("project", "Allow");
        QCOMPARE(finish(allowed).status, 0);
        QCOMPARE(approver.world.cordon({"run", "--session", "s2", "-c", "touch made"}).status, 0);

        QProcess &denied = approver.ask({"-c", "mkdir two"});
        child<center::CodeEditor>(&approver.popup, "rules")->setPlainText("mkdir two $");
        approver.button("always")->click();
        VERIFY_CONTAINS(shownText(&approver.popup), "“Deny” then covers “mkdir two”");
        press(&approver.popup, "Deny");
        QCOMPARE(finish(denied).status, 126);
        VERIFY_CONTAINS(approver.world.cordon({"check", "-c", "mkdir two three"}).out, "Denied");
    }

    void deniesForTheSessionOrTheProject()
    {
        Approver approver;
        QProcess &first = approver.ask({"-c", "touch one"});
        QProcess &alike = approver.ask({"-c", "touch one"});
        approver.answer("session", "Deny");
        QCOMPARE(finish(first).status + finish(alike).status, 2 * 126);
        const auto errorsIn = [&](const char *session) {
            return approver.world.cordon({"run", "--session", session, "-c", "touch one"}).err;
        };
        VERIFY_CONTAINS(errorsIn("s1"), "for the rest of this session");

        QProcess &elsewhere = approver.world.startCordon({"run", "--session", "s2", "-c", "touch one"});
        QVERIFY(waitUntil([&] { return approver.waiting() == 1; }));
        approver.answer("project", "Deny");
        QCOMPARE(finish(elsewhere).status, 126);
        VERIFY_CONTAINS(errorsIn("s3"), "for this project");
        QVERIFY(!approver.world.exists("one"));

        for (const Json &kept :
             approver.world.cordon({"approvals", "grants", "--json"}).json()["grants"].get<std::vector<Json>>()) {
            QCOMPARE(stringAt(kept, "kind"), "deny-command");
            QCOMPARE(approver.world.cordon({"approvals", "revoke", stringAt(kept, "id")}).status, 0);
        }
        approver.ask({"-c", "touch one"});
        QCOMPARE(approver.waiting(), 1);
    }

    void typingAfterAClickWorksAndStopsEveryClock()
    {
        Approver approver;
        QProcess &first = approver.ask({"-c", "touch one"});
        approver.ask({"-c", "mkdir two"});
        auto *note = child<QLineEdit>(&approver.popup, "note");
        QTest::mouseClick(note, Qt::LeftButton);
        approver.popup.bringForward();
        QTest::keyClicks(note, "use make");
        QCOMPARE(note->text(), "use make");
        for (const WaitingRequest &waiting : approver.desk.state.approvals().waiting())
            QVERIFY(waiting.pausedWith);

        approver.button("next")->click();
        QCOMPARE(child<center::CodeView>(&approver.popup, "command")->toPlainText(), "mkdir two");
        QCOMPARE(note->text(), "");
        approver.button("previous")->click();
        press(&approver.popup, "Deny");
        VERIFY_CONTAINS(finish(first).err, "use make");
        QVERIFY(!approver.desk.state.approvals().waiting().first().pausedWith);
    }

    void marksARequestThatWasMissed()
    {
        Approver approver;
        approver.world.settings(R"({"approvals": {"timeoutSeconds": 1}})");
        QCOMPARE(finish(approver.ask({"-c", "mkdir two"})).status, 126);
        QVERIFY(waitUntil([&] { return shownText(&approver.desk.window).contains("Claude Code: mkdir two"); }));
        QCOMPARE(center::Preferences::load(approver.world.host()).missed.size(), 1);
        press(&approver.desk.window, "Dismiss");
        QVERIFY(center::Preferences::load(approver.world.host()).missed.isEmpty());
    }

    void showsTheWritesPathAndRisk()
    {
        Approver approver;
        const Host host = approver.world.host();
        ApprovalRequest question = writeRequest({}, *Session::open(host, "s1", approver.world.workspace),
                                                {"git rebase"}, "/p/<b>.envrc", Message::verbatim("direnv runs it."));
        question.limitWaitTo(60);
        ApprovalRequester requester(host, question);
        std::optional<ApprovalAnswer> answer;
        connect(&requester, &ApprovalRequester::answered, [&](const ApprovalAnswer &given) { answer = given; });
        requester.start();
        QVERIFY(waitUntil([&] { return approver.popup.isVisible(); }));
        VERIFY_CONTAINS(shownText(&approver.popup), "/p/<b>.envrc");
        VERIFY_CONTAINS(shownText(&approver.popup), "direnv runs it.");
        for (const char *name : {"always", "preview", "pause"})
            QVERIFY(!approver.button(name)->isVisible());
        approver.answer("project", "Allow");
        QVERIFY(waitUntil([&] { return answer.has_value(); }));
        QVERIFY(answer->scope == AnswerScope::Project && answer->rules == QStringList{question.path});
    }

    void scrollsRatherThanOutgrowTheScreen()
    {
        Approver approver;
        QProcess &first = approver.ask({"-c", "touch made"});
        const QScrollBar *bar = child<QScrollArea>(&approver.popup, "details")->verticalScrollBar();
        QVERIFY(waitUntil([&] { return approver.button("allow")->isEnabled() && bar->maximum() == 0; }));
        for (const char *duration : {"session", "always"}) {
            approver.button(duration)->click();
            QCoreApplication::processEvents();
            QVERIFY(waitUntil([&] { return bar->maximum() == 0; }));
        }
        QString command;
        for (int number = 0; number < 40; ++number)
            command += QString("tool%1 --some-long-option value --another /var/lib/thing/one/two/three\n").arg(number);
        approver.ask({"--env", "A=1", "--env", "B=1", "--env", "C=1", "-c", command});
        first.kill();
        QVERIFY(waitUntil([&] { return approver.waiting() == 1 && approver.button("allow")->isEnabled(); }));
        QVERIFY(approver.popup.height() <= approver.popup.screen()->availableGeometry().height());
    }

    void leavingTheSandboxLooksDifferent()
    {
        Approver approver;
        QProcess &run = approver.ask({"--unsandboxed", "-c", "ls"});
        VERIFY_CONTAINS(shownText(&approver.popup), "outside the sandbox");
        QCOMPARE(approver.popup.grab().toImage().pixelColor(12, 12), center::dangerFill());
        QVERIFY(waitUntil([&] { return approver.button("allow")->isEnabled(); }));
        QVERIFY(!approver.button("always")->isVisible());
        for (const char *duration : {"session", "project"}) {
            approver.button(duration)->click();
            QVERIFY(!approver.button("allow")->isEnabled() && approver.button("deny")->isEnabled());
        }
        run.kill();
        QVERIFY(waitUntil([&] { return !approver.popup.isVisible(); }));
    }

    void growsForALongerRequest()
    {
        Approver approver;
        QProcess &first = approver.ask({"-c", "touch made"});
        approver.ask(
            {"-c", QString("tool --some-long-option value --another /var/lib/thing/one/two/three; ").repeated(9)});
        first.kill();
        QVERIFY(waitUntil([&] { return shownText(&approver.popup).contains("6 more part"); }));
        const auto isWhole = [](const QLabel *label) {
            return !label->isVisible() || label->height() >= label->heightForWidth(label->width());
        };
        QVERIFY(waitUntil([&] { return std::ranges::all_of(approver.popup.findChildren<QLabel *>(), isWhole); }));
    }

    void hidesNothingOfTheCommand()
    {
        Approver approver;
        approver.ask({"-c", "echo '\u202e<b>\x1b[2K'" + QString(400, u'\n') + "touch made"});
        auto *command = child<center::CodeView>(&approver.popup, "command");
        VERIFY_CONTAINS(command->toPlainText(), R"(\u202e<b>\x1b[2K)");
        QCOMPARE(command->extraSelections().last().cursor.selectedText(), "touch made");
        QVERIFY(waitUntil([&] { return shownText(&approver.popup).contains("Scroll to read all"); }));
    }
};

CORDON_TEST(ApprovalTest)

} // namespace cordon::test

#include "approval_test.moc"
