#pragma once

#include "core/guard/steps.h"

#include <vector>

namespace cordon::guard {

/// One list of rules. A rule is compiled only once its first letters fit, so a long list costs little.
class RuleSet {
public:
    /// The entries must outlive the set.
    explicit RuleSet(const Entries &entries);

    /// As allow rules.
    [[nodiscard]] const Entry *covering(const QList<Form> &forms);
    /// As allow rules, among those that end in ` **`. `key` is a step's `openKey`.
    [[nodiscard]] const Entry *coveringOpenly(const QString &key);
    /// As deny or ask rules.
    [[nodiscard]] const Entry *matching(const Subjects &subjects);
    /// A deny or ask rule that the computed parts of a command could turn out to match.
    [[nodiscard]] const Entry *possiblyMatching(const Subjects &subjects);

private:
    struct Pattern {
        QStringList globs; ///< Alternatives.
        QString head;      ///< What comes before the first wildcard.
        bool hasOperator = false;
    };

    struct Rule {
        const Entry *entry;
        QStringView lead; ///< Whatever matches starts with this.
        std::optional<Pattern> forAllowing;
        std::optional<Pattern> forRefusing;

        const Pattern &pattern(bool refusing);
        bool matches(const QString &text, bool refusing);
        bool matchesGlobbed(const std::pair<QString, QString> &call);
    };

    std::vector<Rule> m_rules;
};

/// Ends a rule that covers its program in the sandbox whatever arguments, variables and wrappers it has.
inline constexpr QLatin1String openEnding(" **");

/// An argument as it is written in a rule that is to match it literally.
[[nodiscard]] QString ruleWord(const QString &argument);

} // namespace cordon::guard
