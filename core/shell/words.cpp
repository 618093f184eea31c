#include "core/shell/parser.h"

#include <algorithm>

namespace cordon::shell {
namespace {

/// Brace expansion comes before all others, so it can assemble them: {$,}{x@P}, or the backslash within {Z..a}.
bool bracesMayAssembleCode(const Word &word)
{
    QString bare;
    for (const Piece &piece : word.pieces)
        bare += piece.kind == Piece::Kind::Bare ? piece.text : QStringLiteral("_");
    for (qsizetype i = bare.indexOf(u'{'); i >= 0; i = bare.indexOf(u'{', i + 1)) {
        const QStringView range = QStringView(bare).mid(i + 1, 4);
        if (range.size() == 4 && range.mid(1, 2) == u".." && range[0].isLetter() &&
            range[0].isUpper() != range[3].isUpper())
            return true;
    }
    return bare.contains(u'{') && bare.contains(u',') && bare.contains(u'$');
}

/// Reads up to `limit` digits at the start of `rest`; -1 if there is none.
qint64 takeDigits(QByteArrayView &rest, int base, int limit)
{
    qint64 value = -1;
    for (; limit > 0 && !rest.isEmpty(); --limit, rest = rest.sliced(1)) {
        const size_t digit = std::string_view("0123456789abcdef", base).find(char(QChar::toLower(uchar(rest[0]))));
        if (digit == std::string_view::npos)
            break;
        value = std::max<qint64>(value, 0) * base + static_cast<qint64>(digit);
    }
    return value;
}

/// Decodes the escape whose backslash came just before `rest`.
QByteArray takeEscape(QByteArrayView &rest)
{
    if (const qint64 octal = takeDigits(rest, 8, 3); octal >= 0)
        return {1, static_cast<char>(octal)};
    const char letter = rest[0];
    rest = rest.sliced(1);
    if (const size_t i = std::string_view("abeEfnrtv\\'\"?").find(letter); i != std::string_view::npos)
        return {1, "\a\b\x1b\x1b\f\n\r\t\v\\'\"?"[i]};
    if (letter == 'c' && !rest.isEmpty())
        return {1, static_cast<char>(std::exchange(rest, rest.sliced(1))[0] & 0x1f)};
    const qint64 code = takeDigits(rest, 16, letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0);
    if (code < 0)
        return QByteArray("\\") + letter;
    const auto character = static_cast<char32_t>(code);
    return letter == 'x' ? QByteArray(1, static_cast<char>(code)) : QString::fromUcs4(&character, 1).toUtf8();
}

QString decodeAnsi(QStringView content)
{
    const QByteArray source = content.toUtf8();
    QByteArray bytes;
    for (QByteArrayView rest = source; !rest.isEmpty();) {
        const char character = std::exchange(rest, rest.sliced(1))[0];
        bytes += character == '\\' && !rest.isEmpty() ? takeEscape(rest) : QByteArray(1, character);
    }
    // Bash drops what follows a null. The blank keeps a leading byte order mark from being dropped too.
    return QString::fromUtf8((' ' + bytes).constData()).mid(1);
}

} // namespace

Word Parser::readWord()
{
    Word word;
    word.start = placeOf(m_position, false);
    while (atWord()) {
        const char16_t character = peek();
        if (character == u'$') {
            readDollar(word, Quoting::None);
        } else if (character == u'`') {
            readBackquoted(word, Quoting::None);
        } else if (character == u'\'') {
            word.append(Piece::Kind::Quoted, takeSingleQuoted());
        } else if (character == u'"') {
            readDoubleQuoted(word, Quoting::Double);
        } else if (character == u'<' || character == u'>') {
            readProcessSubstitution(word);
        } else if (character == u'\\' && m_position + 1 < m_text.size()) {
            word.append(Piece::Kind::Quoted, QStringView(m_text).mid(m_position + 1, 1));
            m_position += 2;
        } else {
            word.append(Piece::Kind::Bare, QStringView(m_text).mid(m_position++, 1));
        }
    }
    if (bracesMayAssembleCode(word))
        doubt();
    word.end = placeOf(m_position, true);
    return word;
}

Word Parser::expectWord()
{
    if (!atWord())
        stopUnexpected();
    return readWord();
}

QString Parser::takeSingleQuoted()
{
    next();
    const qsizetype start = m_position;
    const qsizetype end = m_text.indexOf(u'\'', start);
    m_position = end < 0 ? m_text.size() : end;
    QString content = sourceFrom(start);
    expect("'");
    return content;
}

QString Parser::takeAnsiQuoted()
{
    next();
    const qsizetype start = m_position;
    while (m_position < m_text.size() && m_text.at(m_position) != u'\'')
        m_position = std::min(m_position + (m_text.at(m_position) == u'\\' ? 2 : 1), m_text.size());
    const QString content = sourceFrom(start);
    if (content.contains(u"\\x{") || content.contains(u"\\c\\") || content.contains(u"\\U8"))
        doubt();
    expect("'");
    return decodeAnsi(content);
}

void Parser::readDoubleQuoted(Word &word, Quoting quoting)
{
    next();
    if (at("\""))
        word.append(Piece::Kind::Quoted, {});
    while (peek() && !at("\""))
        readQuotedCharacter(word, quoting);
    expect("\"");
}

void Parser::readQuotedCharacter(Word &word, Quoting quoting)
{
    const char16_t character = peek();
    if (character == u'$')
        return readDollar(word, quoting);
    if (character == u'`')
        return readBackquoted(word, quoting);
    if (character == u'\\' && m_position + 1 < m_text.size() &&
        isOneOf(m_text.at(m_position + 1).unicode(), quoting == Quoting::Document ? "$`\\" : "$`\\\""))
        ++m_position;
    word.append(Piece::Kind::Quoted, QStringView(m_text).mid(m_position++, 1));
}

/// In arithmetic and in "${x:-…}", single quotes hide a closing bracket but do not keep a substitution from running.
void Parser::readUnreliableQuote(const QString &content)
{
    if (std::ranges::none_of(content, [](QChar c) { return isOneOf(c.unicode(), "$`\\\"'}"); }))
        return;
    doubt();
    derived(content, m_position, m_position).readDocumentBody();
}

} // namespace cordon::shell
