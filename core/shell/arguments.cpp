#include "core/shell/arguments.h"

#include "core/base/text.h"
#include "core/shell/parser.h"

#include <algorithm>

namespace cordon::shell {
namespace {

QString quotedIfNeeded(const QString &text)
{
    const auto isSpecial = [](QChar c) { return c.isSpace() || isOneOf(c.unicode(), "'\"\\$`;&|<>()*?[#"); };
    const bool isPlain = !text.isEmpty() && !text.startsWith(u'~') && std::ranges::none_of(text, isSpecial);
    return isPlain || text == "[" ? text : shellQuote(text);
}

bool givesAbsolutePath(const Piece &piece)
{
    if (piece.kind == Piece::Kind::Pipe || (piece.variable == "HOME" && !piece.hasOperator))
        return true;
    // Unquoted, a folder named "a -delete" would become two arguments.
    return !piece.splits && !piece.hasOperator &&
           (piece.variable == "PWD" || producerWords(piece) == QStringList{"pwd"});
}

class ArgumentBuilder {
public:
    void addLiteral(const QString &text)
    {
        m_argument.text += text;
        m_argument.shown += quotedIfNeeded(text);
        if (!m_argument.isOpen)
            m_argument.start += text;
    }

    void addBare(const QString &text, bool bracketCloses)
    {
        for (const QChar character : text) {
            if (character == u'*' || character == u'?' || (character == u'[' && bracketCloses)) {
                m_argument.isGlob = true;
                markComputed(true);
            }
            m_argument.text += character;
            if (!m_argument.isOpen)
                m_argument.start += character;
        }
        m_argument.shown += text;
    }

    void addExpansion(const Piece &piece, bool isLast)
    {
        if (piece.kind == Piece::Kind::Value && !piece.splits && piece.producer &&
            printsQuotedDocument(*piece.producer)) {
            QString text = piece.producer->redirects[0].target.text();
            while (text.endsWith(u'\n'))
                text.chop(1);
            return addLiteral(text);
        }
        // Where nproc is missing it gives nothing, so it counts as a number only in the places where it is usual.
        const bool countsJobs = isLast && producerWords(piece) == QStringList{"nproc"} &&
                                QStringList{"", "-j", "--jobs=", "--parallel="}.contains(m_argument.text);
        m_argument.mayVanish = countsJobs && m_argument.text.isEmpty();
        const bool isNumber = countsJobs || piece.kind == Piece::Kind::Number;
        const QString stand = isNumber ? "0" : givesAbsolutePath(piece) ? "/" : "";
        if (!m_argument.isOpen)
            m_argument.start += stand;
        markComputed(stand.isEmpty());
        m_argument.splits |= stand.isEmpty() && piece.splits;
        m_argument.text += piece.text;
        m_argument.shown += piece.splits || piece.kind == Piece::Kind::Pipe ? piece.text : u'"' + piece.text + u'"';
    }

    Argument finish(const Word &word)
    {
        const QString &text = m_argument.text;
        const bool hasTilde = text.startsWith(u'~') && word.pieces[0].kind == Piece::Kind::Bare;
        m_argument.startsAtHome = hasTilde && (text == "~" || word.pieces[0].text.startsWith("~/"));
        if (hasTilde && !m_argument.startsAtHome)
            m_argument.computedFrom = 0;
        if (!m_argument.isComputed())
            m_argument.shown = hasTilde ? text.left(2) + (text.size() > 2 ? quotedIfNeeded(text.mid(2)) : QString())
                                        : quotedIfNeeded(text);
        return m_argument;
    }

private:
    void markComputed(bool isOpen)
    {
        if (!m_argument.isComputed())
            m_argument.computedFrom = m_argument.text.size();
        m_argument.isOpen |= isOpen;
    }

    Argument m_argument;
};

Argument argumentFor(const Word &word, bool expandsGlobs)
{
    const bool bracketCloses = word.text().contains(u']');
    ArgumentBuilder builder;
    for (const Piece &piece : word.pieces) {
        if (piece.kind == Piece::Kind::Bare && expandsGlobs)
            builder.addBare(piece.text, bracketCloses);
        else if (piece.isLiteral())
            builder.addLiteral(piece.text);
        else
            builder.addExpansion(piece, &piece == &word.pieces.last());
    }
    return builder.finish(word);
}

} // namespace

bool Argument::mayBeAnOption() const
{
    return splits || (isOpen && (start.isEmpty() || start[0] == u'-' || start[0] == u'+'));
}

Argument Argument::literal(const QString &text)
{
    return {.text = text, .shown = quotedIfNeeded(text), .start = text};
}

Argument Argument::unknown()
{
    return {.text = "…", .shown = "…", .computedFrom = 0, .isOpen = true, .splits = true};
}

Arguments expand(const QList<Word> &words, Budget &budget)
{
    Arguments arguments;
    for (const Word &word : words) {
        const QList<Word> alternatives = expandBraces(word, budget);
        if (alternatives.isEmpty()) {
            arguments << argumentFor(word, true);
            continue;
        }
        // Nothing is allowed on the strength of this expansion being exactly bash's: it counts as computed.
        const qsizetype brace = word.pieces[0].isLiteral() ? word.pieces[0].text.section(u'{', 0, 0).size() : 0;
        for (const Word &alternative : alternatives) {
            Argument argument = argumentFor(alternative, true);
            argument.computedFrom = argument.isComputed() ? std::min(brace, argument.computedFrom) : brace;
            argument.start.truncate(brace);
            argument.isOpen = true;
            if (!alternative.pieces.isEmpty())
                arguments << argument;
        }
    }
    return arguments;
}

Argument expandWhole(const Word &word)
{
    return argumentFor(word, false);
}

QString joined(const Arguments &arguments, QString Argument::*part)
{
    QString text;
    for (const Argument &argument : arguments)
        text.append(argument.*part).append(u' ');
    text.chop(1);
    return text;
}

QStringList producerWords(const Piece &piece)
{
    QStringList words;
    const Command *command = piece.kind == Piece::Kind::Value ? piece.producer : nullptr;
    if (!command || !command->assignments.isEmpty() || !command->redirects.isEmpty())
        return words;
    for (const Word &word : command->words)
        words << (word.isBare() ? word.text() : QString());
    return words;
}

bool printsQuotedDocument(const Command &command)
{
    return command.words.size() == 1 && command.words[0].text() == "cat" && command.assignments.isEmpty() &&
           command.redirects.size() == 1 && command.redirects[0].isQuotedDocument && !command.redirects[0].hasNumber;
}

} // namespace cordon::shell
