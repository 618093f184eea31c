#include "core/shell/guesser.h"

#include <algorithm>

namespace cordon::shell {
namespace {

constexpr qsizetype maxChoices = 8;

QString withLineBreaks(QString text)
{
    return text.replace("\\n", "\n");
}

QString printfOutput(QStringList words)
{
    const QString format = words.isEmpty() ? QString() : withLineBreaks(words.takeFirst());
    const QStringList parts = format.split("%s");
    if (parts.size() == 1)
        return format;
    QString output;
    for (qsizetype round = 0; round == 0 || (round < maxChoices && !words.isEmpty()); ++round) {
        output += parts[0];
        for (qsizetype i = 1; i < parts.size(); ++i)
            output += (words.isEmpty() ? QString() : words.takeFirst()) + parts[i];
    }
    return output;
}

} // namespace

void Guesser::learn(const QString &variable, const QString &value)
{
    QStringList &values = m_values[variable];
    values.removeOne(value);
    values.prepend(value);
    values.resize(std::min(values.size(), maxChoices));
}

void Guesser::learn(const Assignment &assignment)
{
    QStringList values;
    for (const Word &word : assignment.values)
        values << textOf(word, 0);
    for (const QString &value : values.mid(0, maxChoices - 1))
        learn(assignment.name, value);
    if (assignment.isList)
        learn(assignment.name + "[@]", values.join(u' '));
}

QList<Arguments> Guesser::guess(const QList<Word> &words)
{
    qsizetype choices = 0;
    for (const Word &word : words) {
        for (const Piece &piece : word.pieces) {
            if (piece.kind == Piece::Kind::Value)
                choices = std::max({choices, qsizetype(1), m_values.value(piece.variable).size()});
        }
    }
    QList<Arguments> guesses;
    for (qsizetype choice = 0; choice < choices; ++choice) {
        QList<Word> result;
        for (const Word &word : words)
            substitute(word, choice, result);
        guesses << expand(result, m_budget);
    }
    return guesses;
}

QStringList Guesser::inputsOf(const Command &command)
{
    QStringList inputs;
    const auto addOutput = [&](const Command *producer) {
        if (const std::optional<QString> output = producer ? outputOf(*producer) : std::nullopt)
            inputs << *output;
    };
    addOutput(command.pipedFrom);
    QList<Word> words = command.words;
    for (const Redirect &redirect : command.redirects) {
        if (redirect.kind == Redirect::Kind::Document || redirect.kind == Redirect::Kind::String)
            inputs << textOf(redirect.target, 0);
        else
            words << redirect.target;
    }
    for (const Word &word : words) {
        if (word.pieces.size() == 1 && word.pieces[0].kind == Piece::Kind::Pipe)
            addOutput(word.pieces[0].producer);
    }
    return inputs;
}

std::optional<QString> Guesser::valueOf(const Piece &piece, qsizetype choice)
{
    if (piece.kind != Piece::Kind::Value || m_budget.isSpent())
        return std::nullopt;
    std::optional<QString> value;
    const bool isWholeArray = piece.text.endsWith("[@]}") || piece.text.endsWith("[*]}");
    if (const QStringList values = m_values.value(isWholeArray ? piece.variable + "[@]" : piece.variable);
        !values.isEmpty())
        value = values[std::min(choice, values.size() - 1)];
    else if (piece.variable == "IFS")
        value = " ";
    else if (piece.variable == "HOME")
        value = "~";
    else if (piece.producer)
        value = outputOf(*piece.producer);
    if (!piece.fallback.isEmpty() && (!value || value->isEmpty()))
        value = piece.fallback;
    if (value)
        m_budget.spend(value->size());
    return value;
}

QString Guesser::textOf(const Word &word, qsizetype choice)
{
    QString text;
    for (const Piece &piece : word.pieces)
        text += valueOf(piece, choice).value_or(piece.text);
    return text;
}

std::optional<QString> Guesser::outputOf(const Command &command)
{
    if (command.kind != Command::Kind::Simple || command.words.isEmpty())
        return std::nullopt;
    QStringList words;
    for (const Word &word : command.words)
        words << textOf(word, 0);
    const QString program = words.takeFirst().section(u'/', -1);
    while (!words.isEmpty() && words[0].startsWith(u'-'))
        words.removeFirst();
    if (program == "echo")
        return withLineBreaks(words.join(u' '));
    if (program == "printf")
        return printfOutput(words);
    if (program == "which" || program == "command" || program == "type")
        return words.value(0);
    for (const Redirect &redirect : command.redirects) {
        if (program == "cat" && (redirect.kind == Redirect::Kind::Document || redirect.kind == Redirect::Kind::String))
            return textOf(redirect.target, 0);
    }
    return std::nullopt;
}

void Guesser::substitute(const Word &word, qsizetype choice, QList<Word> &result)
{
    Word current;
    const auto endWord = [&] {
        if (!current.pieces.isEmpty())
            result << std::exchange(current, {});
    };
    for (const Piece &piece : word.pieces) {
        const std::optional<QString> value = valueOf(piece, choice);
        if (value && piece.splits) {
            for (const QChar &character : *value) {
                if (character.isSpace())
                    endWord();
                else
                    current.append(Piece::Kind::Bare, QStringView(&character, 1));
            }
        } else if (value) {
            current.append(Piece::Kind::Quoted, *value);
        } else if (piece.kind != Piece::Kind::Value || !result.isEmpty()) {
            current.pieces << piece;
        } else if (!piece.splits) { // In the program's name, what is unknown is taken to be empty, as in r${x}m.
            current.append(Piece::Kind::Quoted, {});
        }
    }
    endWord();
}

} // namespace cordon::shell
