#include "core/guard/known_values.h"

#include <algorithm>

namespace cordon::guard {
namespace {

bool startsAsOperand(const QString &text)
{
    return !text.isEmpty() && (text[0].isLetterOrNumber() || QStringView(u"/._~").contains(text[0]));
}

} // namespace

void KnownValues::learn(const shell::Assignment &assignment, shell::Budget &budget)
{
    const auto splitsOrExpands = [](QChar c) { return c.isSpace() || QStringView(u"*?[").contains(c); };
    const shell::Arguments values = shell::expand(assignment.values, budget);
    if (values.isEmpty())
        forget(assignment.name);
    for (const shell::Argument &value : values) {
        const bool isOneWord = !value.isComputed() && std::ranges::none_of(value.text, splitsOrExpands);
        lower(assignment.name, value.splits || !startsAsOperand(value.start) ? Certainty::None
                               : isOneWord                                   ? Certainty::Operand
                                                                             : Certainty::OperandIfQuoted);
    }
}

void KnownValues::forget(const QString &name)
{
    lower(name.section(u'[', 0, 0).section(u'+', 0, 0), Certainty::None);
}

void KnownValues::lower(const QString &name, Certainty certainty)
{
    const Certainty before = m_certainties.value(name, Certainty::Operand);
    m_wasMisled |= certainty < before && m_reliedOn.contains(name);
    m_certainties[name] = std::min(before, certainty);
}

bool KnownValues::isOperand(const shell::Word &word) const
{
    const auto first = std::ranges::find_if(word.pieces, [](const shell::Piece &p) { return !p.text.isEmpty(); });
    if (first == word.pieces.end() || first->kind != shell::Piece::Kind::Value || first->hasOperator)
        return false;
    const Certainty needed = first->splits ? Certainty::Operand : Certainty::OperandIfQuoted;
    // The assignment may have been skipped, so what follows the variable must not start an option either.
    const QString rest = word.text().sliced(first->text.size());
    return m_certainties.value(first->variable, Certainty::None) >= needed &&
           (rest.isEmpty() || startsAsOperand(rest)) &&
           std::none_of(std::next(first), word.pieces.end(), [](const shell::Piece &piece) { return piece.splits; });
}

shell::Arguments KnownValues::expand(const QList<shell::Word> &words, shell::Budget &budget)
{
    shell::Arguments arguments;
    for (const shell::Word &word : words) {
        shell::Arguments expanded = shell::expand({word}, budget);
        if (expanded.size() == 1 && isOperand(word)) {
            expanded[0].start = ".";
            expanded[0].splits = false;
            for (const shell::Piece &piece : word.pieces)
                m_reliedOn << piece.variable;
        }
        arguments += expanded;
    }
    return arguments;
}

} // namespace cordon::guard
