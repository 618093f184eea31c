#include "core/guard/starter_rules.h"

#include <algorithm>

namespace cordon::guard {
namespace {

bool onlyLooks(const QString &call)
{
    // npm keeps --dry-run for itself, and runs the script all the same.
    if (call.startsWith("npm run ") && !call.contains(" -- "))
        return false;
    static const QStringList options = {"--help", "--dry-run", "--dryrun", "--dry-run=client", "--dry-run=server"};
    return call.contains(" --") &&
           std::ranges::any_of(call.split(u' '), [](const QString &word) { return options.contains(word); });
}

/// Unset if a wildcard hides one, or if there are so many that picking rules by them would save nothing.
std::optional<QStringList> programsIn(const QList<Step> &steps)
{
    constexpr qsizetype maxPrograms = 32;
    QStringList programs;
    for (const Step &step : steps) {
        for (const QString &call : step.subjects.calls)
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
    subjects.calls.removeIf(onlyLooks);
    subjects.compounds.clear();
    return m_rules.matching(subjects);
}

} // namespace cordon::guard
