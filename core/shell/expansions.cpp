#include "core/shell/parser.h"

namespace cordon::shell {
namespace {

constexpr std::string_view specialParameters = "@*#?-$!0123456789";

bool isNumericParameter(const QString &name)
{
    return name.size() == 1 && isOneOf(name[0].unicode(), "#?$"); // Not $!, which may be empty.
}

} // namespace

void Parser::readDollar(Word &word, Quoting quoting)
{
    const Level level(*this);
    const qsizetype start = m_position;
    next();
    if (quoting == Quoting::None && at("'") && hasBashSyntax())
        return word.append(Piece::Kind::Quoted, takeAnsiQuoted());
    if (quoting == Quoting::None && at("\"") && hasBashSyntax())
        return readDoubleQuoted(word, Quoting::Double);

    Piece piece{Piece::Kind::Value, {}, quoting == Quoting::None};
    if (at("((") && readDoubleParentheses()) {
        piece.kind = Piece::Kind::Number;
    } else if (at("(")) {
        if (at("((")) // Bash finds the end of this one by counting brackets, not by parsing.
            doubt();
        piece.producer = readSubstitution();
    } else if (at("[") && hasBashSyntax()) {
        next();
        readArithmetic(u']');
        expect("]");
        piece.kind = Piece::Kind::Number;
    } else if (take("{")) {
        readParameter(piece, quoting);
    } else if (isOneOf(peek(), specialParameters)) {
        piece.variable = QChar(next());
    } else if (isNameCharacter(peek())) {
        piece.variable = takeName();
    } else {
        if (quoting == Quoting::Nested) // Removing the quotes may join it to a bracket.
            doubt();
        return word.append(quoting == Quoting::None ? Piece::Kind::Bare : Piece::Kind::Quoted, u"$");
    }
    if (isNumericParameter(piece.variable) && !piece.hasOperator)
        piece.kind = Piece::Kind::Number;
    piece.splits |= piece.variable == "@";
    piece.text = sourceFrom(start);
    word.pieces << piece;
}

void Parser::readBackquoted(Word &word, Quoting quoting)
{
    const qsizetype start = m_position;
    next();
    QString inner;
    while (peek() && !at("`")) {
        const QChar character = next();
        if (character == u'\\' && m_position < m_text.size()) {
            const QChar escaped = m_text.at(m_position++);
            if (escaped == u'"' && quoting != Quoting::None && quoting != Quoting::Double)
                doubt();
            if (!isOneOf(escaped.unicode(), quoting == Quoting::Double ? "$`\\\"" : "$`\\"))
                inner += character;
            inner += escaped;
        } else {
            inner += character;
        }
    }
    const size_t before = m_script.commands->size();
    derived(inner, start + 1, m_position).readScript();
    expect("`");
    word.pieces << Piece{.kind = Piece::Kind::Value,
                         .text = sourceFrom(start),
                         .splits = quoting == Quoting::None,
                         .producer = soleCommandSince(before)};
}

void Parser::readProcessSubstitution(Word &word)
{
    const qsizetype start = m_position;
    next();
    if (at("(("))
        doubt();
    const Command *producer = readSubstitution();
    word.pieces << Piece{.kind = Piece::Kind::Pipe, .text = sourceFrom(start), .producer = producer};
}

const Command *Parser::readSubstitution()
{
    const QList<PendingDocument> outer = std::exchange(m_documents, {});
    const bool outerWaited = std::exchange(m_outerDocumentsWait, m_outerDocumentsWait || !outer.isEmpty());
    const size_t before = m_script.commands->size();
    next();
    ++m_substitutions;
    readList();
    --m_substitutions;
    if (!m_documents.isEmpty())
        doubt();
    expect(")");
    m_documents = outer;
    m_outerDocumentsWait = outerWaited;
    return soleCommandSince(before);
}

const Command *Parser::soleCommandSince(size_t count)
{
    if (m_script.commands->size() != count + 1 || m_script.commands->back().kind != Command::Kind::Simple)
        return nullptr;
    m_script.commands->back().isProducer = true;
    return &m_script.commands->back();
}

/// Reads what follows "${".
void Parser::readParameter(Piece &piece, Quoting quoting)
{
    const bool hasPrefix = isOneOf(peek(), "#!") && (isNameCharacter(peek(1)) || isOneOf(peek(1), "@*"));
    const char16_t prefix = hasPrefix ? next() : 0;
    piece.variable = takeName();
    if (piece.variable.isEmpty() && isOneOf(peek(), specialParameters))
        piece.variable = QChar(next());
    if (piece.variable.isEmpty() || (piece.variable == "$" && !at("}")))
        return stopUnexpected();

    const bool isWholeArray = take("[@]") || take("[*]");
    if (!isWholeArray && take("[")) {
        readArithmetic(u']');
        expect("]");
    }
    piece.splits |= isWholeArray;
    piece.hasOperator = prefix || !at("}");
    if (prefix == u'!' && !(isWholeArray && at("}")))
        m_command->evaluated << u'!' + piece.variable;
    if (prefix == u'#' && at("}"))
        piece.kind = Piece::Kind::Number;
    if (!at("}"))
        readParameterOperator(piece, quoting);
    expect("}");
}

void Parser::readParameterOperator(Piece &piece, Quoting quoting)
{
    if (at(":") && !isOneOf(peek(1), "-=?+")) {
        next();
        return readArithmetic(u'}');
    }
    take(":");
    if (!isOneOf(peek(), "-=?+#%/^,~@*"))
        return stopUnexpected();
    const char16_t operation = next();
    if (operation == u'@' && !isOneOf(peek(), "QUuLAaKkE"))
        m_command->evaluated << piece.variable + "@P";
    if (operation == u'=')
        m_command->assignedInside << piece.variable;
    for (const Piece &part : readParameterWord(quoting).pieces) {
        piece.splits |= part.splits;
        if (part.isLiteral() && isOneOf(operation, "-=+"))
            piece.fallback += part.text;
    }
}

Word Parser::readParameterWord(Quoting quoting)
{
    const Quoting inner = quoting == Quoting::None ? Quoting::None : Quoting::Nested;
    Word word;
    while (peek() && !at("}")) {
        if (at("'") || (at("$'") && inner == Quoting::Nested)) {
            const QString content = take("$") ? takeAnsiQuoted() : takeSingleQuoted();
            if (inner == Quoting::Nested)
                readUnreliableQuote(content);
            word.append(Piece::Kind::Quoted, content);
        } else if (at("\"")) {
            readDoubleQuoted(word, inner == Quoting::None ? Quoting::Double : Quoting::Nested);
        } else if (at("<(") || at(">(")) {
            if (inner == Quoting::Nested)
                doubt();
            readProcessSubstitution(word);
        } else if (at("\\") && m_position + 1 < m_text.size()) {
            word.append(Piece::Kind::Quoted, QStringView(m_text).mid(m_position + 1, 1));
            m_position += 2;
        } else {
            readQuotedCharacter(word, inner);
        }
    }
    return word;
}

/// Reads "((…))" as arithmetic, or reads nothing if the brackets belong to two subshells.
bool Parser::readDoubleParentheses()
{
    const Mark start = mark();
    take("((");
    readArithmetic(u')');
    if (take("))"))
        return true;
    returnTo(start);
    return false;
}

/// Stops before the closer.
void Parser::readArithmetic(char16_t closer)
{
    const char16_t opener = closer == u')' ? u'(' : closer == u']' ? u'[' : 0;
    for (int depth = 0; peek() && (depth > 0 || peek() != closer);) {
        const char16_t character = peek();
        if (isNameCharacter(character)) {
            QString name = takeName();
            while (name[0].isDigit() && take("#")) // As in 16#ff.
                takeName();
            if (!name[0].isDigit()) // An expansion that follows makes it another name.
                m_command->evaluated << (at("$") ? name + u'$' : name);
        } else if (isOneOf(character, "$`\"'\\")) {
            readArithmeticExpansion();
        } else {
            depth += (character == opener) - (character == closer);
            if (isOneOf(character, "{}#") || (closer != u')' && (at("<(") || at(">("))))
                doubt();
            next();
        }
    }
}

void Parser::readArithmeticExpansion()
{
    const qsizetype start = m_position;
    Word word;
    if (at("'"))
        readUnreliableQuote(takeSingleQuoted());
    else if (at("\""))
        readDoubleQuoted(word, Quoting::Nested);
    else if (at("\\"))
        m_position = std::min(m_position + 2, m_text.size());
    else
        readQuotedCharacter(word, Quoting::Nested);
    if (word.pieces.size() == 1 && !word.isLiteral())
        noteEvaluated(word);
    else
        m_command->evaluated << sourceFrom(start);
}

void Parser::noteEvaluated(const Word &word)
{
    const QString text = word.text();
    if (word.pieces.size() != 1 || word.isLiteral()) {
        if (!isDigits(QStringView(text).mid(text.startsWith(u'-') ? 1 : 0)))
            m_command->evaluated << text;
    } else if (const Piece &piece = word.pieces[0]; piece.kind != Piece::Kind::Number) {
        m_command->evaluated << (piece.variable.isEmpty() || piece.hasOperator ? text : piece.variable);
    }
}

} // namespace cordon::shell
