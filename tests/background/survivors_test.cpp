#include "core/background/session_processes.h"
#include "core/base/json.h"
#include "core/session/holder_files.h"
#include "platform/platform.h"
#include "tests/support/box.h"

#include <QFile>
#include <QTcpServer>
#include <QTcpSocket>
#include <csignal>

namespace cordon::test {

class SurvivorsTest : public QObject {
    Q_OBJECT

    static QStringList in(const QString &session = "s1") { return {"--session", session}; }
    static QString serve() { return "/usr/bin/python3 -m http.server 8123 --bind 127.0.0.1"; }
    static QString fetch()
    {
        return "curl -fsS --retry 50 --retry-connrefused --retry-delay 1 http://localhost:8123/app.txt";
    }
    // A script that goes on when the test has made this file.
    static QString after(const QString &name) { return "until [ -e " + name + " ]; do sleep 0.05; done; "; }

    static RunInfo onlyRun(const Box &box)
    {
        const QList<RunInfo> runs = listRuns(box.host());
        return runs.size() == 1 ? runs.first() : RunInfo();
    }

    static bool isGone(qint64 process) { return !QFile::exists(QString("/proc/%1/cwd").arg(process)); }

    static qint64 firstProcess(const Box &box)
    {
        return listSessionProcesses(box.host(), platformBackend()).value(0).runs.value(0).processes.value(0).id;
    }

    static bool isAudited(const Box &box, const QString &event, const QString &text)
    {
        return std::ranges::any_of(box.auditRecords(), [&](const Json &record) {
            return stringAt(record, "event") == event && dumpJson(record).contains(text.toUtf8());
        });
    }

private slots:
    void serverAnswersOnlyItsOwnSession()
    {
        const Box box;
        const Finished started = box.run(serve() + " & exit 7", in() + QStringList{"--report", box.path("~/report")});
        QCOMPARE(started.status, 7);
        const RunInfo run = onlyRun(box);
        QVERIFY(run.hasSurvivors());
        QVERIFY2(started.err.contains("cordon logs " + run.id.toUtf8()), started.err);
        QVERIFY(boolAt(parseJson(box.read("~/report")).valueOr({}), "survivors"));
        QVERIFY(isAudited(box, "exit", run.id));

        QCOMPARE(box.run(fetch(), in()).out, box.read("app.txt"));
        QCOMPARE(box.run("curl -fsS http://localhost:8123/ || pgrep python", in("s2")).out, "");
        QVERIFY(waitUntil([&] { return box.cordon({"logs", run.id}).out.contains("GET /app.txt"); }));
        QCOMPARE(listSessionProcesses(box.host(), platformBackend()).value(0).runs.value(0).ports(), QList<int>{8123});
        QVERIFY(box.run("lsof -i :8123", in()).err.contains("Port 8123 belongs to process"));

        box.works("pkill -f 'http.serve[r]'", in());
        QVERIFY(waitUntil([&] { return listRuns(box.host()).isEmpty(); }));
        QCOMPARE(findRun(box.host(), run.id).valueOr({}).status, 7);
    }

    void stragglersAreNotSurvivors()
    {
        const Box box;
        for (const QStringList &options : {in(), QStringList()})
            QCOMPARE(box.run("echo late > >(cat)", options).all(), "late\n");
    }

    void withoutASessionTheyEndAndCordonSaysSo()
    {
        const Box box;
        QVERIFY(box.run("sleep 300 &").err.contains("cordon run --background"));
        QVERIFY(listRuns(box.host()).isEmpty());
    }

    void callersDescriptorsAreReleased()
    {
        const Box box;
        const QString run = builtProgram("cordon") + " run --session s1 --report /dev/fd/4 -c 'echo now; sleep 300 &'";
        QVERIFY(box.shell("{ " + run + " 4>&1 5>&1 2>&1; } | cat").startsWith("now\n"));
        QVERIFY(onlyRun(box).hasSurvivors());
    }

