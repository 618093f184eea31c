#include "core/guard/starter_rules.h"

#include <algorithm>

namespace cordon::guard {
namespace {

bool isPackageManager(const QString &program)
{
    return program == u"pnpm" || program == u"yarn" || program == u"bun";
}

bool onlyLooks(const QString &call, const QStringList &longOptions)
{
    static const QStringList looking = {"--help", "--dry-run", "--dryrun", "--dry-run=client", "--dry-run=server"};
    if (longOptions.isEmpty())
        return false;
    const QStringList words = call.split(u' ');
    // A project's own script may not know the option, and then does its work all the same.
    const bool runsScript = words[0].endsWith(".sh") || words.value(1).startsWith("run") ||
                            (isPackageManager(words[0]) && !words.contains("publish"));
    // A later word can take the option back.
    const bool isTakenBack = call.contains("run false") || std::ranges::any_of(words, [](const QString &word) {
                                 return word.contains("dry-run") && !looking.contains(word);
                             });
    return !runsScript && !isTakenBack && std::ranges::any_of(looking, [&](const QString &option) {
        return words.contains(option) && longOptions.contains(option);
    });
}

/// Adds what pnpm, Yarn and Bun run by its bare name. The user's rules do not get these: "pnpm rm" is no "rm".
QStringList withShorthands(QStringList calls)
{
    for (const QString &call : QStringList(calls)) {
        if (call.startsWith("yarn workspace "))
            calls << "yarn " + call.section(u' ', 3) << call.section(u' ', 3);
        else if (isPackageManager(call.left(call.indexOf(u' '))))
            calls << call.section(u' ', 1);
    }
    calls.removeAll(QString());
    return calls;
}

/// Unset if a wildcard hides one, or if there are so many that picking rules by them would save nothing.
std::optional<QStringList> programsIn(const QList<Step> &steps)
{
    constexpr qsizetype maxPrograms = 32;
    QStringList programs;
    for (const Step &step : steps) {
        for (const QString &call : withShorthands(step.subjects.calls))
            programs << call.left(call.indexOf(u' '));
        programs.removeDuplicates();
        if (!step.subjects.globbed.isEmpty() || programs.size() > maxPrograms)
            return std::nullopt;
    }
    return programs;
}

} // namespace

StarterRules::StarterRules(const Entries &switchedOn, const QList<Step> &steps,
                           const std::function<bool(const StarterGroup &)> &picks)
    : m_entries(load(switchedOn, steps, picks)), m_rules(m_entries)
{
}

Entries StarterRules::load(const Entries &switchedOn, const QList<Step> &steps,
                           const std::function<bool(const StarterGroup &)> &picks)
{
    const std::optional<QStringList> programs = switchedOn.isEmpty() ? std::nullopt : programsIn(steps);
    Entries entries;
    for (const StarterGroup &group : starterGroups()) {
        const auto setting = std::ranges::find(switchedOn, group.name, &Entry::text);
        if (setting == switchedOn.end() || !picks(group))
            continue;
        m_hasGroups = true;
        for (const QString &rule : group.rules(programs)) {
            entries << Entry{rule, setting->origin};
            m_groups << group.name;
        }
    }
    return entries;
}

bool StarterRules::has(const QString &rule) const
{
    return std::ranges::find(m_entries, rule, &Entry::text) != m_entries.end();
}

const Entry *StarterRules::matching(Subjects subjects)
{
    subjects.calls = withShorthands(subjects.calls);
    subjects.calls.removeIf([&](const QString &call) { return onlyLooks(call, subjects.longOptions); });
    subjects.compounds.clear();
    return m_rules.matching(subjects);
}

} // namespace cordon::guard
