#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/run/pipeline.h"
#include "platform/platform.h"
#include "tests/support/box.h"

#include <QLocalServer>

namespace cordon::test {

class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void refusalIsRecordedWithItsRule()
    {
        const Box box;
        const QString file = box.settings(R"({"guard": {"allowed_commands": ["ls"], "denied_commands": ["touch"]}})");
        QCOMPARE(box.run("ls && touch ran").status, 126);
        QCOMPARE(box.cordon({"run", "--", "touch", "ran"}).status, 126);
        QCOMPARE(box.run("ls", {"--env", "LD_PRELOAD=x"}).status, 126);
        QVERIFY(!box.exists("ran"));
        const Json record = box.auditRecords().front();
        QCOMPARE((QStringList{stringAt(record, "decision"), stringAt(record, "rule"), stringAt(record, "source")}),
                 (QStringList{"deny", "touch", file}));
    }

    void runIsRecordedWithItsBlocksAndExit()
    {
        const Box box;
        box.attempt("touch ~/out");
        QStringList events;
        for (const Json &record : box.auditRecords()) {
            events << stringAt(record, "event");
            QCOMPARE(stringAt(record, "run"), stringAt(box.auditRecords().front(), "run"));
        }
        QCOMPARE(events, (QStringList{"command", "violation", "exit"}));
    }

    void refusalsDoNotCrowdOutAFinding()
    {
        const Box box;
        QList<std::shared_ptr<QLocalServer>> servers;
        for (int number = 0; number < 120; ++number) {
            servers << std::make_shared<QLocalServer>();
            QVERIFY(servers.last()->listen(box.path(QString("%1.sock").arg(number))));
        }
        box.write("try.py",
                  "import socket\nfor n in range(120): socket.socket(socket.AF_UNIX).connect_ex(f'{n}.sock')\n");
        const Finished run = box.run("python3 try.py; echo x > AGENTS.md", {"--report", box.path("~/report")});
        VERIFY_CONTAINS(run.err.split('\n').first(), "AGENTS.md");
        VERIFY_CONTAINS(run.err, "94 more");
        const Json reported = parseJson(box.read("~/report"))->at("violations");
        QCOMPARE(reported.size(), 101);
        QCOMPARE(stringAt(reported.front(), "kind"), "trust");
        const Json newest = box.cordon({"audit", "list", "--blocked", "--limit", "1", "--json"}).json();
        QCOMPARE(stringAt(newest.at(0), "kind"), "trust");
    }

    void oneKindOfFindingDoesNotCrowdOutAnother()
    {
        RunOutcome outcome;
        outcome.violations.fill({ViolationKind::Trust, "a", Message::verbatim("trust")}, 150);
        outcome.violations << Violation{ViolationKind::Tamper, "b", Message::verbatim("tamper")};
        outcome.rankViolations();
        QCOMPARE(outcome.violations.size(), 101);
        QCOMPARE(outcome.notices().at(6).english(), "tamper");
    }

    void rehearsalNeverRunsOnTheRealFiles()
    {
        const Box box;
        const RunRequest request{.text = "touch ran", .currentFolder = box.workspace, .mode = RunMode::Rehearsal};
        const RunOutcome outcome =
            runCommand(box.host(), *createBackend(parentOf(builtProgram("cordon-init"))), request);
        QCOMPARE(outcome.message.english(), "A rehearsal cannot run on the real files.");
        QVERIFY(!box.exists("ran"));
    }

    void traceNamesTheStepsButNotTheCommand()
    {
        Box box;
        box.environment.insert("QT_LOGGING_RULES", "cordon.*=true");
        box.environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        const QByteArray trace = box.run("true canary").err;
        VERIFY_CONTAINS(trace, "is planned for the sandbox");
        VERIFY_CONTAINS(trace, "ends as exited with status 0");
        VERIFY_LACKS(trace, "canary");
    }

    void whatCannotBeRecordedDoesNotRun()
    {
        const Box box;
        box.write("~/.local/share/cordon/audit", "not a folder");
        QCOMPARE(box.run("touch ran").status, 125);
        QVERIFY(!box.exists("ran"));
    }

