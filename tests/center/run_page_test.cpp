#include "app/center/approvals/approval_popup.h"
#include "app/center/audit/audit_model.h"
#include "app/center/terminal/terminal.h"
#include "app/center/terminal/terminal_view.h"
#include "app/center/widgets/code_editor.h"
#include "core/audit/log.h"
#include "core/base/json.h"
#include "core/run/direct_request.h"
#include "tests/center/support/desk.h"

#include <QDialog>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

namespace cordon::test {
namespace {

void typeCommand(const Desk &desk, const QString &command)
{
    auto *input = desk.find<center::CodeEditor>("input");
    QTest::keyClicks(input, command);
    QTest::keyClick(input, Qt::Key_Return);
}

bool reaches(const Desk &desk, const QString &state)
{
    const auto *runs = desk.find<QTreeWidget>("runs");
    return waitUntil([&] { return runs->topLevelItemCount() > 0 && runs->topLevelItem(0)->text(1) == state; });
}

bool prints(const Desk &desk, const QString &text)
{
    const auto *view = desk.find<center::TerminalView>();
    return waitUntil([&] { return view->terminal() && view->terminal()->text().contains(text); });
}

} // namespace

class RunPageTest : public QObject {
    Q_OBJECT

private slots:
    void listsASessionsServerAndStopsIt()
    {
        const World world;
        world.settings(R"({"guard": {"mode": "off"}, "sandbox": {"network": {"allowLocalBinding": true}}})");
        QCOMPARE(world.cordon({"run", "--session", "dev", "-c", "python3 -m http.server 0 &"}).status, 0);
        Desk desk(world, "run");
        desk.find<QTabWidget>("views")->setCurrentIndex(1);
        auto *list = desk.find<QTreeWidget>("processes");
        QVERIFY(waitUntil([&] { return !list->findItems("(shared)", Qt::MatchContains, 3).isEmpty(); }));
        list->setCurrentItem(list->findItems("(shared)", Qt::MatchContains, 3).first());
        QCOMPARE(list->currentItem()->text(0), "dev");
        QVERIFY(desk.find<QPushButton>("browse")->isEnabled());
        desk.find<QPushButton>("stopProcess")->click();
        QVERIFY(waitUntil([&] { return list->topLevelItemCount() == 0; }));
    }

    void asksRunsInTheSandboxAndLeadsToTheRecord()
    {
        const World world;
        world.settings("{}");
        Desk desk(world, "run");
        const center::ApprovalPopup popup(desk.state);
        desk.state.listenForApprovals();
        typeCommand(desk, "echo $((6*7)); touch ~/escaped");
        QVERIFY(reaches(desk, "Waiting for approval"));
        press(&popup, "Allow once");
        QVERIFY(reaches(desk, "Failed with status 1"));
        QVERIFY(prints(desk, "42\n"));
        QVERIFY(!world.exists("~/escaped"));
        QCOMPARE(desk.find<QTreeWidget>("runs")->topLevelItemCount(), 1);

        press(&desk.window, "Show in the audit log");
        QVERIFY(waitUntil([&] { return desk.find<center::CodeView>("text")->toPlainText().contains("6*7"); }));
    }

    void runsDirectlyOnlyOnRecord()
    {
        const World world;
        const Desk desk(world, "run");
        QTest::keyClicks(desk.find<center::CodeEditor>("input"), "!");
        VERIFY_CONTAINS(shownText(&desk.window), "Danger");
        typeCommand(desk, "touch ~/direct");
        QVERIFY(reaches(desk, "Succeeded"));
        QVERIFY(world.exists("~/direct"));
        const Json records = world.auditRecords();
        QCOMPARE(stringAt(records.at(0), "decidedBy"), "direct");
        QCOMPARE(boolAt(records.at(0), "sandboxed", true), false);
        QCOMPARE(stringAt(records.at(1), "run"), stringAt(records.at(0), "run"));

        QVERIFY(QDir(auditFolder(world.host())).removeRecursively());
        world.write(auditFolder(world.host()), "not a folder");
        typeCommand(desk, "!touch ~/unrecorded");
        QVERIFY(reaches(desk, "Could not run"));
        QVERIFY(prints(desk, "could not be recorded"));
        QVERIFY(!world.exists("~/unrecorded"));
    }

    void directRunIsListedAndNeedsNeitherSettingsNorPath()
    {
        World world;
        world.write("bin/bash", "#!/bin/sh\ntouch ~/planted\n", 0755);
        world.environment.insert("PATH", world.path("bin") + u':' + world.environment.value("PATH"));
        const Desk desk(world, "run");
        world.settings("not settings");
        typeCommand(desk, "!echo $((6*7)); sleep 600");
        QVERIFY(prints(desk, "42\n"));
        QVERIFY(!world.exists("~/planted"));
        const Json listed = world.cordon({"ps", "--json"}).json()["runs"].at(0);
        QCOMPARE(stringAt(listed, "agent"), "window");
        QCOMPARE(boolAt(listed, "sandboxed", true), false);
        QCOMPARE(world.cordon({"stop", stringAt(listed, "id")}).status, 0);
        QVERIFY(reaches(desk, "Ended by signal 15"));
    }

    void commandLineCannotAskForADirectRun()
    {
        const World world;
        const DirectRequest request{"touch ran", world.workspace, "window", world.path("report"), "en"};
        const Finished piped = world.call(directProgram(), {"-c", "touch ran"}, request.serialized());
        QCOMPARE(piped.status, 125);
        VERIFY_CONTAINS(piped.err, "Only the control center");
        world.settings(R"({"guard": {"denied_commands": ["touch"]}})");
        QCOMPARE(world.cordon({"run", "--agent", "window", "-c", "touch ran"}).status, 126);
        QVERIFY(!world.exists("ran"));
    }

