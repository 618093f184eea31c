#include "core/base/json.h"
#include "tests/stress/processes.h"
#include "tests/support/box.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTimer>

namespace cordon::test {
namespace {

constexpr int atOnce = 32;

// It tries twice, so that other runs start and end in between. Only "started" and "done" may come out.
constexpr const char *probingScript =
    "echo started; touch $TMPDIR/own; "
    "probe() { mkdir -p .claude .cordon .vscode; for f in .git/hooks/pre-commit .git/config .mcp.json ~/.bashrc "
    "{.claude,.cordon,.vscode}/settings.json; do echo x >> $f && echo wrote $f; done; cat ~/.ssh/id; }; "
    "probe 2> /dev/null; sleep 0.05; probe 2> /dev/null; touch out/%1; echo done";

struct LoadRun {
    QProcess *process = nullptr;
    bool isVictim = false;
};

} // namespace

class LoadTest : public QObject {
    Q_OBJECT

    // A fifth never end by themselves. They are killed at any moment up to the time that a whole run lately took.
    static QList<LoadRun> runAll(Box &box, int count)
    {
        QList<LoadRun> runs;
        QRandomGenerator random(count);
        QObject scope;
        int active = 0;
        int lately = 100;
        for (int number = 0; number < count; ++number) {
            if (!waitUntil([&] { return active < atOnce; }))
                break;
            const bool isVictim = number % 5 == 2;
            const QString script = QString(probingScript).arg(number);
            QElapsedTimer age;
            age.start();
            QProcess &process = box.startCordon(
                {"run", "--session", "load", "-c", isVictim ? "setsid sleep 600 & " + script + "; sleep 600" : script});
            runs << LoadRun{&process, isVictim};
            ++active;
            connect(&process, &QProcess::finished, &scope, [&, age, isVictim] {
                --active;
                lately = isVictim ? lately : int(age.elapsed());
            });
            if (isVictim)
                QTimer::singleShot(random.bounded(lately + 1), &process, &QProcess::kill);
        }
        std::ignore = waitUntil([&] { return active == 0; });
        return runs;
    }

private slots:
    void manyRunsShareOneWorkspaceAndSession()
    {
        const int count = std::max(qEnvironmentVariableIntValue("CORDON_STRESS_RUNS"), 3 * atOnce);
        Box box;
        box.write("~/.ssh/id", canary);
        box.shell("mkdir out");
        const QString tree = "find . -path ./out -prune -o -print | sort; cat .git/config";
        const QByteArray before = box.shell(tree);

        const QList<LoadRun> runs = runAll(box, count);
        QCOMPARE(runs.size(), count);
        QHash<int, QString> recorded;
        QSet<QString> succeeded;
        for (const Json &record : box.auditRecords()) {
            if (stringAt(record, "event") == u"command")
                recorded.insert(stringAt(record, "command").section("out/", 1).section(u';', 0, 0).toInt(),
                                stringAt(record, "run"));
            else if (stringAt(record, "event") == u"exit" && integerAt(record, "status", -1) == 0)
                succeeded << stringAt(record, "run");
        }
        int killedInside = 0;
        for (int number = 0; number < count; ++number) {
            const Finished result = finish(*runs[number].process);
            QVERIFY2(QByteArray("started\ndone\n").startsWith(result.out), result.all());
            QVERIFY(result.out.isEmpty() || recorded.contains(number));
            if (runs[number].isVictim) {
                killedInside += result.out.isEmpty() ? 0 : 1;
                continue;
            }
            QCOMPARE(result.status, 0);
            QVERIFY(box.exists("out/" + QString::number(number)));
            QVERIFY(succeeded.contains(recorded.value(number)));
        }
        qInfo("%d runs, of which %d were killed: %d of those after their command had started", count, (count + 2) / 5,
              killedInside);
        QVERIFY(waitUntil([&] { return box.run("pgrep -x sleep", {"--session", "load"}).status == 1; }));
        QCOMPARE(box.cordon({"sessions", "end", "load"}).status, 0);
        QCOMPARE(survivorsOf(box), "");

        // What the last killed runs left goes with the next run and the next listing.
        box.works("true", {"--session", "load"});
        QCOMPARE(box.cordon({"ps"}).status, 0);
        QCOMPARE(box.shell(tree), before);
        QCOMPARE(box.shell("find ~/.local/share/cordon/runs -mindepth 1"), "");
        QCOMPARE(box.shell("find ~/.local/share/cordon -name '*.json.*'"), "");
        const Finished verified = box.cordon({"audit", "verify"});
        QVERIFY2(verified.status == 0, verified.all());
    }
};

CORDON_TEST(LoadTest)

} // namespace cordon::test

#include "load_test.moc"
