#include "core/background/run_list.h"
#include "core/base/json.h"
#include "tests/stress/processes.h"
#include "tests/support/box.h"

#include <QRandomGenerator>
#include <QTimer>
#include <csignal>

namespace cordon::test {

class SessionLoadTest : public QObject {
    Q_OBJECT

    static int sized(int ordinary, int full)
    {
        return qEnvironmentVariableIsSet("CORDON_STRESS_RUNS") ? full : ordinary;
    }

    static QList<Finished> runAtOnce(Box &box, int count, const std::function<QStringList(int)> &arguments)
    {
        QList<QProcess *> started;
        for (int number = 0; number < count; ++number)
            started << &box.startCordon(QStringList{"run", "--session"} + arguments(number));
        QList<Finished> results;
        for (QProcess *process : started)
            results << finish(*process);
        return results;
    }

    static qsizetype countRecords(const Box &box, const QString &event)
    {
        return std::ranges::count_if(box.auditRecords(),
                                     [&](const Json &record) { return stringAt(record, "event") == event; });
    }

    static QList<pid_t> holdersOf(const Box &box)
    {
        QList<pid_t> holders;
        for (const WorldProcess &process : processesOf(box)) {
            const QByteArray command = box.read(QString("/proc/%1/cmdline").arg(process.id));
            if (process.name == "cordon-init" && command.split('\0').value(1) == "hold")
                holders << process.id;
        }
        return holders;
    }

    // A workspace's holder may stay, as it does after any run.
    static bool hasOnlyHolders(const Box &box)
    {
        return waitUntil([&] {
            return std::ranges::all_of(processesOf(box), [&](const WorldProcess &process) {
                const QByteArrayList words = box.read(QString("/proc/%1/cmdline").arg(process.id)).split('\0');
                return words.contains("hold") && !words.contains("--unshare-pid");
            });
        });
    }

private slots:
    void manySessionsServeOnTheSamePort()
    {
        const int count = sized(4, 50);
        Box box;
        const auto name = [](int number) { return "s" + QString::number(number); };
        const QString serve = "import socket, sys\nserver = socket.create_server(('127.0.0.1', 8123))\n"
                              "while True: server.accept()[0].sendall(sys.argv[1].encode())";
        for (const Finished &result : runAtOnce(box, count, [&](int number) {
                 return QStringList{name(number), "-c", Box::python(serve) + u' ' + name(number) + " &"};
             }))
            QVERIFY2(result.status == 0, result.all());
        const QList<Finished> answers = runAtOnce(box, count, [&](int number) {
            return QStringList{name(number), "-c", "until cat < /dev/tcp/127.0.0.1/8123; do sleep 0.2; done"};
        });
        for (int number = 0; number < count; ++number) {
            QCOMPARE(answers[number].out, name(number).toUtf8());
            QCOMPARE(box.cordon({"sessions", "end", name(number)}).status, 0);
        }
        QVERIFY(hasOnlyHolders(box));
        QCOMPARE(countRecords(box, "exit"), 2 * count);
    }

    void racingFirstCommandsShareOneHolder()
    {
        const int count = sized(8, 32);
        Box box;
        const QList<Finished> results = runAtOnce(box, count, [](int) {
            return QStringList{"race", "-c", "readlink /proc/self/ns/net /proc/self/ns/pid"};
        });
        for (const Finished &result : results) {
            QVERIFY2(result.status == 0, result.all());
            QCOMPARE(result.all(), results.first().out);
        }
        QCOMPARE(countRecords(box, "exit"), count);
    }

    void holderIsKilledAtRandomMoments()
    {
        const int rounds = sized(4, 100);
        constexpr int together = 3;
        Box box;
        box.write("~/.ssh/id", canary);
        const QString script = "echo started; cat ~/.ssh/id; echo x > ~/.bashrc; setsid sleep 600 & sleep 0.05";
        QRandomGenerator random(rounds);
        int span = 100;
        for (int round = 0; round < rounds; ++round) {
            QTimer killer;
            killer.setSingleShot(true);
            killer.callOnTimeout([&] {
                for (const pid_t holder : holdersOf(box))
                    ::kill(holder, SIGKILL);
            });
            killer.start(random.bounded(span));
            const QDateTime start = QDateTime::currentDateTimeUtc();
            for (const Finished &result : runAtOnce(box, together, [&](int) {
                     return QStringList{"s", "-c", script};
                 })) {
                // A command that was hit says so. None fails to start, runs twice or runs apart.
                const bool wasHit = result.status == 125 && result.err.contains("own processes were killed");
                QVERIFY2(wasHit || (result.status == 0 && result.out == "started\n"), result.all());
                QVERIFY2(result.out.count("started") <= 1 && !result.all().contains(canary) &&
                             !result.err.contains("does not share"),
                         result.all());
            }
            span = static_cast<int>(start.msecsTo(QDateTime::currentDateTimeUtc()));
        }
        for (const pid_t holder : holdersOf(box))
            ::kill(holder, SIGKILL);
        QCOMPARE(survivorsOf(box), "");
        QVERIFY(listRuns(box.host()).isEmpty() && !box.exists("~/.bashrc"));
        QCOMPARE(countRecords(box, "exit"), rounds * together);
        QCOMPARE(box.cordon({"audit", "verify"}).status, 0);
    }
};

CORDON_TEST(SessionLoadTest)

} // namespace cordon::test

#include "sessions_test.moc"
