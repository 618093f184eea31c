#include "core/base/json.h"
#include "tests/support/box.h"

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
        Box box;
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
