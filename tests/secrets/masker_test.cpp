#include "core/secrets/masker.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace cordon::test {
namespace {

QByteArray maskedInPieces(const MaskSet &masks, const QByteArrayList &pieces)
{
    Masker masker;
    QByteArray result;
    for (const QByteArray &piece : pieces)
        result.append(masker.feed(masks, piece));
    return result.append(masker.finish(masks));
}

// The plain way: at each place, the longest secret that starts there.
QByteArray maskedSlowly(const QList<Secret> &secrets, const QByteArray &text)
{
    QByteArray result;
    for (qsizetype at = 0, covered = 0; at < text.size(); ++at) {
        Secret longest;
        for (const Secret &secret : secrets) {
            if (text.sliced(at).startsWith(secret.value) && secret.value.size() > longest.value.size())
                longest = secret;
        }
        if (at >= covered)
            result += longest.value.isEmpty() ? text.sliced(at, 1) : maskFor(longest.name);
        covered = std::max(covered, at + longest.value.size());
    }
    return result;
}

} // namespace

class MaskerTest : public QObject {
    Q_OBJECT

private slots:
    // With so few letters, secrets overlap, repeat and begin with each other.
    void everySplitGivesTheSameResult()
    {
        QRandomGenerator random(14);
        const auto letters = [&](int count) {
            QByteArray text;
            while (text.size() < count)
                text += QByteArrayView("aaab\0\xff", 6)[random.bounded(6)];
            return text;
        };
        int withSecrets = 0;
        for (int round = 0; round < 300; ++round) {
            QList<Secret> secrets{{"S", letters(8 + random.bounded(round % 3 == 0 ? 40 : 3))}};
            for (int count = random.bounded(4); count > 0; --count) {
                const QByteArray shared = secrets.last().value.right(random.bounded(12));
                secrets << Secret{'S' + QByteArray::number(count), shared + letters(8)};
            }
            QByteArray text;
            for (int count = random.bounded(8); count > 0; --count) {
                const QByteArray value = secrets[random.bounded(secrets.size())].value;
                text += QByteArrayList{value, value.left(7), value.right(8), letters(9)}[random.bounded(4)];
            }
            const MaskSet masks(secrets);
            const QByteArray expected = maskedSlowly(secrets, text);
            withSecrets += expected != text ? 1 : 0;
            for (const Secret &secret : secrets)
                QVERIFY(!expected.contains(secret.value));
            QByteArrayList bytes;
            for (qsizetype at = 0; at < text.size(); ++at) {
                QCOMPARE(maskedInPieces(masks, {text.first(at), text.sliced(at)}), expected);
                bytes << text.sliced(at, 1);
            }
            QCOMPARE(maskedInPieces(masks, bytes), expected);
        }
        QVERIFY(withSecrets > 150);
    }

    void holdsBackOnlyWhatMayBecomeASecret()
    {
        const MaskSet masks(QList<Secret>{{"KEY", "sesame-1234"}});
        Masker masker;
        QCOMPARE(masker.feed(masks, "Name: ").toByteArray(), "Name: ");
        QCOMPARE(masker.feed(masks, "\r10 files").toByteArray(), "\r10 file");
        QCOMPARE(masker.release().toByteArray(), "s");
        QCOMPARE(masker.feed(masks, "esam").toByteArray(), "");
        QCOMPARE(masker.release().toByteArray(), "");
        QCOMPARE(masker.feed(masks, "e-1234").toByteArray(), maskFor("KEY"));
        QCOMPARE(masker.feed(masks, " sesame").toByteArray(), " ");
        QCOMPARE(masker.finish(masks).toByteArray(), "sesame");
    }

    void recognisesItsMasks()
    {
        QCOMPARE(firstMaskIn("[cordon-masked: A=" + maskFor("db.pass") + "\n"), maskFor("db_pass"));
        QCOMPARE(firstMaskIn("grep '[cordon-masked:' x"), "");
    }
};

CORDON_TEST(MaskerTest)

} // namespace cordon::test

#include "masker_test.moc"
