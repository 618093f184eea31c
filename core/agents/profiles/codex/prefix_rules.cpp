#include "core/agents/profiles/codex/prefix_rules.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace cordon::agents {
namespace {

constexpr qsizetype maxTranslations = 64;

// Codex's pattern is a list of words, where a nested list gives alternatives.
QStringList prefixesOf(const Json &pattern)
{
    QStringList prefixes{QString()};
    for (const Json &position : pattern) {
        QStringList longer;
        for (const Json &word : position.is_array() ? position : Json::array({position})) {
            if (!word.is_string() || prefixes.size() > maxTranslations)
                return {};
            for (const QString &prefix : std::as_const(prefixes))
                longer << QString(prefix + u' ' + shellQuote(word.get<QString>())).trimmed();
        }
        prefixes = longer;
    }
    return pattern.is_array() && !pattern.empty() ? prefixes : QStringList();
}

// The calls of a Starlark file as lists of tokens, with strings in JSON's quotes.
QList<QStringList> prefixRuleCalls(const QString &source)
{
    static const QRegularExpression token(R"(#[^\n]*+|"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|\w++|\S)");
    QList<QStringList> calls;
    int depth = 0;
    bool isInCall = false;
    for (auto matches = token.globalMatch(source); matches.hasNext();) {
        QString text = matches.next().captured();
        if (text.startsWith(u'\'') && text.size() > 1)
            text = u'"' + text.sliced(1).chopped(1).replace("\\'", "'").replace(u'"', "\\\"") + u'"';
        if (!isInCall && text == u"prefix_rule") {
            calls.emplaceBack();
            isInCall = true;
        }
        if (!isInCall || text.startsWith(u'#'))
            continue;
        if (text == u"]" && calls.last().last() == u",")
            calls.last().removeLast();
        calls.last() << text;
        depth += text == u"(" ? 1 : text == u")" ? -1 : 0;
        isInCall = depth > 0 || text == u"prefix_rule";
    }
    return calls;
}

// Null unless the argument is a literal. Such a rule gets no translation, and so is reported as lost.
Json argumentOf(const QStringList &call, const QString &name)
{
    QString literal;
    int depth = 0;
    const qsizetype at = call.indexOf(name);
    for (const QString &text : at < 0 ? QStringList() : call.mid(at + 2)) {
        if (depth == 0 && (text == u"," || text == u")"))
            break;
        depth += text == u"[" ? 1 : text == u"]" ? -1 : 0;
        literal += text;
    }
    return parseJson(literal.toUtf8()).valueOr({});
}

} // namespace

void collectAllowingPrefixRules(RuleCollector &collector, const QString &file)
{
    for (const QStringList &call : prefixRuleCalls(QString::fromUtf8(collector.content(file)))) {
        if (argumentOf(call, "decision") == "allow")
            collector.add({file, call.join(QString()), false, prefixesOf(argumentOf(call, "pattern"))});
    }
}

void collectPrefixRules(RuleCollector &collector, const QString &file)
{
    for (const QStringList &call : prefixRuleCalls(QString::fromUtf8(collector.content(file)))) {
        const Json decision = argumentOf(call, "decision");
        if (decision == "allow" ||
            (!call.contains("decision") && !call.contains("\"forbidden\"") && !call.contains("\"prompt\"")))
            continue;
        const QStringList prefixes = decision.is_string() ? prefixesOf(argumentOf(call, "pattern")) : QStringList();
        collector.add({file, call.join(QString()), decision != "prompt", prefixes});
    }
}

} // namespace cordon::agents
