#include "core/shell/syntax.h"

#include "core/shell/parser.h"

#include <algorithm>

namespace cordon::shell {

QString Word::text() const
{
    QString result;
    for (const Piece &piece : pieces)
        result += piece.text;
    return result;
}

bool Word::isLiteral() const
{
    return std::ranges::all_of(pieces, &Piece::isLiteral);
}

void Word::append(Piece::Kind kind, QStringView text)
{
    if (pieces.isEmpty() || pieces.last().kind != kind)
        pieces.append(Piece{kind});
    pieces.last().text += text;
}

bool isOneOf(char16_t character, std::string_view set)
{
    return character < 0x80 && set.find(static_cast<char>(character)) != std::string_view::npos;
}

bool isNameCharacter(char16_t character)
{
    return character < 0x80 && (QChar::isLetterOrNumber(character) || character == u'_');
}

bool isName(QStringView text)
{
    return !text.isEmpty() && !text[0].isDigit() &&
           std::ranges::all_of(text, [](QChar c) { return isNameCharacter(c.unicode()); });
}

bool isDigits(QStringView text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

Message tooIntricate()
{
    return msg("Shell", "The command is too intricate to review.");
}

Script parse(const QString &text, Budget &budget, Dialect dialect)
{
    Script script;
    Parser(text, script, budget, dialect).readScript();
    return script;
}

Script parseExpansions(const QString &text, Budget &budget)
{
    Script script;
    Parser(text, script, budget, Dialect::Bash).readDocumentBody();
    return script;
}

} // namespace cordon::shell
