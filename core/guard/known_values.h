#pragma once

#include "core/shell/arguments.h"

#include <QHash>
#include <QSet>

namespace cordon::guard {

/// Follows the variables to which the text gives only literal values, as `for file in a.c b.c` does. An argument that
/// starts with such a variable cannot turn out to be an option.
class KnownValues {
public:
    /// Only for a variable that the command does not inherit.
    void learn(const shell::Assignment &assignment, shell::Budget &budget);
    /// The variable gets a value of which nothing is known.
    void forget(const QString &name);

    /// As shell::expand(), with what is known.
    [[nodiscard]] shell::Arguments expand(const QList<shell::Word> &words, shell::Budget &budget);

    /// Whether a variable became less certain after it was relied on. In a loop, the earlier command sees that value.
    [[nodiscard]] bool wasMisled() const { return m_wasMisled; }

private:
    /// What all of a variable's values are, the weakest first.
    enum class Certainty { None, OperandIfQuoted, Operand };

    void lower(const QString &name, Certainty certainty);
    [[nodiscard]] bool isOperand(const shell::Word &word) const;

    QHash<QString, Certainty> m_certainties;
    QSet<QString> m_reliedOn;
    bool m_wasMisled = false;
};

} // namespace cordon::guard
