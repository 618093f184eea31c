#include "core/guard/programs/caution.h"

#include "core/guard/programs/options.h"
#include "core/guard/programs/sed.h"
#include "core/guard/programs/table.h"
#include "core/guard/programs/variables.h"
#include "core/guard/programs/wrappers.h"

#include <algorithm>

namespace cordon::guard {
namespace {

Message computedArgument(const shell::Arguments &call, const shell::Argument &argument)
{
    return msg("Guard",
               "The argument %1 is only known when the command runs, and could make %2 run or change something else.")
        .arg(argument.shown)
        .arg(programOf(call));
}

Message riskyArgument(const shell::Arguments &call, const shell::Argument &argument)
{
    return msg("Guard", "With %1, %2 can run or change something else, so a rule must spell that out.")
        .arg(argument.shown)
        .arg(programOf(call));
}

void checkListedArguments(const shell::Arguments &call, const Row &row, Caution &caution)
{
    const QStringList risky = row.list("risky");
    const QStringList goals = row.list("goals");
    const QStringList all = risky + goals;
    const bool operandsMatter = std::ranges::any_of(all, [](const QString &p) { return p[0] != u'-' && p[0] != u'@'; });
    for (qsizetype i = 1; i < call.size() && !all.isEmpty(); ++i) {
        const shell::Argument &argument = call[i];
        const auto matches = [&](const QString &pattern) { return matchesOption(pattern, argument.start); };
        if (argument.mayBeAnOption() || (argument.isOpen && operandsMatter))
            return caution.giveUp(computedArgument(call, argument));
        if (std::ranges::any_of(risky, matches)) {
            caution.require(i + 1, riskyArgument(call, argument));
        } else if (std::ranges::any_of(goals, matches)) {
            caution.goalsSpelled = i + 1;
            if (caution.reason.isEmpty())
                caution.reason = riskyArgument(call, argument);
        }
    }
}

void checkOutputOperand(const shell::Arguments &call, const Row &row, Caution &caution)
{
    const qsizetype position = row.value("outputs").toInt();
    if (position == 0)
        return;
    if (const auto open = std::ranges::find_if(call, &shell::Argument::isOpen); open != call.end())
        return caution.giveUp(computedArgument(call, *open));
    // Count the most operands that there may be: an unknown option has no value, and "+1" is a file.
    const auto plus = std::ranges::find_if(call, [](const shell::Argument &a) { return a.text.startsWith(u'+'); });
    const qsizetype first = scanOptions(call, 1, {{}, row.list("values")}).ends[0];
    const qsizetype output = std::min<qsizetype>(first, plus - call.begin()) + position - 1;
    if (output < call.size())
        caution.require(call.size(), riskyArgument(call, call[output]));
}

/// Options may follow the operands, and the first operand is a script only if there is no -e at all.
void checkSedScripts(const shell::Arguments &call, Caution &caution)
{
    static const QStringList switches = {"--quiet", "--silent", "--regexp-extended", "--null-data", "--in-place"};
    QList<qsizetype> scripts;
    qsizetype firstOperand = 0;
    for (qsizetype i = 1; i < call.size(); ++i) {
        const QString &text = call[i].text;
        const auto isSwitch = [](QChar c) { return QStringView(u"nErsuz").contains(c); };
        if (text.size() < 2 || !text.startsWith(u'-'))
            firstOperand = firstOperand ? firstOperand : i;
        else if (text.endsWith(u'e') && std::all_of(text.begin() + 1, text.end() - 1, isSwitch) && i + 1 < call.size())
            scripts << ++i;
        else if (!std::all_of(text.begin() + 1, text.end(), isSwitch) && !switches.contains(text) && text != "-i")
            caution.require(call.size(), riskyArgument(call, call[i]));
    }
    if (firstOperand && (scripts.isEmpty() || firstOperand < scripts[0]))
        scripts << firstOperand;
    for (const qsizetype i : std::as_const(scripts)) {
        if (call[i].isOpen || (call[i].isComputed() && call[i].start.contains(u'/')))
            caution.giveUp(computedArgument(call, call[i]));
        else if (!onlyEditsStream(call[i].start))
            caution.require(i + 1, riskyArgument(call, call[i]));
    }
}

void checkVariables(const shell::Arguments &call, Caution &caution)
{
    const VariableUse use = variableUseOf(call);
    if (use.isUnbounded)
        caution.require(
            call.size(),
            msg("Guard", "With these arguments, %1 can evaluate text or set any variable.").arg(call[0].text));
    for (const QString &name : use.names) {
        if (!isHarmlessVariable(name) && (use.exports || !isPlainVariable(name)))
            caution.require(call.size(), msg("Guard", "Setting %1 can change what commands do.").arg(name));
    }
}

void checkArguments(const shell::Arguments &call, Caution &caution, shell::Budget &budget)
{
    const Row row = programRow(call);
    checkListedArguments(call, row, caution);
    checkOutputOperand(call, row, caution);
    checkVariables(call, caution);
    const QString program = programOf(call);
    if (program == "sed" || program == "gsed")
        checkSedScripts(call, caution);
    // Git's own options can make it run any program, except those that are listed as harmless.
    if (program != "git" || !call.value(1).text.startsWith(u'-') || (call.size() == 2 && !call[1].isOpen))
        return;
    if (!withoutHarmlessOptions(call))
        caution.require(call.size(), riskyArgument(call, call[1]));
    for (const shell::Arguments &plain : withoutLeadingOptions(call, budget)) {
        Caution inner;
        checkListedArguments(plain, programRow(plain), inner);
        if (inner.spelled > 0)
            caution.require(inner.spelled + call.size() - plain.size(), inner.reason);
    }
}

Caution cautionAtDepth(const shell::Arguments &call, shell::Budget &budget, int depth);

void checkWrapped(const shell::Arguments &call, const Wrapped &wrapped, Caution &caution, shell::Budget &budget,
                  int depth)
{
    const Message why =
        msg("Guard", "%1 runs another command, so a rule must spell that one out too.").arg(programOf(call));
    const bool isRunner = wrapped.allow == Wrapped::Allow::Prefix;
    if (wrapped.readsInput)
        return caution.giveUp(msg("Guard", "%1 runs whatever arrives on its input.").arg(programOf(call)));
    if (!wrapped.scripts.isEmpty() || (!wrapped.isCertain && !isRunner))
        return caution.require(call.size(), why);
    for (const shell::Arguments &command : wrapped.commands) {
        Caution inner;
        if (isRunner)
            checkArguments(command, inner, budget);
        else
            inner = cautionAtDepth(command, budget, depth + 1);
        const qsizetype offset = call.size() - command.size() + (wrapped.appends ? 1 : 0);
        if (inner.isHopeless)
            caution.giveUp(inner.reason);
        if (inner.spelled > 0)
            caution.require(offset + inner.spelled, inner.reason);
        if (inner.goalsSpelled > 0) {
            caution.goalsSpelled = std::max(caution.goalsSpelled, offset + inner.goalsSpelled);
            caution.require(0, inner.reason);
        }
        if (!isRunner)
            caution.require(offset + 1, why);
    }
}

Caution cautionAtDepth(const shell::Arguments &call, shell::Budget &budget, int depth)
{
    Caution caution;
    if (depth > shell::maxDepth || !budget.spend(4 * call.size())) {
        caution.giveUp(shell::tooIntricate());
        return caution;
    }
    if (call[0].isComputed()) {
        caution.giveUp(msg("Guard", "The program, %1, is only known when the command runs.").arg(call[0].shown));
        return caution;
    }
    checkArguments(call, caution, budget);
    if (call[0].text.contains(u'/'))
        caution.require(
            1, msg("Guard", "The program is given by its path, so a rule must spell out %1.").arg(call[0].shown));
    if (const std::optional<Wrapped> wrapped = unwrap(call, budget))
        checkWrapped(call, *wrapped, caution, budget, depth);
    for (const shell::Argument &argument : call.mid(0, caution.spelled)) {
        if (argument.isOpen)
            caution.giveUp(computedArgument(call, argument));
    }
    return caution;
}

} // namespace

void Caution::require(qsizetype count, const Message &why)
{
    spelled = std::max(spelled, count);
    if (reason.isEmpty())
        reason = why;
}

void Caution::giveUp(const Message &why)
{
    if (!std::exchange(isHopeless, true))
        reason = why;
}

Caution cautionFor(const shell::Arguments &call, shell::Budget &budget)
{
    return cautionAtDepth(call, budget, 0);
}

Suggestion suggestionFor(const shell::Arguments &call, const Caution &caution)
{
    const QString advice = programRow(call).value("suggest");
    const qsizetype needed = std::max(caution.spelled, caution.goalsSpelled);
    const qsizetype words = advice.toInt();
    const auto isOption = [](const shell::Argument &argument) { return argument.text.startsWith(u'-'); };
    if (words > 0 && call.size() >= words && needed <= 1 && std::ranges::none_of(call.first(words), isOption))
        return {words, false};
    // A rule of one word would allow every use of the program.
    return {call.size(), advice == "exact" || words > 0 || needed > 1 || std::ranges::all_of(call.mid(1), isOption)};
}

} // namespace cordon::guard
