#include "app/center/approvals/kept_text.h"

#include "app/center/widgets/cells.h"
#include "core/approval/wording.h"
#include "core/base/paths.h"

#include <algorithm>

namespace cordon::center {

QString KeptText::of(const ApprovalRequest &question, const QStringList &allowRules, const QStringList &denyRules,
                     const QString &home)
{
    const auto shown = [&](const QString &path) { return excerpt(withTilde(path, home)); };
    const bool hasRules = !question.proposedRules.isEmpty();
    QStringList sentences;
    if (!question.offers(AnswerScope::Session)) {
        sentences << tr("This needs your approval each time.");
    } else if (question.offers(AnswerScope::Always)) {
        sentences << tr("“For the session”, “For the project” and “Always” allow the rules below, which you can edit.");
        if (std::ranges::any_of(allowRules, [](const QString &rule) { return rule.endsWith(" $"); }))
            sentences << tr("A final $ means that no further argument is allowed.");
        if (std::ranges::any_of(allowRules, [](const QString &rule) { return rule.endsWith(" **"); }))
            sentences << tr("A final ** allows any arguments and variables, in the sandbox.");
    } else if (hasRules && question.isUnderStarterRule) {
        sentences << tr("An answer for the session or the project allows “%1”.")
                         .arg(excerpt(question.proposedRules.join("”, “"), 400));
    } else if (hasRules) {
        sentences << tr("An answer for the session or the project holds only for what is named above.");
    } else {
        sentences << tr("An answer for the session or the project allows exactly this command, in this folder.");
    }
    if (question.offers(AnswerScope::Project) && question.offers(AnswerScope::Always))
        sentences << tr("The project is %1, with its worktrees.").arg(shown(question.project));
    if (question.offers(AnswerScope::Never)) {
        const Message denial = describeAnswer(question, AnswerScope::Never, denyRules);
        // A long list is cut sooner where the rules can also be read in the editor.
        sentences
            << tr("“Never” means: %1").arg(excerpt(denial.text(), question.offers(AnswerScope::Always) ? 160 : 400));
    }
    if (question.offers(AnswerScope::Always))
        sentences << tr("“Always” and “Never” are saved in %1.").arg(shown(question.rulesFile));
    else if (question.offers(AnswerScope::Never))
        sentences << tr("It is saved in %1.").arg(shown(question.rulesFile));
    return sentences.join(u' ');
}

} // namespace cordon::center
