#include "core/formats/diff.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace cordon::test {

class DiffTest : public QObject {
    Q_OBJECT

    static QByteArray sideOf(const TextDiff &diff, int DiffRow::*line, QString DiffRow::*text)
    {
        QByteArray side;
        for (const DiffRow &row : diff.hunks.value(0))
            side += row.*line > 0 ? (row.*text).toUtf8() + '\n' : QByteArray();
        return side;
    }

    static void verifyRowsRebuildBothSides(const QByteArray &before, const QByteArray &after)
    {
        const TextDiff diff = diffTexts(before, after, -1);
        QVERIFY(sideOf(diff, &DiffRow::oldLine, &DiffRow::oldText) == before);
        QVERIFY(sideOf(diff, &DiffRow::newLine, &DiffRow::newText) == after);
        for (const DiffRow &row : diff.hunks.first())
            QVERIFY(row.kind != DiffRow::Kind::Same || row.oldText == row.newText);
    }

    static QByteArray randomLines(QRandomGenerator &random, int count, int variety)
    {
        QByteArray text;
        for (int i = 0; i < count; ++i)
            text += QByteArray::number(random.bounded(variety)) + '\n';
        return text;
    }

private slots:
    void writesTheUnifiedFormat()
    {
        const TextDiff diff = diffTexts("a\nb\nc\nd\ne\nf\ng\n", "a\nB\nB2\nc\nd\ne\nf\ng", 1);
        QCOMPARE(diff.unified().join(u'|'),
                 "@@ -1,3 +1,4 @@| a|-b|+B|+B2| c|@@ -6,2 +7,2 @@| f|-g|+g|\\ No newline at end of file");
        QCOMPARE(diff.hunks[0][1].kind, DiffRow::Kind::Changed);
        QCOMPARE(diff.hunks[0][2].kind, DiffRow::Kind::Added);
        QCOMPARE(std::pair(diff.added, diff.removed), std::pair(3, 2));
        QCOMPARE(diffTexts("", "x\n").unified().join(u'|'), "@@ -0,0 +1,1 @@|+x");
        QCOMPARE(diffTexts("x\n", "x\r\n").added, 1);
        QVERIFY(diffTexts("x", "x").hunks.isEmpty());
        QVERIFY(diffTexts("x", QByteArray(1, '\0')).isBinary);
    }

    void neverLosesALine()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 200; ++round) {
            const QByteArray before = randomLines(random, random.bounded(30), 5);
            verifyRowsRebuildBothSides(before, randomLines(random, random.bounded(30), 5) + "end\n");
        }
        for (const int variety : {2, 20'000}) {
            const QByteArray before = randomLines(random, 20'000, variety);
            verifyRowsRebuildBothSides(before, randomLines(random, 20'000, variety));
        }
    }

    void keepsScatteredChangesOfALargeFileApart()
    {
        QByteArray before;
        QByteArray after;
        for (int i = 0; i < 50'000; ++i) {
            before += QByteArray::number(i) + "\n}\n";
            after += QByteArray::number(i % 10'000 == 7 ? -i : i) + "\n}\n";
        }
        const TextDiff diff = diffTexts(before, after);
        QCOMPARE(diff.hunks.size(), 5);
        QCOMPARE(diff.added, 5);
    }
};

CORDON_TEST(DiffTest)

} // namespace cordon::test

#include "diff_test.moc"
