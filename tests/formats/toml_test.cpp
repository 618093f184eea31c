#include "core/base/json.h"
#include "core/formats/toml.h"
#include "tests/support/suite.h"

namespace cordon::test {

class TomlTest : public QObject {
    Q_OBJECT

private slots:
    // Each of these places asks the library whether the character is white space.
    void aLetterIsNeverTakenForWhiteSpace()
    {
        const QByteArray quotes(3, '"');
        for (char16_t code = 0xA1; code < 0xFEFF; ++code) {
            if (!QChar(code).isLetter())
                continue;
            const QString letter(QChar{code});
            const auto continued = parseToml("a = " + quotes + "\\\n" + letter.toUtf8() + quotes, "config.toml");
            QCOMPARE(stringAt(continued.valueOr({}), "a"), letter);
            const auto stray = parseToml("\na = 1 " + letter.toUtf8(), "config.toml");
            QVERIFY(!stray);
            VERIFY_CONTAINS(stray.error().text(), "config.toml:2:7");
        }
    }

    // Each of these breaks one of the library's assertions just before its error.
    void badInputPassesTheAssertions_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("header without a key") << "[="
                                              << "expected bare key starting character or string delimiter";
        QTest::newRow("header that starts with a dot") << "[.a]"
                                                       << "expected bare key starting character or string delimiter";
        QTest::newRow("brace in a list") << "a=[1,}]"
                                         << "could not determine value type";
        QTest::newRow("time without an hour") << "a=1979-05-27T-1:00"
                                              << "expected 2-digit hour";
    }

    void badInputPassesTheAssertions()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const auto parsed = parseToml(text.toUtf8(), "config.toml");
        QVERIFY(!parsed);
        VERIFY_CONTAINS(parsed.error().text(), "config.toml:1:");
        VERIFY_CONTAINS(parsed.error().text(), cause);
    }

    void readsToml11()
    {
        const auto parsed =
            parseToml("features = {\n  hooks = false, # off\n}\ncolour = \"\\e\\x41\"\n", "config.toml");
        VERIFY_OK(parsed);
        QVERIFY(memberAt(memberAt(*parsed, "features"), "hooks") == false);
        QCOMPARE(stringAt(*parsed, "colour"), QString(QChar(0x1b)) + u'A');
    }

    void refusesWhatWouldOverflowTheStack_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto key = [](int dots) { return QByteArray(QByteArray("a.").repeated(dots) + 'a'); };
        const auto nested = [&](int levels) {
            return QByteArray(QByteArray(key(1000) + " = {\n").repeated(levels) + QByteArray(levels, '}'));
        };
        QTest::newRow("key") << QByteArray(key(100000) + " = 1") << "config.toml:1:1: This key is nested too deeply";
        QTest::newRow("header") << QByteArray('[' + key(100000) + ']')
                                << "config.toml:1:1: This key is nested too deeply";
        QTest::newRow("lists") << QByteArray("a = " + QByteArray(100000, '[')) << "maximum nested value depth of 16";
        QTest::newRow("long keys in many tables") << nested(250) << "maximum nested value depth of 16";
        QTest::newRow("long keys in the most tables allowed")
            << nested(16) << "config.toml: This key is nested too deeply";
    }

    void refusesWhatWouldOverflowTheStack()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const auto parsed = parseToml(text, "config.toml");
        QVERIFY(!parsed);
        VERIFY_CONTAINS(parsed.error().text(), cause);
    }
};

CORDON_TEST(TomlTest)

} // namespace cordon::test

#include "toml_test.moc"