    void laterOutputIsMaskedAcrossTheCommandsEnd()
    {
        const Box box;
        box.write(".env", "API_TOKEN=first-half-second-half\n");
        const Finished result = box.run(". ./.env; printf %s ${API_TOKEN:0:11}; (" + after("go") +
                                            "echo ${API_TOKEN:11}; cat .env; echo end) &",
                                        in() + QStringList{"--agent", "claude"});
        const QString id = onlyRun(box).id;
        box.write("go", "");
        const QByteArray all = result.all() + box.cordon({"logs", "--follow", id}).out;
        QVERIFY2(all.contains("API_TOKEN=") && !all.contains("-half"), all);
    }

    void changesShowAtOnceAndLaterRefusalsAreAudited()
    {
        const Box box;
        box.run("echo new > app.txt; (" + after("go") + "echo x > .git/hooks/pre-commit; sleep 300) &", in());
        QVERIFY(box.cordon({"changes"}).out.contains("app.txt"));
        box.write("go", "");
        QVERIFY(waitUntil([&] { return isAudited(box, "violation", "pre-commit"); }));
        QVERIFY(!box.exists(".git/hooks/pre-commit"));
        QCOMPARE(box.cordon({"undo"}).status, 0);
        QVERIFY(box.read("app.txt") != "new\n");
        QVERIFY(listRuns(box.host()).isEmpty());
    }

    void stricterRunGetsNeitherFilesNorProxyOfAnOlderOne()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, [&] {
            QTcpSocket *client = server.nextPendingConnection();
            connect(client, &QTcpSocket::readyRead, [client] {
                client->write("HTTP/1.0 200 OK\r\n\r\n" + QByteArray(canary));
                client->disconnectFromHost();
            });
        });
        const QString target = "127.0.0.1:" + QString::number(server.serverPort());
        const QString get = "curl -fsS --noproxy '' -x $http_proxy http://" + target;
        const Box box(R"("network": {"allowedDomains": [")" + target.toUtf8() + R"("]})");
        box.write("notes.txt", canary);
        box.run("(exec 3< notes.txt; " + after("go") + get + " > got; exec sleep 300) & echo $! > pid", in());

