#pragma once

#include "core/guard/rules.h"
#include "core/settings/starter_groups.h"

#include <functional>

namespace cordon::guard {

/// The rules of some of the starter groups that are switched on. Only those for the steps' programs are read.
class StarterRules {
public:
    StarterRules(const Entries &switchedOn, const QList<Step> &steps,
                 const std::function<bool(const StarterGroup &)> &picks);
    Q_DISABLE_COPY_MOVE(StarterRules)
    ~StarterRules() = default;

    [[nodiscard]] bool hasGroups() const { return m_hasGroups; }
    [[nodiscard]] bool has(const QString &rule) const;
    [[nodiscard]] const Entry *covering(const QList<Form> &forms) { return m_rules.covering(forms); }
    /// As ask rules, which let a dry run and a call for help pass.
    [[nodiscard]] const Entry *matching(Subjects subjects);
    /// `rule` is what one of the functions above returned.
    [[nodiscard]] QString groupOf(const Entry &rule) const { return m_groups[&rule - m_entries.constData()]; }

private:
    Entries load(const Entries &switchedOn, const QList<Step> &steps,
                 const std::function<bool(const StarterGroup &)> &picks);

    bool m_hasGroups = false;
    QStringList m_groups; // One for each entry.
    const Entries m_entries;
    RuleSet m_rules;
};

} // namespace cordon::guard
