#pragma once

#include "core/shell/arguments.h"

#include <QHash>
#include <optional>

namespace cordon::shell {

/// Guesses what computed words will be, from assignments and from simple commands such as `echo` in the same text.
/// A guess is only ever held against deny and ask rules.
class Guesser {
public:
    explicit Guesser(Budget &budget) : m_budget(budget) {}

    void learn(const QString &variable, const QString &value);
    void learn(const Assignment &assignment);
    /// One list for each value that the variables were seen to take, up to a few. None if all words are literal.
    [[nodiscard]] QList<Arguments> guess(const QList<Word> &words);
    /// What the command is likely to read as its standard input or from a process substitution.
    [[nodiscard]] QStringList inputsOf(const Command &command);

private:
    [[nodiscard]] std::optional<QString> valueOf(const Piece &piece, qsizetype choice);
    [[nodiscard]] QString textOf(const Word &word, qsizetype choice);
    [[nodiscard]] std::optional<QString> outputOf(const Command &command);
    void substitute(const Word &word, qsizetype choice, QList<Word> &result);

    Budget &m_budget;
    QHash<QString, QStringList> m_values; // The latest first.
};

} // namespace cordon::shell
