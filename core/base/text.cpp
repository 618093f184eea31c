#include "core/base/text.h"

#include <QLocale>
#include <QResource>
#include <algorithm>
#include <array>

namespace cordon {
namespace {

bool isInvisible(char32_t character)
{
    constexpr std::array unseen{QChar::Other_Control, QChar::Other_Format, QChar::Other_Surrogate,
                                QChar::Separator_Line, QChar::Separator_Paragraph};
    const QChar::Category category = QChar::category(character);
    if (category == QChar::Separator_Space) // These look like a space, but a shell does not split words at them.
        return character != U' ';
    const bool isHangulFiller =
        character == 0x115f || character == 0x1160 || character == 0x3164 || character == 0xffa0;
    return isHangulFiller || std::ranges::find(unseen, category) != unseen.end();
}

QString escapeFor(char32_t character)
{
    switch (character) {
    case U'\n':
        return "\\n";
    case U'\r':
        return "\\r";
    case U'\t':
        return "\\t";
    default:
        const char *format = character < 0x80 ? "\\x%02x" : character <= 0xffff ? "\\u%04x" : "\\U%08x";
        return QString::asprintf(format, static_cast<unsigned>(character));
    }
}

} // namespace

QString visible(QStringView text, Layout layout)
{
    QString result;
    result.reserve(text.size());
    for (const char32_t character : text.toUcs4()) {
        const bool kept = layout == Layout::KeepLines && (character == U'\n' || character == U'\t');
        if (isInvisible(character) && !kept)
            result += escapeFor(character);
        else
            result += QStringView(QChar::fromUcs4(character));
    }
    return result;
}

QByteArray shellQuote(const QByteArray &word)
{
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               std::string_view("_-+./:@%,").find(c) != std::string_view::npos;
    };
    if (!word.isEmpty() && std::ranges::all_of(word, isPlain))
        return word;
    return '\'' + QByteArray(word).replace('\'', "'\"'\"'") + '\'';
}

QString shellQuote(const QString &word)
{
    return QString::fromUtf8(shellQuote(word.toUtf8()));
}

QByteArray shellJoin(const QByteArrayList &words)
{
    QByteArrayList quoted;
    for (const QByteArray &word : words)
        quoted << shellQuote(word);
    return quoted.join(' ');
}

QByteArray builtInData(const QString &name)
{
    const QResource resource(":/data/" + name, QLocale::c());
    if (!resource.isValid()) // A broken build: an empty table of secrets or rules must not pass for a real one.
        qFatal("The built-in file %s is missing", qPrintable(name));
    return resource.uncompressedData();
}

QStringList builtInList(const QString &name)
{
    QStringList lines = QString::fromUtf8(builtInData(name)).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith(u'#'); });
    return lines;
}

} // namespace cordon
