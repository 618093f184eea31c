#pragma once

#include "core/shell/syntax.h"

#include <string_view>

namespace cordon::shell {

/// Recursive descent straight over the characters, since what a character means depends on where it stands.
/// Use it through parse() and parseExpansions().
class Parser {
public:
    Parser(QString text, Script &script, Budget &budget, Dialect dialect);

    void readScript();
    Word readDocumentBody();

private:
    /// Nested is inside an expansion that itself stands in quotes, where bash's rules for quoting are erratic.
    enum class Quoting { None, Double, Document, Nested };

    struct PendingDocument {
        Command *command;
        qsizetype redirect;
        QString delimiter;
    };

    /// A point to return to when a construct turns out to be another.
    struct Mark {
        qsizetype position;
        size_t commands;
        qsizetype evaluated;
        Message problem;
    };

    /// Counts a level of nesting, and stops the parser past the limit.
    class Level {
    public:
        explicit Level(Parser &parser);
        ~Level() { --m_parser.m_depth; }
        Q_DISABLE_COPY_MOVE(Level)

    private:
        Parser &m_parser;
    };

    // parser.cpp. peek() and all that build on it step over line continuations, and give 0 at the end.
    char16_t peek(int ahead = 0);
    char16_t next();
    bool at(std::string_view symbol);
    bool take(std::string_view symbol);
    bool atKeyword(std::string_view keyword);
    bool takeKeyword(std::string_view keyword);
    bool atWord(int ahead = 0);
    QString takeName();
    void skipBlanks();
    void skipLines();
    void expect(std::string_view symbol);
    void expectKeyword(std::string_view keyword);
    QString sourceFrom(qsizetype start);
    /// Notes that the text is not understood. doubt() reads on, so that deny rules still see the rest.
    void doubt();
    void stop(const Message &problem);
    void stopUnexpected();
    /// Notes syntax that only bash has, and says whether it applies.
    bool hasBashSyntax();
    Mark mark();
    void returnTo(const Mark &mark);
    /// A parser for text that bash derives from the source between `start` and `end`.
    Parser derived(const QString &text, qsizetype start, qsizetype end);
    Command &open(Command::Kind kind);
    [[nodiscard]] qsizetype placeOf(qsizetype position, bool isEnd) const;

    // grammar.cpp
    bool readList();
    void readBody();
    bool atListEnd();
    void readPipeline();
    Command &readCommand();
    bool readCompound(Command &clause);
    void readIf();
    void readLoopBody();
    void readFor(Command &clause);
    void readCase(Command &clause);
    void readTest(Command &clause);
    void readCoprocess(Command &command);
    void readFunction(Command &command);

    // simple_command.cpp
    void readSimpleCommand(Command &command);
    bool readAssignment(Command &command);
    QList<Word> readArray();
    bool readDescriptorPrefix(const Word &word);
    bool readRedirect(Command &command);
    void expectDocument(Command &command, Redirect &redirect);
    void readPendingDocuments();
    QString takeDocumentLine(bool joinsLines);
    void readDocument(const PendingDocument &pending);

    // words.cpp
    Word readWord();
    Word expectWord();
    QString takeSingleQuoted();
    QString takeAnsiQuoted();
    void readDoubleQuoted(Word &word, Quoting quoting);
    void readQuotedCharacter(Word &word, Quoting quoting);
    void readUnreliableQuote(const QString &content);

    // expansions.cpp
    void readDollar(Word &word, Quoting quoting);
    void readBackquoted(Word &word, Quoting quoting);
    void readProcessSubstitution(Word &word);
    const Command *readSubstitution();
    const Command *soleCommandSince(size_t count);
    void readParameter(Piece &piece, Quoting quoting);
    void readParameterOperator(Piece &piece, Quoting quoting);
    Word readParameterWord(Quoting quoting);
    bool readDoubleParentheses();
    void readArithmetic(char16_t closer);
    void readArithmeticExpansion();
    void noteEvaluated(const Word &word);

    QString m_text;
    Script &m_script;
    Budget &m_budget;
    Dialect m_dialect;
    qsizetype m_position = 0;
    bool m_stopped = false;
    qsizetype m_origin = 0;      // Where m_text starts in the outermost text.
    qsizetype m_derivedEnd = -1; // Where it ends there, if its positions do not carry over.
    int m_depth = 0;
    int m_loops = 0;
    int m_substitutions = 0;
    Command *m_command = nullptr; // Whose words are being read.
    QList<PendingDocument> m_documents;
    bool m_outerDocumentsWait = false;
};

[[nodiscard]] bool isOneOf(char16_t character, std::string_view set);
[[nodiscard]] bool isNameCharacter(char16_t character);

} // namespace cordon::shell
