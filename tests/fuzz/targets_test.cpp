#include "tests/fuzz/targets/target.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace cordon::test {

/// The short form of the fuzzers: every seed, and some seeded splices of two.
class TargetsTest : public QObject {
    Q_OBJECT

private slots:
    void keepTheirPromises_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const fuzz::Target &target : fuzz::allTargets())
            QTest::newRow(target.name) << index++;
    }

    void keepTheirPromises()
    {
        QFETCH(int, index);
        const fuzz::Target target = fuzz::allTargets().at(index);
        QByteArrayList inputs = target.seeds();
        QVERIFY(!inputs.isEmpty());
        QRandomGenerator random(index);
        for (int round = 0; round < 300; ++round) {
            QByteArray input = inputs.at(random.bounded(inputs.size()));
            const QByteArray other = inputs.at(random.bounded(inputs.size()));
            const qsizetype at = random.bounded(input.size() + 1);
            const qsizetype removed = random.bounded(4);
            const qsizetype from = random.bounded(other.size() + 1);
            inputs << input.replace(at, removed, other.mid(from, random.bounded(8)));
        }
        for (const QByteArray &input : std::as_const(inputs)) {
            const QString broken = target.check(input);
            QVERIFY2(broken.isEmpty(), qPrintable(broken + ": " + input.toPercentEncoding(" ")));
        }
    }
};

CORDON_TEST(TargetsTest)

} // namespace cordon::test

#include "targets_test.moc"
