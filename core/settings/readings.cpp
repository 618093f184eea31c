#include "core/settings/readings.h"

#include <algorithm>
#include <optional>

namespace cordon {
namespace {

// A project's file is hostile input, so these bound the work on one item.
constexpr qsizetype maxBracedItemLength = 16 << 10;
constexpr qsizetype maxListsInItem = 64;

/// A text, split around one brace list.
struct BraceList {
    QString before;
    QStringList alternatives;
    QString after;
};

/// The members of "1..12", "01..12" or "a..f". It stops one past the limit, and is empty for any other text.
QStringList rangeMembers(const QString &inside)
{
    const QStringList ends = inside.split("..");
    if (ends.size() != 2)
        return {};
    const auto isLetter = [](const QString &end) { return end.size() == 1 && end[0].isLetter(); };
    const auto isNumber = [](const QString &end) {
        return !end.isEmpty() && end.size() < 19 &&
               std::ranges::all_of(end, [](QChar c) { return c >= u'0' && c <= u'9'; });
    };
    const bool areLetters = std::ranges::all_of(ends, isLetter);
    if (!areLetters && !std::ranges::all_of(ends, isNumber))
        return {};
    const auto valueOf = [&](const QString &end) { return areLetters ? qint64(end[0].unicode()) : end.toLongLong(); };
    const auto [low, high] = std::minmax({valueOf(ends[0]), valueOf(ends[1])});
    const bool isPadded =
        std::ranges::any_of(ends, [](const QString &end) { return end.size() > 1 && end[0] == u'0'; });
    const qsizetype width = isPadded ? std::max(ends[0].size(), ends[1].size()) : 0;
    QStringList members;
    for (qint64 value = low; value <= high && members.size() <= maxBraceExpansions; ++value)
        members << (areLetters ? QString(QChar(char16_t(value))) : QString::number(value).rightJustified(width, u'0'));
    return members;
}

/// The braces that open at `open`, if they close. A backslash takes the meaning from the character after it.
std::optional<BraceList> bracesAt(const QString &text, qsizetype open)
{
    QStringList alternatives;
    qsizetype start = open + 1;
    int depth = 0;
    for (qsizetype at = start; at < text.size(); ++at) {
        const QChar character = text[at];
        if (depth == 0 && (character == u',' || character == u'}')) {
            alternatives << text.sliced(start, at - start);
            start = at + 1;
            if (character == u'}')
                return BraceList{text.first(open), alternatives, text.sliced(start)};
        } else if (character == u'\\') {
            ++at;
        } else if (character == u'{' || character == u'}') {
            depth += character == u'{' ? 1 : -1;
        }
    }
    return std::nullopt;
}

std::optional<BraceList> firstBraceList(const QString &text, TextKind kind)
{
    for (qsizetype open = text.indexOf(u'{'); open >= 0; open = text.indexOf(u'{', open + 1)) {
        const bool isEscapedOrVariable = open > 0 && (text[open - 1] == u'\\' || text[open - 1] == u'$');
        std::optional<BraceList> list = isEscapedOrVariable ? std::nullopt : bracesAt(text, open);
        if (!list || list->alternatives == QStringList{QString()})
            continue;
        if (list->alternatives.size() == 1) {
            if (const QStringList members = rangeMembers(list->alternatives[0]); !members.isEmpty())
                list->alternatives = members;
        }
        // Commands hold braces of their own, and a rule such as "echo {*,*}" is about those.
        if (kind != TextKind::Rule || (list->alternatives.size() > 1 && !list->alternatives.contains("*")))
            return list;
    }
    return std::nullopt;
}

/// The texts that the brace lists of `item` stand for, or nothing past a limit.
std::optional<QStringList> expandBraces(const QString &item, TextKind kind)
{
    if (item.contains(u'{') && (item.size() > maxBracedItemLength || item.count(u'{') > maxListsInItem))
        return std::nullopt;
    QStringList texts{item};
    for (qsizetype index = 0; index < texts.size();) {
        const std::optional<BraceList> list = firstBraceList(texts[index], kind);
        if (!list) {
            ++index;
            continue;
        }
        if (texts.size() - 1 + list->alternatives.size() > maxBraceExpansions)
            return std::nullopt;
        texts.removeAt(index);
        qsizetype place = index;
        for (const QString &alternative : list->alternatives) {
            // In a command, the space of "ls{, -l}" parts two words.
            texts.insert(place++,
                         list->before + (kind == TextKind::Rule ? alternative : alternative.trimmed()) + list->after);
        }
    }
    return texts;
}

QString withTrimmedNames(const QString &path)
{
    QStringList names = path.split(u'/');
    for (QString &name : names)
        name = name.trimmed();
    return names.join(u'/');
}

/// The text without stray spaces, and without the invisible characters that pasting brings along.
QString tidied(QString text, TextKind kind)
{
    text.removeIf([](QChar c) { return c.category() == QChar::Other_Format; });
    for (QChar &character : text) {
        if (character.isSpace())
            character = u' ';
    }
    if (kind == TextKind::Path)
        return withTrimmedNames(text);
    text = text.trimmed();
    if (kind == TextKind::Rule && text.endsWith(u'*')) {
        if (const QString prefix = text.chopped(1).trimmed(); prefix.endsWith(u':'))
            return prefix.chopped(1).trimmed() + ":*";
    }
    return text;
}

} // namespace

Result<QStringList> readingsOf(const SettingKey &key, const QString &item)
{
    if (!key.restricts())
        return QStringList{item};
    const std::optional<QStringList> expanded = expandBraces(item, key.kind);
    if (!expanded)
        return Error{tooManyExpansions(key)};
    const bool keepsWritten = key.kind != TextKind::Host;
    QStringList readings = keepsWritten ? QStringList{item} : QStringList();
    for (const QString &text : *expanded) {
        // An empty path would stand for the whole workspace.
        if (const QString tidy = tidied(text, key.kind); !tidy.isEmpty())
            readings << (keepsWritten ? text : tidy) << tidy;
    }
    readings.removeDuplicates();
    return readings.isEmpty() ? QStringList{item} : readings;
}

Message tooManyExpansions(const SettingKey &key)
{
    return msg("Settings", "The brace lists in %1 are too large. Those of one file may stand for at most %2 entries.")
        .arg(key.name)
        .arg(maxBraceExpansions);
}

bool hasStraySpace(const QString &path)
{
    return withTrimmedNames(path) != path;
}

bool hasBraceList(const QString &path)
{
    return path.count(u'{') > maxListsInItem || firstBraceList(path, TextKind::Path).has_value();
}

} // namespace cordon
