#include "core/background/run_list.h"
#include "core/background/run_output.h"
#include "core/base/json.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QDir>
#include <csignal>

namespace cordon::test {

// Ends the runs that a failed test leaves behind.
class BusyWorld : public World {
public:
    BusyWorld() { settings(R"({"guard": {"mode": "off", "denied_commands": ["rm"], "ask_commands": ["mv"]}})"); }
    ~BusyWorld()
    {
        for (const RunInfo &run : listRuns(host()))
            std::ignore = stopRun(host(), run.id);
    }

    [[nodiscard]] QString background(const QString &command) const
    {
        return cordon({"run", "--background", "-c", command}).out.trimmed();
    }
    [[nodiscard]] bool prints(const QString &id, const QByteArray &text) const
    {
        return waitUntil([&] { return readRunOutput(host(), id).valueOr({}).bytes.contains(text); });
    }
    /// Whether no process holds the lock that `flock held …` took.
    [[nodiscard]] bool lockIsFree() const { return call("flock", {"-n", "held", "true"}).status == 0; }
};

class BackgroundTest : public QObject {
    Q_OBJECT

private slots:
    void staysSandboxedAndListed()
    {
        const BusyWorld world;
        const QString id = world.background("(until test -e go; do sleep .05; done; touch ~/out; echo tried) & "
                                            "echo out; echo err >&2; sleep 600");
        QVERIFY(world.prints(id, "out\nerr\n"));
        const Json listed = world.cordon({"ps", "--json"}).json()["runs"];
        QCOMPARE(listed.size(), size_t(1));
        QCOMPARE(stringAt(listed[0], "id"), id);
        QCOMPARE(stringAt(listed[0], "workspace"), world.workspace);
        QVERIFY(boolAt(listed[0], "background") && boolAt(listed[0], "sandboxed"));
        VERIFY_CONTAINS(world.cordon({"ps"}).out, id);

        world.write("go", "");
        QVERIFY(world.prints(id, "tried"));
        QVERIFY(!world.exists("~/out"));
        QCOMPARE(world.cordon({"stop", id.left(6)}).status, 0);
        QVERIFY(listRuns(world.host()).isEmpty());
        QCOMPARE(findRun(world.host(), id)->status, 128 + SIGTERM);
        VERIFY_CONTAINS(world.cordon({"logs", id}).out, "sandbox.filesystem.allowWrite");
        QCOMPARE(stringAt(world.auditRecords().back(), "event"), "exit");
        QVERIFY(!boolAt(world.cordon({"stop", id, "--json"}).json(), "wasRunning", true));
    }

    void refusalIsTheExitStatus()
    {
        const BusyWorld world;
        for (const char *command : {"rm x", "mv x y"}) {
            const Finished refused = world.cordon({"run", "--background", "-c", command});
            QCOMPARE(refused.status, 126);
            QVERIFY(refused.out.isEmpty() && !refused.err.isEmpty());
        }
        QVERIFY(listRuns(world.host(), RunSelection::WithEnded).isEmpty());
    }

    void holdsNoDescriptorOfItsCaller()
    {
        const BusyWorld world;
        world.shell("id=$(" + builtProgram("cordon") + " run --background -c 'sleep 600' 7>&1); test -n \"$id\"");
        QCOMPARE(listRuns(world.host()).size(), 1);
    }

    void stopEndsWhatIgnoresSigterm()
    {
        const BusyWorld world;
        const QString id = world.background("trap '' TERM; setsid flock held sh -c 'echo up; sleep 600' & wait");
        QVERIFY(world.prints(id, "up"));
        QVERIFY(!world.lockIsFree());
        VERIFY_OK(stopRun(world.host(), id));
        QCOMPARE(findRun(world.host(), id)->status, 128 + SIGKILL);
        QVERIFY(world.lockIsFree());
    }

    void stopsASuspendedForegroundRun()
    {
        BusyWorld world;
        QProcess &run = world.startCordon({"run", "--agent", "codex", "--session", "s1", "-c", "touch up; sleep 600"});
        QVERIFY(waitUntil([&] { return world.exists("up"); }));
        const RunInfo info = listRuns(world.host()).value(0);
        // In a named session, the supervisor is a child of the process that the caller waits for.
        QCOMPARE(world.shell("ps -o ppid= -p " + QString::number(info.supervisor)).toLongLong(), run.processId());
        QCOMPARE(info.agent + u' ' + info.session, "codex s1");
        VERIFY_CONTAINS(world.cordon({"logs", info.id}).err, "foreground");
        for (const qint64 process : {run.processId(), info.supervisor})
            ::kill(static_cast<pid_t>(process), SIGSTOP);
        QCOMPARE(world.cordon({"stop", info.id}).status, 0);
        QCOMPARE(finish(run).status, 128 + SIGTERM);
        QVERIFY(QDir(runsFolder(world.host())).isEmpty());
    }

    void killedSupervisorIsNotListed()
    {
        const BusyWorld world;
        const QString id = world.background("flock held sh -c 'echo up; sleep 600'");
        QVERIFY(world.prints(id, "up"));
        const qint64 supervisor = findRun(world.host(), id)->supervisor;
        QVERIFY(supervisor > 0);
        ::kill(static_cast<pid_t>(supervisor), SIGKILL);
        QVERIFY(waitUntil([&] { return listRuns(world.host()).isEmpty() && world.lockIsFree(); }));
        VERIFY_CONTAINS(world.cordon({"ps", "--all"}).out, "killed");
    }

    void outputIsBoundedAndInOrder()
    {
        const BusyWorld world;
        const QString id = world.background("seq 700000; exit 3");
        QVERIFY(world.cordon({"logs", id, "--follow"}).out.endsWith("699999\n700000\n"));
        const QByteArray whole = world.shell("seq 700000");
        const Result<RunOutput> output = readRunOutput(world.host(), id);
        VERIFY_OK(output);
        QVERIFY(output->bytes == whole.right(keptOutputBytes));
        QCOMPARE(output->skipped, whole.size() - keptOutputBytes);
        QCOMPARE(readRunOutput(world.host(), id, output->end - 7)->bytes, "700000\n");
        const qint64 stored = world.shell("cat " + runsFolder(world.host()) + "/* | wc -c").trimmed().toLongLong();
        QVERIFY(stored > keptOutputBytes && stored < 2 * keptOutputBytes);
        QCOMPARE(integerAt(world.cordon({"logs", id, "--json"}).json()["run"], "status"), 3);
    }

    void inputIsKeptOnRequest()
    {
        const BusyWorld world;
        const auto echoed = [&](const QStringList &options) {
            const Finished run = world.cordon(QStringList{"run", "--background", "-c", "cat"} + options, "typed");
            return world.cordon({"logs", "-f", run.out.trimmed()}).out;
        };
        QCOMPARE(echoed({}), "");
        QCOMPARE(echoed({"--keep-stdin"}), "typed");
    }

    void oldRunsAreForgotten()
    {
        const BusyWorld world;
        for (int index = 0; index < endedRunsKept + 5; ++index) {
            RunListing listing;
            VERIFY_OK(listing.open(world.host(), {.id = "r" + QString::number(index), .background = true}));
            listing.recordEnd(0);
        }
        QCOMPARE(listRuns(world.host(), RunSelection::WithEnded).size(), endedRunsKept + 1);
        VERIFY_CONTAINS(world.cordon({"stop", "r"}).err, "Several runs");
        VERIFY_CONTAINS(world.cordon({"logs", "../x"}).err, "There is no run");
    }
};

CORDON_TEST(BackgroundTest)

} // namespace cordon::test

#include "background_test.moc"
