#include "core/guard/forms.h"

#include "core/guard/programs/caution.h"
#include "core/guard/programs/table.h"
#include "core/guard/programs/wrappers.h"
#include "core/guard/rules.h"

#include <algorithm>

namespace cordon::guard {
namespace {

QString variableOf(const shell::Argument &assignment)
{
    return assignment.text.section(u'=', 0, 0);
}

Form formFor(const shell::Arguments &arguments, const Caution &caution, bool forPermissionsOnly)
{
    Form form{.forPermissionsOnly = forPermissionsOnly};
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        form.key += (i > 0 ? " " : "") + QString(arguments[i].text).replace(u' ', innerBlank);
        if (i < caution.spelled)
            form.spelled = form.key.size();
        if (i < caution.goalsSpelled)
            form.goalsSpelled = form.key.size();
    }
    return form;
}

QString narrowRuleFor(const shell::Arguments &arguments, const Suggestion &suggestion, qsizetype needed)
{
    constexpr qsizetype maxLength = 400;
    QStringList words;
    for (const shell::Argument &argument : arguments.mid(0, suggestion.words)) {
        // Cutting the rule short at a computed argument would leave it broader than this command.
        if (argument.text == shell::Argument::unknown().text && argument.isOpen)
            return suggestion.isExact || words.size() < needed ? QString() : words.join(u' ');
        words << ruleWord(argument.text);
    }
    const QString rule = words.join(u' ') + (suggestion.isExact ? " $" : "");
    return rule.size() > maxLength || rule.contains(u'\n') ? QString() : rule;
}

/// Adds the form in which the call stands behind `assignments`, which a rule must then spell out.
void addForm(const shell::Arguments &assignments, const shell::Arguments &call, bool forPermissionsOnly, Step &step,
             shell::Budget &budget)
{
    Caution caution = call.isEmpty() ? Caution() : cautionFor(call, budget);
    Suggestion suggestion = call.isEmpty() ? Suggestion{0, true} : suggestionFor(call, caution);
    for (const shell::Argument &assignment : assignments) {
        const Message why = msg("Guard", "Setting %1 can change what commands do.").arg(variableOf(assignment));
        caution.require(1, why);
        if (assignment.isOpen)
            caution.giveUp(why);
    }
    caution.spelled += assignments.size();
    caution.goalsSpelled += assignments.size();
    suggestion.words += assignments.size();

    const shell::Arguments arguments = assignments + call;
    if (!caution.isHopeless)
        step.forms << formFor(arguments, caution, forPermissionsOnly);
    if (forPermissionsOnly)
        return;
    step.caveat = caution.reason;
    step.narrowRule = caution.isHopeless ? QString() : narrowRuleFor(arguments, suggestion, caution.spelled);
}

} // namespace

std::optional<QString> describeForAllowRules(const shell::Arguments &assignments, const shell::Arguments &call,
                                             const std::optional<QString> &input, Step &step, shell::Budget &budget)
{
    shell::Arguments significant = assignments;
    significant.removeIf([&](const shell::Argument &assignment) {
        const QString name = variableOf(assignment);
        return isHarmlessVariable(name) || (name == "IFS" && call.value(0).text == "read");
    });
    if (significant.size() < assignments.size())
        addForm(assignments, call, false, step, budget);

    bool forPermissionsOnly = false;
    shell::Arguments current = call;
    for (int depth = 0; depth < shell::maxDepth && !budget.isSpent(); ++depth) {
        addForm(significant, current, forPermissionsOnly, step, budget);
        if (current.isEmpty() || current[0].isComputed())
            break;
        if (std::optional<shell::Arguments> plain = withoutHarmlessOptions(current)) {
            current = std::move(*plain);
            continue;
        }
        const std::optional<Wrapped> wrapped = unwrap(current, budget);
        if (!wrapped || wrapped->allow < Wrapped::Allow::Permissions || !wrapped->isCertain ||
            current[0].text.contains(u'/'))
            break;
        if (wrapped->readsInput) {
            // With an operand, the shell reads a file or a process instead.
            const auto isOption = [](const shell::Argument &argument) {
                return argument.text.startsWith(u'-') && !argument.isComputed();
            };
            const bool isPlain = significant.isEmpty() && depth == 0 && std::ranges::all_of(current.mid(1), isOption);
            return isPlain ? input : std::nullopt;
        }
        if (wrapped->commands.isEmpty()) {
            const bool isPlain = significant.isEmpty() && !forPermissionsOnly && wrapped->scripts.size() == 1 &&
                                 !wrapped->scripts[0].isComputed();
            return isPlain ? std::optional(wrapped->scripts[0].text) : std::nullopt;
        }
        forPermissionsOnly |= wrapped->allow == Wrapped::Allow::Permissions;
        current = wrapped->commands[0];
    }
    return std::nullopt;
}

} // namespace cordon::guard
