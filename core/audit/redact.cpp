#include "core/audit/redact.h"

#include "core/audit/reason.h"
#include "core/audit/secret_text.h"
#include "core/audit/secret_words.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <algorithm>

namespace cordon {
namespace {

// A shorter value is found only in its place. Anywhere else it is more likely part of another word.
constexpr qsizetype shortestQuoted = 4;
// With so many, searching for each would no longer take linear time.
constexpr qsizetype mostQuoted = 100;

QString redactedAndFound(const QString &text, QStringList &found)
{
    QString result;
    qsizetype done = 0;
    for (const SecretSpan &span : secretWordsIn(text)) {
        result += text.sliced(done, span.start - done) + redactionMark + span.quotes;
        found << span.value;
        done = span.end;
    }
    return withoutSecretText(result + text.sliced(done), found);
}

// The value of an assignment is not quoted, so it is made a shell's word first.
QString redactedAssignment(const QString &assignment, QStringList &found)
{
    const QString name = assignment.section(u'=', 0, 0);
    const QString value = assignment.section(u'=', 1);
    const QList<SecretSpan> spans = secretWordsIn(name + u'=' + shellQuote(value));
    if (spans.size() != 1 || spans.first().value != value)
        return redactedAndFound(assignment, found);
    found << value;
    return name + u'=' + redactionMark;
}

void changeStrings(Json &json, const std::function<QString(const QString &)> &change)
{
    if (json.is_string()) {
        json = change(json.get<QString>());
    } else if (json.is_structured()) {
        for (Json &child : json)
            changeStrings(child, change);
    }
}

// Cordon's own sentences hold no secret, and must stay as they are to be translated.
void redactSentence(Json &sentence, const CommandSecrets &secrets)
{
    if (stringAt(sentence, "context").isEmpty())
        sentence["source"] = secrets.removedFrom(stringAt(sentence, "source"));
    for (Json &argument : sentence["arguments"])
        redactSentence(argument, secrets);
}

} // namespace

QString redacted(const QString &text)
{
    QStringList found;
    return redactedAndFound(text, found);
}

CommandSecrets::CommandSecrets(const QString &command, const QStringList &assignments)
{
    redactedAndFound(command, m_values);
    for (const QString &assignment : assignments)
        redactedAssignment(assignment, m_values);
    m_values.removeAll(redactionMark);
    m_values.removeDuplicates();
    m_values = m_values.mid(0, mostQuoted);
    std::ranges::sort(m_values, std::greater(), &QString::size);
}

QString CommandSecrets::removedFrom(QString text) const
{
    for (const QString &value : m_values) {
        if (value.size() < shortestQuoted)
            break;
        // A rule has its own quoting for these two characters.
        text.replace(QString(value).replace(u'\'', "'\"'\"'").replace(u'*', "\\*"), redactionMark);
        text.replace(value, redactionMark);
    }
    return redacted(text);
}

bool CommandSecrets::areIn(const QString &rule) const
{
    const QString plain = QString(rule).replace("'\"'\"'", "'").replace("\\*", "*");
    return std::ranges::any_of(m_values, [&](const QString &value) {
        return plain.contains(value) && (value.size() >= shortestQuoted || redacted(rule) != rule);
    });
}

void redactRecord(Json &record)
{
    // Only explanations lose the command's secrets wherever they stand. If other fields did, a command could hide its
    // own words or its folder by calling them a password.
    const CommandSecrets secrets(stringAt(record, "command"), stringsAt(record, "env"));
    const bool hasSentence = record.contains(sentenceKey);
    if (hasSentence)
        redactSentence(record[sentenceKey], secrets);
    QStringList found;
    for (const auto &[key, value] : record.items()) {
        if (hasSentence && (key == "reason" || key == "summary"))
            value = Message::fromJson(record[sentenceKey]).english();
        else if (key == "reason" || key == "rule")
            changeStrings(value, [&](const QString &text) { return secrets.removedFrom(text); });
        else if (key == "env")
            changeStrings(value, [&](const QString &text) { return redactedAssignment(text, found); });
        else if (key != sentenceKey)
            changeStrings(value, redacted);
    }
}

} // namespace cordon
