#include "core/shell/parser.h"

namespace cordon::shell {

Parser::Parser(QString text, Script &script, Budget &budget, Dialect dialect)
    : m_text(std::move(text)), m_script(script), m_budget(budget), m_dialect(dialect)
{
    if (m_text.contains(QChar(0)))
        doubt();
    m_budget.spend(m_text.size());
}

Parser::Level::Level(Parser &parser) : m_parser(parser)
{
    if (++parser.m_depth > maxDepth)
        parser.stop(msg("Shell", "The command is nested more than %1 levels deep.").arg(maxDepth));
    else if (parser.m_budget.isSpent())
        parser.stop(tooIntricate());
}

char16_t Parser::peek(int ahead)
{
    const QChar *text = m_text.constData(); // Ends with a null.
    const qsizetype size = m_text.size();
    for (qsizetype i = m_position; i < size && !m_stopped; ++i) {
        if (text[i] == u'\\' && text[i + 1] == u'\n') {
            if (i == m_position)
                m_position += 2;
            ++i;
        } else if (ahead-- == 0) {
            return text[i].unicode();
        }
    }
    return 0;
}

char16_t Parser::next()
{
    const char16_t character = peek();
    if (character)
        ++m_position;
    return character;
}

bool Parser::at(std::string_view symbol)
{
    for (size_t i = 0; i < symbol.size(); ++i) {
        if (peek(static_cast<int>(i)) != static_cast<unsigned char>(symbol[i]))
            return false;
    }
    return true;
}

bool Parser::take(std::string_view symbol)
{
    if (!at(symbol))
        return false;
    for (size_t i = 0; i < symbol.size(); ++i)
        next();
    return true;
}

bool Parser::atKeyword(std::string_view keyword)
{
    return at(keyword) && !atWord(static_cast<int>(keyword.size()));
}

bool Parser::takeKeyword(std::string_view keyword)
{
    return atKeyword(keyword) && take(keyword);
}

bool Parser::atWord(int ahead)
{
    const char16_t character = peek(ahead);
    if (character == u'<' || character == u'>')
        return peek(ahead + 1) == u'(';
    return character && !isOneOf(character, " \t\n;&|()");
}

QString Parser::takeName()
{
    QString name;
    while (isNameCharacter(peek()))
        name += next();
    return name;
}

void Parser::skipBlanks()
{
    while (peek() == u' ' || peek() == u'\t')
        next();
    if (peek() == u'#') { // A backslash does not continue a comment.
        const qsizetype end = m_text.indexOf(u'\n', m_position);
        m_position = end < 0 ? m_text.size() : end;
    }
}

void Parser::skipLines()
{
    for (skipBlanks(); take("\n"); skipBlanks())
        readPendingDocuments();
}

void Parser::expect(std::string_view symbol)
{
    if (!take(symbol))
        stopUnexpected();
}

void Parser::expectKeyword(std::string_view keyword)
{
    if (!takeKeyword(keyword))
        stopUnexpected();
}

QString Parser::sourceFrom(qsizetype start)
{
    m_budget.spend((m_position - start) / 4);
    return m_text.mid(start, m_position - start);
}

void Parser::doubt()
{
    if (m_script.problem.isEmpty())
        m_script.problem =
            msg("Shell", "The syntax near character %1 is too unusual to review.").arg(placeOf(m_position, false) + 1);
}

void Parser::stop(const Message &problem)
{
    if (m_script.problem.isEmpty())
        m_script.problem = problem;
    m_stopped = true;
}

void Parser::stopUnexpected()
{
    if (const char16_t character = peek())
        stop(msg("Shell", "The command does not parse: “%1” is unexpected at character %2.")
                 .arg(QString(QChar(character)))
                 .arg(placeOf(m_position, false) + 1));
    else
        stop(msg("Shell", "The command does not parse: it ends before a quote, a bracket or a statement does."));
}

bool Parser::hasBashSyntax()
{
    m_script.usesBashSyntax = true;
    return m_dialect == Dialect::Bash;
}

Parser::Mark Parser::mark()
{
    return {m_position, m_script.commands->size(), m_command->evaluated.size(), m_script.problem};
}

void Parser::returnTo(const Mark &mark)
{
    if (m_stopped)
        return;
    m_budget.spend(m_position - mark.position);
    m_position = mark.position;
    m_script.commands->resize(mark.commands);
    m_command->evaluated.resize(mark.evaluated);
    m_script.problem = mark.problem;
}

Parser Parser::derived(const QString &text, qsizetype start, qsizetype end)
{
    Parser parser(text, m_script, m_budget, m_dialect);
    parser.m_origin = placeOf(start, false);
    if (m_derivedEnd >= 0 || text.size() != end - start)
        parser.m_derivedEnd = placeOf(end, true);
    parser.m_depth = m_depth;
    parser.m_loops = m_loops;
    parser.m_command = m_command;
    return parser;
}

Command &Parser::open(Command::Kind kind)
{
    m_command = &m_script.commands->emplace_back(Command{kind, placeOf(m_position, false), placeOf(m_position, true)});
    m_command->isInLoop = m_loops > 0;
    return *m_command;
}

qsizetype Parser::placeOf(qsizetype position, bool isEnd) const
{
    if (m_derivedEnd < 0)
        return m_origin + position;
    return isEnd ? m_derivedEnd : m_origin;
}

} // namespace cordon::shell
