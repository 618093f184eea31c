#pragma once

#include "core/guard/review.h"

namespace cordon::guard {

/// Stands for a blank inside an argument, so that 'git status' as one word is not the two words of a rule.
inline constexpr QChar innerBlank = QChar(0);

/// One way in which an allow rule may see a step.
struct Form {
    QString key;                ///< The arguments, joined by blanks.
    qsizetype spelled = 0;      ///< How much of the key a rule must give literally.
    qsizetype goalsSpelled = 0; ///< The same, for a rule of more than one word.
    bool forPermissionsOnly = false;
};

/// Everything that deny and ask rules are held against.
struct Subjects {
    QStringList calls;
    QStringList longOptions; ///< The whole arguments of the calls that start with two dashes.
    QStringList compounds;   ///< With a redirect or a pipe, for rules that have one.
    /// The literal start of each call that has computed parts. A rule that fits it might match once the command runs.
    QStringList openings;
    QList<std::pair<QString, QString>> globbed; ///< A program's name with wildcards, and its arguments.
};

/// One command, analysed apart from any rule.
struct Step {
    enum class Role {
        NeedsRule,
        Harmless,
        Silent, ///< Shown only if a deny or ask rule matches it: it is harmless, or another step answers for it.
    };

    qsizetype start = 0;
    qsizetype length = 0;
    QString text;
    Role role = Role::NeedsRule;
    Subjects subjects;
    QList<Form> forms;
    Message obstacle; ///< Why no allow rule can cover it.
    Message caveat;   ///< Why an allow rule must spell more of it out.
    QString narrowRule;
    /// The call without its wrappers, variables and leading options, as a rule that ends in ` **` sees it. Empty on the
    /// host, and for a step that such a rule must not cover.
    QString openKey;
    QString kind;       ///< The program and its subcommand, as a rule.
    QString kindOption; ///< The short option that follows them, if one does.
};

struct Analysis {
    QList<Step> steps;
    Message problem; ///< Why steps may be missing.
};

inline constexpr qsizetype maxCommandLength = 256 * 1024;

[[nodiscard]] Analysis analyse(const ReviewRequest &request);

} // namespace cordon::guard
