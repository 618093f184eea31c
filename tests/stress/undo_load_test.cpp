#include "tests/support/box.h"

#include <QRandomGenerator>
#include <QTimer>

namespace cordon::test {

class UndoUnderLoadTest : public QObject {
    Q_OBJECT

private slots:
    // Each run rewrites a folder of its own. A third are killed at a random moment, and would never end by themselves.
    void parallelAndKilledRunsAreUndoneExactly()
    {
        const int rounds = std::max(qEnvironmentVariableIntValue("CORDON_STRESS_RUNS") / 100, 1);
        constexpr int parallelRuns = 12;
        Box box;
        box.shell(QString("for d in $(seq 0 %1); do mkdir -p d$d/sub; for f in 1 2 3 4 5 6 7 8; do "
                          "echo $d$f > d$d/$f; echo $f > d$d/sub/$f; done; done")
                      .arg(parallelRuns - 1));
        const QByteArray before = box.tree();
        QRandomGenerator random(rounds);
        for (int round = 0; round < rounds; ++round) {
            const QString session = "round" + QString::number(round);
            QList<QProcess *> runs;
            for (int number = 0; number < parallelRuns; ++number) {
                const QString script = QString("cd d%1; echo started; for f in 1 2 3 4 5 6 7 8; do echo new > $f; "
                                               "chmod 600 $f; mv $f moved$f; ln -s moved$f $f; done; rm -r sub%2")
                                           .arg(number)
                                           .arg(number % 3 == 0 ? "; sleep 600" : "");
                QProcess &run = box.startCordon({"run", "--session", session, "-c", script});
                runs << &run;
                if (number % 3 == 0) {
                    connect(&run, &QProcess::readyReadStandardOutput, &run,
                            [&run, delay = random.bounded(400)] { QTimer::singleShot(delay, &run, &QProcess::kill); });
                }
            }
            for (QProcess *run : std::as_const(runs))
                QCOMPARE(finish(*run).out, "started\n");
            const QByteArray after = box.tree();
            QVERIFY(after != before);
            for (const QString step : {"undo", "redo", "undo"}) {
                const Finished done =
                    box.cordon(step == u"undo" ? QStringList{step, "--session", session} : QStringList{step});
                QVERIFY2(done.status == 0, done.all());
                QCOMPARE(box.tree(), step == u"undo" ? before : after);
            }
        }
    }
};

CORDON_TEST(UndoUnderLoadTest)

} // namespace cordon::test

#include "undo_load_test.moc"