    void withoutABackend_data()
    {
        QTest::addColumn<QByteArray>("program");
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<int>("status");
        QTest::newRow("missing") << QByteArray("/nonexistent") << QByteArray() << 125;
        QTest::newRow("failing") << QByteArray("/bin/false") << QByteArray() << 125;
        QTest::newRow("pretending") << QByteArray("/bin/true") << QByteArray() << 125;
        QTest::newRow("in the workspace") << QByteArray("./bwrap") << QByteArray() << 125;
        QTest::newRow("optional") << QByteArray("/bin/false") << QByteArray(R"(, "availability": "optional")") << 0;
        QTest::newRow("optional but strict")
            << QByteArray("/nonexistent")
            << QByteArray(R"(, "failIfUnavailable": false, "allowUnsandboxedCommands": false)") << 125;
    }

    void withoutABackend()
    {
        QFETCH(QByteArray, program);
        QFETCH(QByteArray, more);
        QFETCH(int, status);
        const Box box("\"bwrapPath\": \"" + program + '"' + more);
        box.shell("cp /usr/bin/bwrap .");
        for (int round = 0; round < 2; ++round) {
            const Finished result = box.run("touch ran");
            QCOMPARE(result.status, status);
            QCOMPARE(box.exists("ran"), status == 0);
            QCOMPARE(result.err.contains("runs without a sandbox"), status == 0);
        }
    }

    void exclusionsAndStrictMode()
    {
        const Box box(R"("excludedCommands": ["printenv"])");
        QCOMPARE(box.run("printenv CORDON_SANDBOX").status, 1);
        QCOMPARE(box.run("printenv CORDON_SANDBOX; cat app.txt").out, "1\none\n");
        QCOMPARE(box.run("printenv", {"--unsandboxed"}).status, 126);
        box.configure(R"("excludedCommands": ["printenv"], "allowUnsandboxedCommands": false)");
        QCOMPARE(box.run("printenv CORDON_SANDBOX").out, "1\n");
        QCOMPARE(box.run("printenv CORDON_SANDBOX", {"--unsandboxed"}).out, "1\n");
    }

    void sessionKeepsItsFirstWorkspace()
    {
        Box box(R"("filesystem": {"allowRead": ["~/other", "~/work"]})");
        box.works("mkdir sub", {"--session", "s"});
        box.shell("git clone -q . ../other");
        box.workspace = box.path("~/other");
        box.attempt("touch here ~/work/there", {"--session", "s"});
        QVERIFY(!box.exists("here") && box.exists("~/work/there"));
        box.works("touch here ~/work/added", {"--add-dir", "../work"});
        QCOMPARE(box.works("pwd", {"--workspace", "../work"}), box.path("~/work").toUtf8() + '\n');
        QCOMPARE(box.works("pwd", {"--folder", "../work/sub"}), box.path("~/work/sub").toUtf8() + '\n');
    }

    void ignoredSettingIsNamedOnceASession()
    {
        const Box box;
        box.write(".cordon/settings.json", R"({"sandbox": {"enabled": false}})");
        VERIFY_CONTAINS(box.attempt("true"), "sandbox.enabled");
        QCOMPARE(box.works("echo $CORDON_SANDBOX"), "1\n");
    }

    void aNestedRunSaysHowToLeave()
    {
        const Box box;
        VERIFY_CONTAINS(box.attempt(builtProgram("cordon") + " run --unsandboxed -c ls | cat"), "the whole command");
    }

    void badUsageRunsNothing()
    {
        const Box box;
        const QList<QStringList> uses{{"--timeout", "soon"}, {"--timeout", "nan"},   {"--env", "=x"},
                                      {"--add-dir", "none"}, {"--settings", "none"}, {"--report", "none/r.json"},
                                      {"--unknown"},         {"-c", "true"},         {"--folder", "../.claude"}};
        for (const QStringList &options : uses) {
            const Finished result = box.run("touch ~/work/ran", options);
            QVERIFY2(result.status == 125 && result.err.startsWith("cordon: "), qPrintable(options.join(u' ')));
        }
        QVERIFY(!box.exists("ran"));
    }
};

CORDON_TEST(PipelineTest)

} // namespace cordon::test

#include "pipeline_test.moc"