        box.configure(R"("filesystem": {"denyRead": [")" + box.path("notes.txt").toUtf8() + R"("]})");
        const QByteArray seen = box.attempt(
            "p=/proc/$(cat pid); ls -d $p; cat $p/root$PWD/notes.txt $p/cwd/notes.txt "
            "$p/fd/3 $p/environ; cat <> $p/fd/3; awk '$4 == \"0A\" { print \"listener\" }' /proc/net/tcp; " +
                get,
            in());
        QVERIFY2(seen.startsWith("/proc/") && !seen.contains(canary) && !seen.contains("listener") &&
                     !seen.contains("PATH="),
                 seen);
        box.write("go", "");
        QVERIFY(waitUntil([&] { return box.read("got") == canary; }));
    }

    void commandsSeeAndStopRunsFromInside()
    {
        const Box box;
        box.run("sleep 300 &", in("other"));
        const QString foreign = onlyRun(box).id;
        box.run("(" + after("go") + "echo later; exec sleep 300) &", in());
        const QString id = listRunsOf(box.host(), "s1").value(0).id;
        const QString cordon = builtProgram("cordon");
        const QByteArray listed = box.works(cordon + " ps", in());
        QVERIFY2(listed.contains(id.toUtf8()) && listed.contains("left running") && !listed.contains(foreign.toUtf8()),
                 listed);
        box.works("touch go; until " + cordon + " logs " + id + " | grep later; do sleep 0.05; done", in());
        QCOMPARE(box.run(cordon + " stop " + foreign, in()).status, 1);
        box.works(cordon + " stop " + id, in());
        QCOMPARE(onlyRun(box).id, foreign);
        QVERIFY(box.run(cordon + " ps").err.contains("cannot be seen from inside"));
    }

    void nothingSurvives_data()
    {
        QTest::addColumn<QString>("route");
        for (const char *route : {"stop", "end", "hook", "supervisor", "holder", "init", "idle"})
            QTest::newRow(route) << route;
    }

    void nothingSurvives()
    {
        QFETCH(QString, route);
        const Box box;
        box.run("setsid sleep 300 &", in());
        const RunInfo run = onlyRun(box);
        const qint64 process = firstProcess(box);
        QVERIFY(process > 0 && !isGone(process));
        if (route == u"stop")
            QCOMPARE(box.cordon({"stop", run.id}).status, 0);
        if (route == u"end")
            QCOMPARE(box.cordon({"sessions", "end", "s1"}).status, 0);
        if (route == u"hook")
            QCOMPARE(box.cordon({"hook", "claude"}, R"({"hook_event_name": "SessionEnd", "session_id": "s1"})").status,
                     0);
        if (route == u"supervisor")
            ::kill(static_cast<pid_t>(run.supervisor), SIGKILL);
        if (route == u"holder")
            QFile::remove(sessionHolderSocket(box.host(), "s1"));
        if (route == u"init")
            box.works("kill -KILL $(ps -o ppid= -C sleep)", in());
        if (route == u"idle")
            box.shell("touch -d '13 hours ago' " + box.host().dataFolder + "/sessions/s1/session.json");
        QVERIFY(waitUntil([&] { return isGone(process) && listRuns(box.host()).isEmpty(); }));
        QCOMPARE(box.works("echo again", in()), "again\n");
    }

    void theyEndWithTheAgent()
    {
        Box box;
        box.works("true", in());
        const QString run = builtProgram("cordon") + " run --from-hook --agent claude --session s1 -c 'sleep 300 &'; :";
        QProcess &agent = box.start("/usr/bin/python3",
                                    {"-c", "import os, sys; os.system(sys.argv[1]); print(flush=True); input()", run});
        QVERIFY(waitUntil([&] { return agent.canReadLine(); }));
        box.works("pgrep -x sleep", in());
        agent.kill();
        QVERIFY(waitUntil([&] { return listRuns(box.host()).isEmpty(); }));
    }

    void theCallerStillRulesTheCommand_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("TERM") << int(SIGTERM);
        QTest::newRow("KILL") << int(SIGKILL);
    }

    void theCallerStillRulesTheCommand()
    {
        QFETCH(int, number);
        Box box;
        QProcess &front = box.startCordon({"run", "--session", "s1", "-c", "setsid sleep 300 & echo started; wait"});
        QVERIFY(waitUntil([&] { return front.canReadLine(); }));
        ::kill(static_cast<pid_t>(front.processId()), number);
        QCOMPARE(finish(front).status, number == SIGTERM ? 128 + SIGTERM : -1);
        QVERIFY(waitUntil([&] { return box.run("pgrep -x sleep", in()).status == 1; }));
    }

    void timeLimitEndsACommandThatStoppedItsInit()
    {
        const Box box;
        const Finished result = box.run("kill -STOP $PPID; sleep 300", in() + QStringList{"--timeout", "0.5"});
        QCOMPARE(result.status, 124);
        QCOMPARE(box.run("pgrep -x sleep", in()).status, 1);
    }

    void runawayDiesAlone()
    {
        const Box box(R"("limits": {"processes": 30})");
        box.run("tail -f /dev/null &", in());
        for (const QStringList &options : {in(), QStringList()}) {
            const Finished result = box.run("for n in $(seq 60); do sleep 300 & done; wait", options);
            QCOMPARE(result.status, 128 + SIGKILL);
            QVERIFY2(result.err.contains("more than 30 processes"), result.err);
        }
        QCOMPARE(box.works("pgrep -cx tail; pgrep -cx sleep; cat /proc/self/oom_score_adj", in()), "1\n0\n1000\n");
    }

    void memoryKillIsNamed()
    {
        const auto after = [](JobEnd end, qint64 kills) {
            end.noteMemoryKills(kills);
            return end.problem.english();
        };
        QVERIFY(after({JobEnd::Kind::Signalled, SIGKILL}, 1).contains("ended the command"));
        QVERIFY(after({JobEnd::Kind::Exited, 137}, 1).contains("ended the command"));
        QVERIFY(after({JobEnd::Kind::Exited, 2}, 1).contains("may have been"));
        QCOMPARE(after({JobEnd::Kind::Signalled, SIGKILL}, 0) + after({JobEnd::Kind::Exited, 0}, 1), "");
    }
};

CORDON_TEST(SurvivorsTest)

} // namespace cordon::test

#include "survivors_test.moc"
