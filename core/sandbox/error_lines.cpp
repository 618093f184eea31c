#include "core/sandbox/error_lines.h"

#include "core/base/text.h"

#include <QHash>
#include <algorithm>

namespace cordon {
namespace {

QList<QStringView> splitAtAny(QStringView text, QStringView separators)
{
    QList<QStringView> pieces;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        if (i < text.size() && !separators.contains(text[i]))
            continue;
        if (const QStringView piece = text.sliced(start, i - start).trimmed(); !piece.isEmpty())
            pieces << piece;
        start = i + 1;
    }
    return pieces;
}

// Programs set an error's text apart with punctuation, so it can be looked up instead of searched for.
QList<QStringView> phrasesOf(QStringView text)
{
    return splitAtAny(text, u":：()[],.@\"'");
}

QHash<QString, ReportedError> loadPhrases()
{
    const QHash<QString, ReportedError> headings{{"[readonly]", ReportedError::ReadOnly},
                                                 {"[denied]", ReportedError::Denied},
                                                 {"[busy]", ReportedError::Busy},
                                                 {"[missing]", ReportedError::Missing}};
    QHash<QString, ReportedError> phrases;
    ReportedError kind = ReportedError::None;
    for (const QString &line : builtInList("error-phrases.txt")) {
        if (headings.contains(line))
            kind = headings.value(line);
        else
            phrases.insert(std::ranges::max(phrasesOf(line), {}, &QStringView::size).toString().toLower(), kind);
    }
    return phrases;
}

QStringList quotedParts(const QString &line)
{
    constexpr QStringView quotes = u"'\"`‘’“”„«»「」";
    QStringList parts;
    qsizetype open = -1;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const bool isApostrophe = open < 0 && i > 0 && line[i - 1].isLetter() && line[i - 1].unicode() < 0x2e80;
        if (!quotes.contains(line[i]) || isApostrophe)
            continue;
        if (open >= 0)
            parts << line.mid(open + 1, i - open - 1).trimmed();
        open = open < 0 ? i : -1;
    }
    return parts;
}

} // namespace

ReportedError reportedError(QStringView line)
{
    static const QHash<QString, ReportedError> known = loadPhrases();
    ReportedError found = ReportedError::None;
    for (const QStringView phrase : phrasesOf(line))
        found = std::max(found, known.value(phrase.toString().toLower(), ReportedError::None));
    return found;
}

bool reportsWrite(const QString &line)
{
    const auto phrases = {u": cannot create ", u"' for writing: "};
    return QStringList{"mkdir", "tee", "touch", "truncate"}.contains(line.section(u':', 0, 0).section(u'/', -1)) ||
           std::ranges::any_of(phrases, [&](QStringView phrase) { return line.contains(phrase); });
}

QStringList pathCandidates(const QString &line)
{
    QStringList candidates = quotedParts(line);
    std::ranges::reverse(candidates); // Of "cannot copy A to B", B was written.

    // "program: path: error", where the program may be a path too.
    QList<QStringView> fields = splitAtAny(line, u":：");
    if (fields.size() >= 3 && !fields.first().contains(u' '))
        fields.removeFirst();
    fields.removeIf(
        [](QStringView field) { return !field.contains(u'/') && reportedError(field) != ReportedError::None; });
    std::ranges::reverse(fields);
    for (const QStringView field : std::as_const(fields)) {
        if (field.startsWith(u'/') || !field.contains(u' '))
            candidates << field.toString().section(" (", 0, 0);
        for (const QStringView word : splitAtAny(field, u" \t()[],;")) {
            if (word.contains(u'/') || word.startsWith(u'.'))
                candidates << word.toString();
        }
    }
    candidates.removeIf([](const QString &candidate) {
        return candidate.isEmpty() || candidate.contains(u'\'') || candidate.contains(u'"') || candidate.contains(u'`');
    });
    candidates.removeDuplicates();
    return candidates;
}

} // namespace cordon
