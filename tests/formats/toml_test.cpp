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
};

CORDON_TEST(TomlTest)

} // namespace cordon::test

#include "toml_test.moc"
