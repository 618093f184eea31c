#include "core/shell/parser.h"

#include <algorithm>

namespace cordon::shell {
namespace {

bool takesArrays(const Command &command)
{
    static const QStringList builtins = {"declare", "typeset", "local", "export", "readonly"};
    return command.words.size() > 1 && builtins.contains(command.words[0].text()) &&
           command.words.last().text().endsWith(u'=');
}

bool namesDescriptor(const Word &word)
{
    return word.isBare() && isDigits(QStringView(word.pieces[0].text).chopped(word.text().endsWith(u'-') ? 1 : 0));
}

} // namespace

void Parser::readSimpleCommand(Command &command)
{
    command.kind = Command::Kind::Simple;
    const qsizetype start = m_position;
    for (;; skipBlanks()) {
        if (!readRedirect(command) && !(command.words.isEmpty() && readAssignment(command))) {
            if (!atWord())
                break;
            const Word word = readWord();
            if (readDescriptorPrefix(word) && readRedirect(command))
                command.redirects.last().hasNumber = true;
            else
                command.words << word;
            if (at("(") && takesArrays(command))
                command.assignments << Assignment{word.text().chopped(1), readArray(), true};
        }
        command.end = placeOf(m_position, true);
    }
    if (m_position == start)
        stopUnexpected();
    else if (at("(") && command.words.size() == 1 && command.assignments.isEmpty() && command.redirects.isEmpty())
        readFunction(command);
}

bool Parser::readAssignment(Command &command)
{
    const Mark start = mark();
    Assignment assignment{takeName()};
    bool splitsElsewhere = false;
    if (isName(assignment.name) && at("[") && hasBashSyntax()) {
        const qsizetype subscript = m_position;
        next();
        readArithmetic(u']');
        expect("]");
        // Without "=", bash still keeps the brackets in one word, blanks and all.
        splitsElsewhere =
            std::ranges::any_of(sourceFrom(subscript), [](QChar c) { return isOneOf(c.unicode(), " \t\n;&|()<>"); });
    }
    if (!isName(assignment.name) || !(take("=") || (at("+=") && hasBashSyntax() && take("+=")))) {
        returnTo(start);
        if (splitsElsewhere)
            doubt();
        return false;
    }
    assignment.isList = at("(");
    assignment.values = assignment.isList ? readArray() : QList{readWord()};
    command.assignments << assignment;
    return true;
}

QList<Word> Parser::readArray()
{
    if (!m_documents.isEmpty())
        doubt();
    QList<Word> values;
    take("(");
    for (skipLines(); atWord(); skipLines()) {
        if (take("[")) {
            const qsizetype subscript = m_position;
            readArithmetic(u']');
            m_command->evaluated << u'[' + sourceFrom(subscript) + u']'; // Bash expands it twice.
            expect("]");
        }
        values << readWord();
    }
    expect(")");
    if (atWord())
        doubt();
    return values;
}

/// Whether the word just read is the 2 of 2>file or the {name} of {name}>file.
bool Parser::readDescriptorPrefix(const Word &word)
{
    if (!isOneOf(peek(), "<>"))
        return false;
    const QString text = word.text();
    if (word.isBare() && isDigits(text))
        return text.size() < 10 && (text.size() == 1 || hasBashSyntax());
    if (!text.startsWith(u'{') || !text.endsWith(u'}'))
        return false;
    const QString name = text.mid(1, text.size() - 2);
    if (name.contains(u'['))
        doubt();
    if (!word.isBare() || !isName(name) || !hasBashSyntax())
        return false;
    m_command->assignedInside << name;
    return true;
}

bool Parser::readRedirect(Command &command)
{
    if (command.kind == Command::Kind::Clause && (isOneOf(peek(), "0123456789") || at("{"))) {
        if (!readDescriptorPrefix(readWord()))
            stopUnexpected();
    }
    if (atWord() || !(isOneOf(peek(), "<>") || (at("&>") && hasBashSyntax())))
        return false;
    static constexpr std::string_view symbols[] = {"<<<", "<<-", "<<", "<&", "<>",  "<",
                                                   ">>",  ">&",  ">|", ">",  "&>>", "&>"};
    const std::string_view symbol = *std::ranges::find_if(symbols, [this](std::string_view s) { return take(s); });
    Redirect redirect{Redirect::Kind::File, QString::fromLatin1(symbol.data(), std::ssize(symbol))};
    skipBlanks();
    if (symbol.ends_with('&') && take("-")) { // The dash is a word of its own: ">&-ls" runs ls.
        redirect.kind = Redirect::Kind::Descriptor;
        redirect.target.append(Piece::Kind::Bare, u"-");
    } else if (symbol == "<<" || symbol == "<<-") {
        expectDocument(command, redirect);
    } else {
        redirect.target = expectWord();
        if (symbol == "<<<")
            redirect.kind = Redirect::Kind::String;
        else if (symbol.ends_with('&') && namesDescriptor(redirect.target))
            redirect.kind = Redirect::Kind::Descriptor;
        else if (symbol.ends_with('&') && std::ranges::any_of(redirect.target.text(), [](QChar c) {
                     return isOneOf(c.unicode(), "$`(\\'\"~{*?[");
                 }))
            command.evaluated << redirect.target.text(); // Bash expands this target twice.
    }
    command.redirects << redirect;
    return true;
}

void Parser::expectDocument(Command &command, Redirect &redirect)
{
    const Word word = expectWord();
    const QString delimiter = word.text();
    // U+FFFD stands for many different bytes, and bash marks its own quoting with control characters.
    const auto isAmbiguous = [](QChar c) { return c < u' ' || c == u'\x7f' || c == QChar::ReplacementCharacter; };
    if (!word.isLiteral() || std::ranges::any_of(delimiter, isAmbiguous))
        doubt();
    redirect.kind = Redirect::Kind::Document;
    redirect.isQuotedDocument =
        std::ranges::any_of(word.pieces, [](const Piece &piece) { return piece.kind == Piece::Kind::Quoted; });
    m_documents << PendingDocument{&command, command.redirects.size(), delimiter};
}

void Parser::readPendingDocuments()
{
    if (m_outerDocumentsWait) // Versions of bash disagree on where those begin.
        doubt();
    for (const PendingDocument &pending : std::exchange(m_documents, {}))
        readDocument(pending);
}

QString Parser::takeDocumentLine(bool joinsLines)
{
    QString line;
    while (m_position < m_text.size()) {
        const QChar character = m_text.at(m_position++);
        if (character == u'\n')
            break;
        if (!joinsLines || character != u'\\' || m_position == m_text.size())
            line += character;
        else if (const QChar escaped = m_text.at(m_position++); escaped != u'\n')
            line.append(character).append(escaped);
    }
    return line;
}

void Parser::readDocument(const PendingDocument &pending)
{
    Redirect &redirect = pending.command->redirects[pending.redirect];
    const qsizetype start = m_position;
    qsizetype end = start;
    QString body;
    for (; m_position < m_text.size(); end = m_position) {
        const QString whole = takeDocumentLine(!redirect.isQuotedDocument);
        QStringView line = whole;
        while (redirect.symbol == "<<-" && line.startsWith(u'\t'))
            line = line.mid(1);
        const bool wasJoined = m_position - end > whole.size() + 1;
        if (line == pending.delimiter) {
            if (wasJoined) // A POSIX shell reads on.
                m_script.usesBashSyntax = true;
            if (!wasJoined || m_dialect == Dialect::Bash)
                break;
        }
        // Inside $(…), bash also ends the document at a line that starts with the delimiter and holds a ")".
        if (m_substitutions > 0 && line.startsWith(pending.delimiter) &&
            line.mid(pending.delimiter.size()).contains(u')') && hasBashSyntax()) {
            if (wasJoined || line[pending.delimiter.size()] != u')')
                doubt();
            m_position = end + whole.size() - line.size() + pending.delimiter.size();
            break;
        }
        body.append(line).append(u'\n');
    }
    if (redirect.isQuotedDocument) {
        redirect.target.append(Piece::Kind::Quoted, body);
    } else {
        Parser parser = derived(body, start, end);
        parser.m_command = pending.command;
        redirect.target = parser.readDocumentBody();
    }
    redirect.target.start = placeOf(start, false);
    redirect.target.end = placeOf(end, true);
}

Word Parser::readDocumentBody()
{
    if (!m_command)
        open(Command::Kind::Clause);
    Word body;
    while (peek())
        readQuotedCharacter(body, Quoting::Document);
    return body;
}

} // namespace cordon::shell