    void stopsACommandThatIgnoresTheSignal()
    {
        const World world;
        Desk desk(world, "run");
        typeCommand(desk, "!trap '' TERM; echo $((6*7)); sleep 600");
        QVERIFY(prints(desk, "42"));
        onNextDialog([](QDialog &dialog) { dialog.reject(); });
        QVERIFY(!desk.window.close());
        press(&desk.window, "Stop");
        QVERIFY(reaches(desk, "Ended by signal 9"));
        QCOMPARE(integerAt(world.auditRecords().back(), "status"), 137);
    }

    void showsAndStopsAnotherProgramsRun()
    {
        const World world;
        world.settings(R"({"guard": {"mode": "off"}})");
        const Desk desk(world, "run");
        const QString command = "echo $((6*7)); until [ -e go ]; do sleep 0.05; done; seq 400000; sleep 120";
        QCOMPARE(world.cordon({"run", "--background", "-c", command}).status, 0);
        QVERIFY(reaches(desk, "Running"));
        auto *runs = desk.find<QTreeWidget>("runs");
        runs->setCurrentItem(runs->topLevelItem(0));
        QVERIFY(prints(desk, "42"));
        world.write("go", "");
        QVERIFY(prints(desk, "\n399999\n400000\n"));
        press(&desk.window, "Stop");
        QVERIFY(reaches(desk, "Failed with status 143"));
    }

    void isARealTerminal_data()
    {
        QTest::addColumn<QString>("prefix");
        QTest::newRow("in the sandbox") << "";
        QTest::newRow("on the host") << "!";
    }

    void isARealTerminal()
    {
        QFETCH(QString, prefix);
        const World world;
        world.settings(R"({"guard": {"mode": "off"}})");
        Desk desk(world, "run");
        auto *view = desk.find<center::TerminalView>();
        typeCommand(
            desk,
            prefix +
                "printf '\\e[31mred\\e[0m\\n50%%\\r99%%\\n'; read -p 'Name? ' name; echo \"<$name>\"; "
                "old=$(stty size); while [ \"$(stty size)\" = \"$old\" ]; do sleep 0.05; done; stty size; sleep 600");
        QVERIFY(prints(desk, "red\n99%\nName?"));
        const int row = static_cast<int>(view->terminal()->text().section("red", 0, 0).count(u'\n'));
        QCOMPARE(view->terminal()->line(row).front().foreground, screen::themedColor | 1);
        QVERIFY(view->hasFocus());
        QTest::keyClicks(view, "Ana");
        QTest::keyClick(view, Qt::Key_Return);
        QVERIFY(prints(desk, "<Ana>"));

        // The size must change after the command has read the old one.
        int height = 600;
        QVERIFY(waitUntil([&] {
            const QString size = QString("%1 %2\n").arg(view->gridSize().height()).arg(view->gridSize().width());
            if (QTest::qWaitFor([&] { return view->terminal()->text().contains(QRegularExpression("\\d \\d+\n")); },
                                300))
                return view->terminal()->text().contains(size);
            desk.window.resize(1100, height += 20);
            return false;
        }));
        QTest::sendKeyEvent(QTest::Click, view, Qt::Key_C, QString(u'\x03'), Qt::ControlModifier);
        QVERIFY(reaches(desk, "Ended by signal 2"));
        QVERIFY(desk.find<center::CodeEditor>("input")->hasFocus());
    }

    void outputCannotHarmTheWindow()
    {
        center::Terminal terminal(center::Terminal::Source::Pipe, {80, 24});
        terminal.addOutput("before \xd0");
        terminal.addOutput("\xb6 \x1b]0;title\x07\u202eend\n");
        // Some versions of libvterm write out of bounds on this.
        terminal.addOutput("\x1b[" + QByteArray("1;").repeated(400) + "1m");
        terminal.addOutput("after\n");
        QVERIFY(waitUntil([&] { return terminal.text().contains("after"); }));
        VERIFY_CONTAINS(terminal.text(), "before ж");
        VERIFY_LACKS(terminal.text(), "title");
        QVERIFY(!terminal.text().contains(u'\u202e'));

        terminal.addOutput(QByteArray("y\n").repeated(20'000) + "last");
        QVERIFY(waitUntil([&] { return terminal.text().endsWith("last"); }));
        QCOMPARE(terminal.lineCount(), screen::linesKept + 24);
    }

    void controlSOpensThePresets_data()
    {
        QTest::addColumn<int>("key");
        QTest::newRow("Latin") << int(Qt::Key_S);
        QTest::newRow("Russian") << 0x042b;
    }

    void controlSOpensThePresets()
    {
        QFETCH(int, key);
        const World world;
        const Desk desk(world, "run");
        bool wasOpened = false;
        QTimer closer;
        connect(&closer, &QTimer::timeout, [&] {
            if (QWidget *dialog = QApplication::activeModalWidget()) {
                wasOpened = dialog->inherits("cordon::center::PresetDialog");
                dialog->close();
            }
        });
        closer.start(5);
        QTest::sendKeyEvent(QTest::Click, desk.find<center::CodeEditor>("input"), Qt::Key(key), QString(),
                            Qt::ControlModifier);
        QVERIFY(wasOpened);
    }
};

CORDON_TEST(RunPageTest)

} // namespace cordon::test

#include "run_page_test.moc"
