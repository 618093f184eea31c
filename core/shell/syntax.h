#pragma once

#include "core/base/message.h"

#include <QStringList>
#include <deque>
#include <memory>

/// Bash's syntax, reduced to what review needs: every command that the text holds, in one flat list.
namespace cordon::shell {

struct Command;

struct Piece {
    enum class Kind {
        Bare,   ///< Literal text in which braces, globs and a tilde are active.
        Quoted, ///< Literal text.
        Number, ///< An expansion that can only give a number.
        Value,  ///< Any other expansion.
        Pipe,   ///< A process substitution.
    };

    Kind kind = Kind::Bare;
    QString text;        ///< Without quoting if literal; otherwise as written.
    bool splits = false; ///< It may become any number of words.
    QString variable;
    bool hasOperator = false; ///< More than the variable's value, as in ${x%.c}.
    QString fallback;         ///< The literal part of the word in ${x:-word}.
    /// The only command inside a substitution.
    const Command *producer = nullptr;

    [[nodiscard]] bool isLiteral() const { return kind == Kind::Bare || kind == Kind::Quoted; }
};

struct Word {
    QList<Piece> pieces;
    /// Where it is written. Inside backquotes with escapes, this is the place of all their text.
    qsizetype start = 0;
    qsizetype end = 0;

    /// Without quoting; expansions stay as written.
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isLiteral() const;
    /// Free of quoting and expansions.
    [[nodiscard]] bool isBare() const { return pieces.size() == 1 && pieces[0].kind == Piece::Kind::Bare; }
    void append(Piece::Kind kind, QStringView text);
};

struct Assignment {
    QString name;
    QList<Word> values; ///< Several for an array or a loop.
    bool isList = false;
};

struct Redirect {
    enum class Kind { File, Descriptor, Document, String };

    Kind kind = Kind::File;
    QString symbol; ///< Such as ">>", without the descriptor's number.
    Word target;    ///< The body of a here-document.
    bool isQuotedDocument = false;
    bool hasNumber = false; ///< As in 3<file: it is not for the usual descriptor.
};

struct Command {
    enum class Kind {
        Simple,
        Clause,     ///< What a compound command does itself: a loop's variable, a test's words, its redirects.
        Definition, ///< The head of a function or a coprocess.
    };

    Kind kind = Kind::Simple;
    qsizetype start = 0;
    qsizetype end = 0;
    QList<Assignment> assignments;
    QList<Word> words;
    QList<Redirect> redirects;
    /// What bash evaluates here as an expression, and so could run code from: variables' names, or other text.
    QStringList evaluated;
    QStringList assignedInside; ///< Variables that are set on the side, as by ${x:=1} or {x}>file.
    const Command *pipedFrom = nullptr;
    bool isInLoop = false;
    bool isProducer = false; ///< See Piece::producer.
};

/// Commands point at each other, so a script can be moved but not copied.
struct Script {
    std::unique_ptr<std::deque<Command>> commands = std::make_unique<std::deque<Command>>();
    /// Why the text is not fully understood. The commands are then those that were found all the same.
    Message problem;
    bool usesBashSyntax = false; ///< A POSIX shell would read the text differently.
};

inline constexpr int maxDepth = 64;

/// Caps all the work on one text, counted in characters handled, so that no input takes more than linear time.
class Budget {
public:
    explicit Budget(qsizetype textLength) : m_left(24 * textLength + 200'000) {}
    bool spend(qsizetype amount) { return (m_left -= amount) >= 0; }
    [[nodiscard]] bool isSpent() const { return m_left < 0; }

private:
    qsizetype m_left;
};

/// What to say once the budget is spent.
[[nodiscard]] Message tooIntricate();

enum class Dialect { Bash, Posix };

[[nodiscard]] Script parse(const QString &text, Budget &budget, Dialect dialect = Dialect::Bash);
/// The commands that expanding `text` would run, if it stood in double quotes.
[[nodiscard]] Script parseExpansions(const QString &text, Budget &budget);

[[nodiscard]] bool isName(QStringView text);
[[nodiscard]] bool isDigits(QStringView text);

} // namespace cordon::shell
