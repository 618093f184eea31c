#include "core/guard/kind.h"

#include "core/guard/programs/table.h"
#include "core/guard/programs/wrappers.h"
#include "core/guard/rules.h"

#include <algorithm>

namespace cordon::guard {
namespace {

/// The call that does the work, behind wrappers such as `env`, `timeout` and `xargs`.
shell::Arguments innermostCall(shell::Arguments call, shell::Budget &budget)
{
    for (int depth = 0; depth < shell::maxDepth && !call[0].isComputed(); ++depth) {
        const std::optional<Wrapped> wrapped = unwrap(call, budget);
        if (!wrapped || wrapped->allow == Wrapped::Allow::Prefix || !wrapped->isCertain ||
            wrapped->commands.size() != 1 || !wrapped->scripts.isEmpty() || call[0].text.contains(u'/'))
            break;
        call = wrapped->commands[0];
    }
    const shell::Arguments plain = withoutLeadingOptions(call, budget).value(0);
    return plain.size() > 1 ? plain : call;
}

bool mayBeSubcommand(const shell::Argument &argument)
{
    const auto fits = [](QChar c) { return c.isLetterOrNumber() || QStringView(u"-_:").contains(c); };
    return !argument.isComputed() && !argument.text.isEmpty() && argument.text[0].isLetter() &&
           std::ranges::all_of(argument.text, fits);
}

/// How many words name the program and its subcommand. A runner such as `npx` is named with what it runs.
qsizetype wordsOfKind(const shell::Arguments &call, shell::Budget &budget)
{
    constexpr qsizetype maxWords = 4;
    if (const std::optional<Wrapped> runner = unwrap(call, budget);
        runner && runner->allow == Wrapped::Allow::Prefix && !runner->commands.isEmpty()) {
        const qsizetype words = call.size() - runner->commands[0].size() + 1;
        const bool isPlain = words <= maxWords && std::ranges::none_of(call.first(words), &shell::Argument::isComputed);
        return isPlain ? words : wrapperRow(call).words;
    }
    qsizetype wanted = 1;
    for (const QString &advice : programRow(call).list("suggest"))
        wanted = advice == "exact" ? wanted : advice.toInt();
    qsizetype words = 1;
    while (words < std::min(wanted, call.size()) && mayBeSubcommand(call[words]))
        ++words;
    // A question about `git --version` must not lead to a rule for all of git.
    const bool hasOnlyOption = wanted > 1 && call.size() == 2 && call[1].text.startsWith(u'-') && !call[1].isComputed();
    return hasOnlyOption ? 2 : words;
}

} // namespace

void describeKind(const shell::Arguments &call, Step &step, shell::Budget &budget)
{
    constexpr qsizetype maxKindLength = 400;
    const shell::Arguments inner = innermostCall(call, budget);
    const qsizetype count = wordsOfKind(inner, budget);
    QStringList keyWords;
    QStringList ruleWords;
    for (const shell::Argument &argument : inner) {
        keyWords << QString(argument.text).replace(u' ', innerBlank);
        if (ruleWords.size() < count)
            ruleWords << ruleWord(argument.text);
    }
    step.openKey = keyWords.join(u' ');
    const QString kind = ruleWords.join(u' ');
    step.kind = kind.size() > maxKindLength || kind.contains(u'\n') ? QString() : kind;
    const QString next = inner.value(count).text;
    step.kindOption = next.size() == 2 && next[0] == u'-' && next[1].isLetter() ? next : QString();
}

} // namespace cordon::guard
