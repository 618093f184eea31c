#include "core/guard/rules.h"

#include "core/base/text.h"
#include "core/guard/programs/options.h"

#include <algorithm>
#include <fnmatch.h>

namespace cordon::guard {
namespace {

constexpr QChar wildcard = QChar(0xffff);

struct RuleWords {
    QStringList words;
    bool endsExactly = false;
    bool hasOperator = false;
};

/// Splits a rule as a shell would, but forgivingly: a quote that is never closed is an ordinary character.
RuleWords wordsOf(QStringView rule)
{
    RuleWords result;
    QChar quote;
    bool inWord = false;
    bool afterOperator = false;
    const auto append = [&](QChar character) {
        if (!std::exchange(inWord, true))
            result.words << QString();
        if (character != wildcard || !result.words.last().endsWith(wildcard))
            result.words.last() += character == u' ' ? innerBlank : character;
    };
    for (qsizetype i = 0; i < rule.size(); ++i) {
        const QChar character = rule[i];
        const QChar following = i + 1 < rule.size() ? rule[i + 1] : QChar();
        const bool isOperator = quote.isNull() && (character == u'|' || character == u'>');
        inWord &= std::exchange(afterOperator, isOperator) == isOperator;
        result.hasOperator |= isOperator || (quote.isNull() && (character == u'&' || character == u';'));
        if (character == u'\\' && !following.isNull() &&
            (quote.isNull() || (quote == u'"' && QStringView(u"\"\\$`*").contains(following)))) {
            append(rule[++i]);
        } else if (!quote.isNull() && character == quote) {
            quote = {};
        } else if (quote.isNull() && (character == u'\'' || character == u'"') && rule.indexOf(character, i + 1) > 0) {
            quote = character;
            if (!std::exchange(inWord, true))
                result.words << QString();
        } else if (quote.isNull() && character.unicode() < 0x80 && character.isSpace()) {
            inWord = false;
        } else if (quote.isNull() && character == u'$' && !inWord && following.isNull() && i > 0) {
            result.endsExactly = true;
        } else {
            append(character == u'*' ? wildcard : character);
        }
    }
    return result;
}

QStringList globsFor(const QString &text, bool isPermission, bool endsExactly)
{
    const QString anyArguments = QString(u' ') + wildcard;
    if (text.endsWith(QString(u':') + wildcard)) {
        const QString prefix = text.chopped(2);
        return QStringList{prefix, prefix + anyArguments} + (isPermission ? QStringList() : QStringList{text});
    }
    if (isPermission && text.endsWith(anyArguments))
        return {text, text.chopped(2)};
    if (isPermission || endsExactly || text.contains(wildcard))
        return {text};
    return {text, text + anyArguments};
}

} // namespace

RuleSet::RuleSet(const Entries &entries)
{
    m_rules.reserve(entries.size());
    for (const Entry &entry : entries) {
        const auto isPlain = [](QChar c) { return (c >= u'a' && c <= u'z') || (c >= u'0' && c <= u'9') || c == u'-'; };
        const QStringView text = entry.text;
        m_rules.push_back({&entry, text.first(std::ranges::find_if_not(text, isPlain) - text.begin())});
    }
}

const RuleSet::Pattern &RuleSet::Rule::pattern(bool refusing)
{
    std::optional<Pattern> &compiled = refusing ? forRefusing : forAllowing;
    if (compiled)
        return *compiled;
    RuleWords rule = wordsOf(QStringView(entry->text).trimmed());
    if (rule.words.isEmpty())
        return compiled.emplace(Pattern{{}, QString(innerBlank)});
    // Whoever refuses /bin/rm means rm, wherever it is found.
    if (QString &program = rule.words[0]; refusing && program.startsWith(u'/') && !program.contains(wildcard))
        program = program.section(u'/', -1);
    QString text = rule.words.join(u' ');
    if (refusing)
        text.replace(innerBlank, u' ');
    const QStringList globs = globsFor(text, entry->isPermissionRule, rule.endsExactly);
    return compiled.emplace(Pattern{globs, globs[0].section(wildcard, 0, 0), rule.hasOperator});
}

bool RuleSet::Rule::matches(const QString &text, bool refusing)
{
    if (!lead.isEmpty() && (text.isEmpty() || text[0] != lead[0] || !text.startsWith(lead)))
        return false;
    return std::ranges::any_of(pattern(refusing).globs,
                               [&](const QString &glob) { return matchesGlob(glob, text, wildcard); });
}

bool RuleSet::Rule::matchesGlobbed(const std::pair<QString, QString> &call)
{
    const QString program = pattern(true).head.section(u' ', 0, 0);
    return !program.isEmpty() && ::fnmatch(call.first.toUtf8(), program.toUtf8(), 0) == 0 &&
           matches(program + call.second, true);
}

const Entry *RuleSet::covering(const QList<Form> &forms)
{
    for (const Form &form : forms) {
        for (Rule &rule : m_rules) {
            if ((form.forPermissionsOnly && !rule.entry->isPermissionRule) || !rule.matches(form.key, false))
                continue;
            const Pattern &pattern = rule.pattern(false);
            const bool namesOnlyProgram = QStringView(pattern.head).trimmed().size() + 2 >= pattern.globs[0].size() &&
                                          !QStringView(pattern.head).trimmed().contains(u' ');
            if (pattern.head.size() >= std::max(form.spelled, namesOnlyProgram ? 0 : form.goalsSpelled))
                return rule.entry;
        }
    }
    return nullptr;
}

const Entry *RuleSet::coveringOpenly(const QString &key)
{
    for (Rule &rule : m_rules) {
        if (!key.isEmpty() && !rule.entry->isPermissionRule && rule.entry->text.endsWith(openEnding) &&
            rule.matches(key + u' ', false))
            return rule.entry;
    }
    return nullptr;
}

const Entry *RuleSet::matching(const Subjects &subjects)
{
    for (Rule &rule : m_rules) {
        const auto matches = [&](const QString &text) { return rule.matches(text, true); };
        const auto matchesCompound = [&](const QString &text) {
            return matches(text) && rule.pattern(true).hasOperator;
        };
        if (std::ranges::any_of(subjects.calls, matches) || std::ranges::any_of(subjects.compounds, matchesCompound) ||
            std::ranges::any_of(subjects.globbed, [&](const auto &call) { return rule.matchesGlobbed(call); }))
            return rule.entry;
    }
    return nullptr;
}

const Entry *RuleSet::possiblyMatching(const Subjects &subjects)
{
    for (const QString &opening : subjects.openings) {
        for (Rule &rule : m_rules) {
            if (!opening.startsWith(rule.lead) && !rule.lead.startsWith(opening))
                continue;
            const Pattern &pattern = rule.pattern(true);
            const bool isOpenEnded = pattern.globs.value(0).contains(wildcard);
            if (!pattern.hasOperator &&
                (pattern.head.startsWith(opening) || (isOpenEnded && opening.startsWith(pattern.head))))
                return rule.entry;
        }
    }
    return nullptr;
}

QString ruleWord(const QString &argument)
{
    const auto isSpecial = [](QChar c) { return c.isSpace() || QStringView(u"'\"\\|>&;").contains(c); };
    QStringList parts = argument.split(u'*');
    for (QString &part : parts) {
        if (std::ranges::any_of(part, isSpecial) || argument.isEmpty() || argument == "$")
            part = shellQuote(part);
    }
    return parts.join("\\*");
}

} // namespace cordon::guard
