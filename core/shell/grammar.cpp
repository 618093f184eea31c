#include "core/shell/parser.h"

#include <algorithm>

namespace cordon::shell {

void Parser::readScript()
{
    readList();
    if (peek())
        stopUnexpected();
}

/// Returns whether the list held a command.
bool Parser::readList()
{
    const Level level(*this);
    bool found = false;
    for (skipLines(); !atListEnd(); skipLines()) {
        found = true;
        readPipeline();
        while (take("&&") || take("||")) {
            skipLines();
            readPipeline();
        }
        if (at(";;") || at(";&") || !(take(";") || take("&") || at("\n")))
            break;
    }
    return found;
}

void Parser::readBody()
{
    if (!readList())
        stopUnexpected();
}

bool Parser::atListEnd()
{
    static constexpr std::string_view closers[] = {"then", "else", "elif", "fi", "do", "done", "esac", "}"};
    return !peek() || at(")") || at(";;") || at(";&") ||
           std::ranges::any_of(closers, [this](std::string_view closer) { return atKeyword(closer); });
}

void Parser::readPipeline()
{
    for (;; skipBlanks()) {
        if (takeKeyword("time")) {
            skipBlanks();
            takeKeyword("-p");
            skipBlanks();
            takeKeyword("--");
            skipBlanks();
            if (peek() == u'-') // Where time is a program, this is one of its options.
                doubt();
        } else if (!takeKeyword("!")) {
            break;
        }
    }
    const Command *previous = &readCommand();
    while (!at("||") && (take("|&") || take("|"))) {
        skipLines();
        Command &command = readCommand();
        command.pipedFrom = std::exchange(previous, &command);
    }
}

Command &Parser::readCommand()
{
    Command *outer = m_command;
    Command &command = open(Command::Kind::Clause);
    if (atListEnd() || atKeyword("in") || atKeyword("]]")) {
        stopUnexpected();
    } else if (atKeyword("function") && hasBashSyntax()) {
        take("function");
        skipBlanks();
        command.words << expectWord();
        readFunction(command);
    } else if (atKeyword("coproc") && hasBashSyntax()) {
        readCoprocess(command);
    } else if (readCompound(command)) {
        command.end = placeOf(m_position, true);
        for (skipBlanks(); readRedirect(command); skipBlanks())
            command.end = placeOf(m_position, true);
    } else {
        readSimpleCommand(command);
    }
    m_command = outer;
    return command;
}

bool Parser::readCompound(Command &clause)
{
    if (at("((") && hasBashSyntax() && readDoubleParentheses())
        return true;
    if (take("(")) {
        readBody();
        expect(")");
    } else if (takeKeyword("{")) {
        readBody();
        expectKeyword("}");
    } else if (takeKeyword("if")) {
        readIf();
    } else if (takeKeyword("while") || takeKeyword("until")) {
        ++m_loops;
        readBody();
        --m_loops;
        readLoopBody();
    } else if (takeKeyword("for") || (atKeyword("select") && hasBashSyntax() && take("select"))) {
        readFor(clause);
    } else if (takeKeyword("case")) {
        readCase(clause);
    } else if (atKeyword("[[") && hasBashSyntax()) {
        readTest(clause);
    } else {
        return false;
    }
    return true;
}

void Parser::readIf()
{
    do {
        readBody();
        expectKeyword("then");
        readBody();
    } while (takeKeyword("elif"));
    if (takeKeyword("else"))
        readBody();
    expectKeyword("fi");
}

void Parser::readLoopBody()
{
    const bool hasBraces = takeKeyword("{");
    if (!hasBraces)
        expectKeyword("do");
    ++m_loops;
    readBody();
    --m_loops;
    expectKeyword(hasBraces ? "}" : "done");
}

void Parser::readFor(Command &clause)
{
    skipBlanks();
    if (at("((")) {
        if (!readDoubleParentheses())
            stopUnexpected();
    } else {
        Assignment variable{expectWord().text(), {}, true};
        skipLines();
        if (takeKeyword("in")) {
            for (skipBlanks(); atWord(); skipBlanks())
                variable.values << readWord();
        } else {
            variable.values << Word{{Piece{Piece::Kind::Value, "$@", true, "@"}}};
        }
        clause.assignments << variable;
    }
    skipBlanks();
    take(";");
    skipLines();
    readLoopBody();
}

void Parser::readCase(Command &clause)
{
    skipBlanks();
    clause.words << expectWord();
    skipLines();
    expectKeyword("in");
    for (skipLines(); peek() && !atKeyword("esac"); skipLines()) {
        take("(");
        do {
            skipBlanks();
            clause.words << expectWord();
            skipBlanks();
        } while (take("|"));
        expect(")");
        readList();
        if (!take(";;&") && !take(";;") && !take(";&"))
            break;
    }
    expectKeyword("esac");
}

/// The structure of a test does not matter here, only its words. Inside a pattern's or a regular expression's
/// brackets, `#` and `]]` mean something else than outside, so there they are declined.
void Parser::readTest(Command &clause)
{
    static const QStringList comparisons = {"-eq", "-ne", "-lt", "-le", "-gt", "-ge"};
    take("[[");
    int brackets = 0;
    QString previous;
    for (bool afterBlank = false; !atKeyword("]]") || !afterBlank || brackets != 0;) {
        const char16_t character = peek();
        if (!character || (character == u';' && brackets == 0))
            return stopUnexpected();
        if (character == u'#' || atKeyword("]]") || (character == u'\n' && !m_documents.isEmpty()))
            doubt();
        afterBlank = isOneOf(character, " \t\n)");
        if (!atWord()) {
            brackets += (character == u'(') - (character == u')');
            next();
            continue;
        }
        const Word word = readWord();
        if (comparisons.contains(word.text()) && !clause.words.isEmpty())
            noteEvaluated(clause.words.last());
        if (comparisons.contains(previous))
            noteEvaluated(word);
        else if ((previous == "-v" || previous == "-R") && !isName(word.text()))
            clause.evaluated << word.text();
        previous = word.text();
        clause.words << word;
    }
    take("]]");
}

void Parser::readCoprocess(Command &command)
{
    const Level level(*this);
    command.kind = Command::Kind::Definition;
    take("coproc");
    command.end = placeOf(m_position, true);
    skipBlanks();
    // A name may come first, but only before a compound command.
    static constexpr std::string_view openers[] = {"{", "if", "while", "until", "for", "select", "case", "[["};
    const auto atCompound = [this] {
        return at("(") || std::ranges::any_of(openers, [this](std::string_view word) { return atKeyword(word); });
    };
    if (!atCompound() && atWord()) {
        const Mark beforeName = mark();
        readWord();
        skipBlanks();
        if (!atCompound())
            returnTo(beforeName);
    }
    readCommand();
}

/// Reads what follows the function's name.
void Parser::readFunction(Command &command)
{
    const Level level(*this);
    command.kind = Command::Kind::Definition;
    skipBlanks();
    const Mark afterName = mark();
    if (take("(")) {
        skipBlanks();
        if (!take(")"))
            returnTo(afterName);
    }
    skipLines();
    const Command &body = readCommand();
    if (body.kind != Command::Kind::Clause)
        doubt();
    command.end = body.end;
}

} // namespace cordon::shell
