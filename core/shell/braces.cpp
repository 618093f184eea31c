#include "core/shell/arguments.h"

#include <algorithm>
#include <optional>

namespace cordon::shell {
namespace {

/// A word in which each unquoted brace and comma is a piece of its own.
using Tokens = QList<Piece>;

bool isSymbol(const Piece &token, char16_t symbol)
{
    return token.kind == Piece::Kind::Bare && token.text.size() == 1 && token.text[0] == symbol;
}

Tokens tokensOf(const Word &word)
{
    Tokens tokens;
    for (const Piece &piece : word.pieces) {
        if (piece.kind != Piece::Kind::Bare) {
            tokens << piece;
            continue;
        }
        bool continues = false;
        for (const QChar character : piece.text) {
            const bool standsAlone = character == u'{' || character == u'}' || character == u',';
            if (standsAlone || !continues)
                tokens << Piece{};
            tokens.last().text += character;
            continues = !standsAlone;
        }
    }
    return tokens;
}

Word wordOf(const Tokens &tokens)
{
    Word word;
    for (const Piece &token : tokens) {
        if (token.isLiteral())
            word.append(token.kind, token.text);
        else
            word.pieces << token;
    }
    return word;
}

QList<Tokens> rangeOf(const Piece &token)
{
    constexpr qint64 maxItems = 26;
    const QStringList parts = token.text.split("..");
    if (token.kind != Piece::Kind::Bare || parts.size() < 2 || parts.size() > 3)
        return {};
    const auto isLetter = [](const QString &part) { return part.size() == 1 && isName(part) && part != "_"; };
    const bool letters = isLetter(parts[0]) && isLetter(parts[1]);
    bool valid[3] = {letters, letters, false};
    const qint64 first = letters ? parts[0][0].unicode() : parts[0].toInt(&valid[0]);
    const qint64 last = letters ? parts[1][0].unicode() : parts[1].toInt(&valid[1]);
    const qint64 step = std::max<qint64>(1, std::abs(qint64(parts.value(2, "1").toInt(&valid[2]))));
    QList<Tokens> items;
    if (!std::ranges::all_of(valid, std::identity()))
        return items;
    for (qint64 i = 0; i <= std::abs(last - first) && items.size() < maxItems; i += step) {
        const qint64 value = first <= last ? first + i : first - i;
        items << Tokens{Piece{Piece::Kind::Bare, letters ? QString(QChar(int(value))) : QString::number(value)}};
    }
    return items;
}

struct Group {
    qsizetype open = 0;
    qsizetype close = 0;
    QList<Tokens> alternatives;
};

/// As in bash, a closing brace counts only once a comma has been seen: {a}b,c} gives "a}b" and "c".
std::optional<Group> groupAt(const Tokens &tokens, qsizetype open, Budget &budget)
{
    if (open + 2 < tokens.size() && isSymbol(tokens[open + 2], u'}')) {
        if (QList<Tokens> range = rangeOf(tokens[open + 1]); !range.isEmpty())
            return Group{open, open + 2, std::move(range)};
    }
    Group group{open};
    qsizetype from = open + 1;
    int depth = 0;
    for (qsizetype i = from; i < tokens.size() && budget.spend(1); ++i) {
        const bool closes = isSymbol(tokens[i], u'}');
        if (depth == 0 && (isSymbol(tokens[i], u',') || (closes && !group.alternatives.isEmpty()))) {
            group.alternatives << tokens.mid(from, i - from);
            group.close = i;
            from = i + 1;
            if (closes)
                return group;
        }
        depth = std::max(0, depth + isSymbol(tokens[i], u'{') - closes);
    }
    return std::nullopt;
}

std::optional<Group> firstGroup(const Tokens &tokens, Budget &budget)
{
    for (qsizetype i = 0; i + 1 < tokens.size(); ++i) {
        if (!isSymbol(tokens[i], u'{') || (i == 0 && isSymbol(tokens[1], u'}')))
            continue;
        if (std::optional<Group> group = groupAt(tokens, i, budget))
            return group;
    }
    return std::nullopt;
}

} // namespace

QList<Word> expandBraces(const Word &word, Budget &budget)
{
    const auto hasBrace = [](const Piece &piece) {
        return piece.kind == Piece::Kind::Bare && piece.text.contains(u'{');
    };
    if (std::ranges::none_of(word.pieces, hasBrace))
        return {};
    const qsizetype cost = word.text().size() + 8 * word.pieces.size();
    QList<Word> words;
    QList<Tokens> pending{tokensOf(word)};
    for (bool isWholeWord = true; !pending.isEmpty(); isWholeWord = false) {
        const Tokens tokens = pending.takeLast();
        const std::optional<Group> group = firstGroup(tokens, budget);
        if (!group && !isWholeWord)
            words << wordOf(tokens);
        if (!group)
            continue;
        if (!budget.spend(cost * group->alternatives.size()))
            break;
        for (auto it = group->alternatives.rbegin(); it != group->alternatives.rend(); ++it)
            pending << tokens.first(group->open) + *it + tokens.mid(group->close + 1);
    }
    return words;
}

} // namespace cordon::shell
