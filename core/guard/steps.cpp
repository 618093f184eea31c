#include "core/guard/steps.h"

#include "core/guard/forms.h"
#include "core/guard/kind.h"
#include "core/guard/known_values.h"
#include "core/guard/programs/table.h"
#include "core/guard/programs/variables.h"
#include "core/guard/reach.h"
#include "core/guard/redirects.h"
#include "core/guard/rules.h"

#include <QSet>
#include <algorithm>

namespace cordon::guard {
namespace {

using shell::Command;

/// Where a script's commands show in the outermost text.
struct Place {
    qsizetype start = 0;
    qsizetype length = 0;
    bool isExact = true; ///< Otherwise they all show as the whole of this span.
    bool isSilent = false;
    int depth = 0;
};

shell::Argument argumentFor(const shell::Assignment &assignment, shell::Budget &budget)
{
    shell::Argument value = shell::expandWhole(assignment.values.value(0));
    if (assignment.isList) {
        const shell::Arguments items = expand(assignment.values, budget);
        value = {.text = u'(' + joined(items) + u')', .shown = u'(' + joined(items, &shell::Argument::shown) + u')'};
        value.isOpen = std::ranges::any_of(items, &shell::Argument::isOpen);
    }
    value.shown = assignment.name + u'=' + (value.text.isEmpty() ? QString() : value.shown);
    value.text.prepend(assignment.name + u'=');
    return value;
}

/// What a rule calls a command that has no program.
shell::Arguments standInFor(const Command &command, const shell::Arguments &assignments)
{
    if (command.kind == Command::Kind::Definition)
        return {shell::Argument::literal("function")};
    return {shell::Argument::literal(assignments.size() == 1 ? assignments[0].text.section(u'=', 0, 0) + u'='
                                                             : QString(":"))};
}

/// In the sandbox, a redirect to a closed file is a step of its own, which only a rule that names the file covers.
Step targetStep(const Step &command, const QString &path)
{
    Step step{command.start, command.length, "> " + shell::Argument::literal(path).shown};
    const QString key = "> " + QString(path).replace(u' ', innerBlank);
    step.forms << Form{key, key.size()};
    step.caveat = closedTarget(path);
    step.kind = path.contains(u'\n') ? QString() : "> " + ruleWord(path);
    return step;
}

class Analyser {
public:
    Analyser(const ReviewRequest &request, qsizetype length, bool followsValues)
        : m_request(request), m_budget(length), m_guesser(m_budget), m_redirects(request, m_budget),
          m_followsValues(followsValues)
    {
        for (const QString &assignment : request.assignments) {
            m_environment << shell::Argument::literal(assignment);
            m_guesser.learn(assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
            m_values.forget(assignment.section(u'=', 0, 0));
        }
    }

    Analysis run()
    {
        addScript({m_request.command}, {0, m_request.command.size()});
        if (m_analysis.steps.isEmpty() && !m_environment.isEmpty()) // Bash itself reads variables such as BASH_ENV.
            addCommand(Command(), {}, {}, {});
        if (!m_analysis.steps.isEmpty())
            m_analysis.steps[0].subjects.compounds << m_request.command.simplified();
        checkEvaluations();
        checkFileRedirects();
        m_analysis.steps += m_targetSteps;
        if (m_budget.isSpent())
            noteProblem(shell::tooIntricate());
        return std::move(m_analysis);
    }

    [[nodiscard]] bool wasMisled() const { return m_values.wasMisled(); }

private:
    void addScript(const InnerScript &inner, const Place &place)
    {
        if (place.depth > shell::maxDepth)
            return noteProblem(shell::tooIntricate());
        const bool isExpanded = inner.kind == InnerScript::Kind::Expanded;
        const shell::Script script = isExpanded ? parseExpansions(inner.text, m_budget) : parse(inner.text, m_budget);
        if (inner.kind == InnerScript::Kind::Certain)
            noteProblem(script.problem);
        addCommands(script, inner.text, place);
        if (inner.mayBePosix && script.usesBashSyntax) {
            // Whichever shell this is, the commands of both readings are reviewed.
            const shell::Script posix = parse(inner.text, m_budget, shell::Dialect::Posix);
            if (inner.kind == InnerScript::Kind::Certain)
                noteProblem(posix.problem);
            addCommands(posix, inner.text, place);
        }
    }

    void addCommands(const shell::Script &script, const QString &source, const Place &place)
    {
        QHash<const Command *, QStringList> calls;
        for (const Command &command : *script.commands) {
            if (m_budget.isSpent())
                return;
            const qsizetype index = m_analysis.steps.size();
            addCommand(command, source, place, calls.value(command.pipedFrom));
            calls[&command] = m_analysis.steps[index].subjects.calls;
        }
    }

    void addCommand(const Command &command, const QString &source, const Place &place, const QStringList &feeders)
    {
        const bool isSimple = command.kind == Command::Kind::Simple;
        const shell::Arguments call = isSimple ? m_values.expand(command.words, m_budget) : shell::Arguments();
        shell::Arguments assignments;
        for (const shell::Assignment &assignment : command.assignments)
            assignments << argumentFor(assignment, m_budget);
        const Reach reach = reachOf(command, call, m_request.home, m_guesser, m_budget);

        Step step{place.start, place.length};
        if (place.isExact) {
            step.start = place.start + std::min(command.start, place.length);
            step.length = place.start + std::min(command.end, place.length) - step.start;
        }
        step.text = isSimple ? textOf(assignments + call, command) : headOf(command, source);
        step.subjects = reach.subjects;
        if (!m_environment.isEmpty() || !assignments.isEmpty()) {
            const QString whole = joined(m_environment + assignments + call);
            m_budget.spend(whole.size());
            if (isSimple)
                step.subjects.calls << whole;
        }
        addPipes(feeders, step.subjects);

        std::optional<QString> reviewedScript;
        if (place.isSilent)
            step.role = Step::Role::Silent;
        else
            reviewedScript = describe(command, assignments, call, step);
        m_analysis.steps << step;
        remember(command, reach);

        for (const InnerScript &inner : reach.scripts) {
            Place innerPlace{step.start, step.length, false, true, place.depth + 1};
            if (inner.kind == InnerScript::Kind::Certain && inner.text == reviewedScript) {
                innerPlace.isSilent = false;
                locate(inner.text, innerPlace);
            }
            addScript(inner, innerPlace);
        }
    }

    /// Decides what allow rules need to cover.
    std::optional<QString> describe(const Command &command, shell::Arguments assignments, const shell::Arguments &call,
                                    Step &step)
    {
        if (call.isEmpty()) {
            assignments.removeIf([this](const shell::Argument &assignment) {
                const QString name = assignment.text.section(u'=', 0, 0);
                return isOwnVariable(name) || isHarmlessVariable(name);
            });
        }
        const std::optional<QString> input = m_request.sandboxed ? literalInputOf(command) : std::nullopt;
        std::optional<QString> script = describeForAllowRules(m_environment + assignments, call, input, step, m_budget);
        if (m_request.sandboxed)
            describeKind(call.isEmpty() ? standInFor(command, assignments) : call, step, m_budget);
        if (script || step.caveat.isEmpty()) {
            const bool isOnlyText = command.isProducer && printsQuotedDocument(command);
            if (script || isOnlyText || (call.isEmpty() && command.kind != Command::Kind::Simple))
                step.role = Step::Role::Silent;
            else if (call.isEmpty() || (call[0].text == "export" && call.size() > 1))
                step.role = Step::Role::Harmless;
        }
        findObstacles(command, step);
        return script;
    }

    void findObstacles(const Command &command, Step &step)
    {
        if (command.kind == Command::Kind::Definition)
            obstruct(step, msg("Guard", "A function or a coprocess can change what the other commands mean."));
        for (const QString &name : command.assignedInside) {
            if (!isOwnVariable(name))
                obstruct(step, msg("Guard", "Setting %1 can change what commands do.").arg(name));
        }
        const RedirectCheck::Findings redirects = m_redirects.examine(command);
        if (!redirects.obstacle.isEmpty())
            obstruct(step, redirects.obstacle);
        for (const QString &path : redirects.closedTargets) {
            if (m_request.sandboxed)
                m_targetSteps << targetStep(step, path);
            else
                obstruct(step, closedTarget(path));
        }
        const qsizetype index = m_analysis.steps.size();
        if (std::ranges::any_of(command.redirects, opensFile))
            m_fileRedirects.emplaceBack(index, command.isInLoop);
        if (!command.evaluated.isEmpty())
            m_evaluations.emplaceBack(index, command.evaluated);
    }

    /// Notes what the command changes for those after it.
    void remember(const Command &command, const Reach &reach)
    {
        for (const shell::Assignment &assignment : command.assignments) {
            m_guesser.learn(assignment);
            if (m_followsValues && isOwnVariable(assignment.name))
                m_values.learn(assignment, m_budget);
            else
                m_values.forget(assignment.name);
            if (!std::ranges::all_of(assignment.values, isNumeric))
                m_textVariables << assignment.name;
        }
        for (const QString &name : command.assignedInside)
            noteUnknownValue(name);
        for (const shell::Arguments &call : reach.calls) {
            m_redirects.follow(call, command.isInLoop);
            const QStringList names = variableUseOf(call).names;
            for (const QString &name : names)
                noteUnknownValue(name);
            for (const shell::Argument &argument : names.isEmpty() ? shell::Arguments() : call) {
                if (argument.text.contains(u'='))
                    m_guesser.learn(argument.text.section(u'=', 0, 0), argument.text.section(u'=', 1));
            }
        }
    }

    void noteUnknownValue(const QString &name)
    {
        m_textVariables << name;
        m_values.forget(name);
    }

    /// Whether the variable belongs to the text alone, so that setting it changes only later expansions.
    [[nodiscard]] bool isOwnVariable(const QString &name) const
    {
        return isPlainVariable(name) ||
               (m_request.sandboxed && m_request.inherits && !m_request.inherits(name) && !isReservedVariable(name));
    }

    /// Arithmetic runs the substitutions in a variable's value. It is harmless only on variables that nothing in the
    /// whole text, loops included, sets to anything but a number.
    void checkEvaluations()
    {
        for (const QString &assignment : m_request.assignments)
            m_textVariables << assignment.section(u'=', 0, 0);
        for (const auto &[step, names] : std::as_const(m_evaluations)) {
            for (const QString &name : names) {
                if (!isOwnVariable(name) || m_textVariables.contains(name))
                    obstruct(m_analysis.steps[step],
                             msg("Guard", "Bash evaluates %1 here, which can run a command hidden in it.").arg(name));
            }
        }
    }

    /// A redirect is only seen through on the way to a program that some rule allows.
    void checkFileRedirects()
    {
        QList<Step> &steps = m_analysis.steps;
        for (const auto &[index, isInLoop] : std::as_const(m_fileRedirects)) {
            Step &step = steps[index];
            const auto isOutside = [&](const Step &other) { return other.start >= step.start + step.length; };
            const auto found = std::find_if(steps.begin() + index, steps.end(), [&](const Step &other) {
                return other.role == Step::Role::NeedsRule || isOutside(other) || !m_budget.spend(1);
            });
            if (found == steps.end() || isOutside(*found) || found->role != Step::Role::NeedsRule)
                obstruct(step, msg("Guard", "A redirect opens a file, with no program for a rule to cover."));
            if (isInLoop && m_redirects.loopMoves())
                obstruct(step, folderUnknown());
        }
    }

    void addPipes(const QStringList &feeders, Subjects &subjects)
    {
        for (const QString &feeder : feeders) {
            for (const QString &call : std::as_const(subjects.calls)) {
                if (!m_budget.spend((feeder.size() + call.size()) / 4 + 1))
                    return;
                subjects.compounds << feeder + " | " + call;
            }
        }
    }

    /// Narrows the place to the script itself, if it stands there unchanged.
    void locate(const QString &script, Place &place) const
    {
        const QStringView span = QStringView(m_request.command).mid(place.start, place.length);
        for (const QChar quote : {u'\'', u'"'}) {
            const qsizetype start = span.indexOf(quote) + 1;
            if (start > 0 && span.sliced(start).startsWith(script + quote)) {
                place = {place.start + start, script.size(), true, place.isSilent, place.depth};
                return;
            }
        }
    }

    static QString textOf(const shell::Arguments &arguments, const Command &command)
    {
        QString text = joined(arguments, &shell::Argument::shown);
        for (const shell::Redirect &redirect : command.redirects) {
            if (opensFile(redirect))
                text +=
                    (text.isEmpty() ? "" : " ") + redirect.symbol + u' ' + shell::expandWhole(redirect.target).shown;
        }
        return text;
    }

    static QString headOf(const Command &command, const QString &source)
    {
        constexpr qsizetype maxLength = 120;
        const qsizetype length = command.end - command.start;
        return source.mid(command.start, std::min(length, maxLength)).simplified() + (length > maxLength ? "…" : "");
    }

    static void obstruct(Step &step, const Message &obstacle)
    {
        step.role = Step::Role::NeedsRule;
        if (step.obstacle.isEmpty())
            step.obstacle = obstacle;
    }

    void noteProblem(const Message &problem)
    {
        if (m_analysis.problem.isEmpty())
            m_analysis.problem = problem;
    }

    const ReviewRequest &m_request;
    shell::Budget m_budget;
    shell::Guesser m_guesser;
    RedirectCheck m_redirects;
    bool m_followsValues;
    KnownValues m_values;
    QList<Step> m_targetSteps;
    shell::Arguments m_environment;
    Analysis m_analysis;
    QSet<QString> m_textVariables;
    QList<std::pair<qsizetype, QStringList>> m_evaluations;
    QList<std::pair<qsizetype, bool>> m_fileRedirects; // Each step, and whether it is in a loop.
};

} // namespace

Analysis analyse(const ReviewRequest &request)
{
    const qsizetype length = request.command.size() + request.assignments.join(u' ').size();
    if (length > maxCommandLength)
        return {{}, msg("Guard", "The command is longer than the limit of %1 characters.").arg(maxCommandLength)};
    Analyser analyser(request, length, request.sandboxed);
    const Analysis analysis = analyser.run();
    return analyser.wasMisled() ? Analyser(request, length, false).run() : analysis;
}

} // namespace cordon::guard
