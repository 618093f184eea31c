#include "core/approval/wording.h"

#include "core/settings/config_command.h"

namespace cordon {
namespace {

// The sentence supplies the outer quotation marks.
QString quotedList(const QStringList &rules)
{
    return rules.join("”, “");
}

Message followedBy(const Message &first, const Message &second)
{
    return second.isEmpty() ? first : Message("Approval", "%1 %2").arg(first).arg(second);
}

Message howToApprove(const ApprovalRequest &question)
{
    if (!question.offers(AnswerScope::Always))
        return msg("Approval", "To approve it, open Cordon’s window or run “cordon approvals watch” and try again.");
    const AnswerLists *lists = question.traits().lists;
    const QString key = lists->allowingItem(question.proposedRules.value(0)).key;
    QStringList items;
    for (const QString &rule : question.proposedRules)
        items << lists->allowingItem(rule).text;
    return msg("Approval",
               "To approve it, open Cordon’s window or run “cordon approvals watch” and try again. To allow it for good, a person can run: %1")
        .arg(configCommandFor(key, items));
}

} // namespace

Message summaryOf(const ApprovalRequest &question)
{
    const Message asked = followedBy(question.traits().sentence(question), question.traits().risk(question));
    return question.effect.isEmpty() ? asked : followedBy(question.effect, asked);
}

Message describeAnswer(const ApprovalRequest &question, AnswerScope scope, const QStringList &rules)
{
    switch (scope) {
    case AnswerScope::Deny:
        return msg("Approval", "Deny.");
    case AnswerScope::Once:
        return msg("Approval", "Allow once.");
    case AnswerScope::Session:
        return rules.isEmpty() ? msg("Approval", "Allow exactly this command for the session.")
                               : msg("Approval", "Allow “%1” for the session.").arg(quotedList(rules));
    case AnswerScope::Project:
        return rules.isEmpty()
                   ? msg("Approval", "Allow exactly this command, in this folder, from now on.")
                   : msg("Approval", "Allow “%1” for the project %2.").arg(quotedList(rules)).arg(question.project);
    case AnswerScope::Always:
        return msg("Approval", "Always allow “%1”.").arg(quotedList(rules));
    case AnswerScope::Never:
        return question.traits().lists ? question.traits().lists->denial->arg(quotedList(rules)) : Message();
    }
    return {};
}

Message refusalMessage(const ApprovalRequest &question, const ApprovalAnswer &answer)
{
    const Message how =
        question.effect.isEmpty() ? howToApprove(question) : followedBy(question.effect, howToApprove(question));
    if (answer.decidedBy == DecidedBy::Timeout) {
        return plural("Approval", "Refused: no approval came within %n second(s). %1")
            .count(question.timeoutSeconds)
            .arg(how);
    }
    if (answer.decidedBy == DecidedBy::Nobody && !answer.problem.isEmpty()) {
        return msg("Approval", "Refused: this needs approval, and nobody could be asked (%1). %2")
            .arg(answer.problem)
            .arg(how);
    }
    if (answer.decidedBy == DecidedBy::Nobody)
        return msg("Approval", "Refused: this needs approval, and there is nobody to ask. %1").arg(how);

    Message refusal = question.traits().refusal(question);
    if (answer.scope == AnswerScope::Never)
        refusal = followedBy(refusal, msg("Approval", "They deny “%1” from now on.").arg(quotedList(answer.rules)));
    if (isKept(answer.deniedFor)) {
        refusal = followedBy(refusal, answer.deniedFor == AnswerScope::Session
                                          ? msg("Approval", "That holds for the rest of this session.")
                                          : msg("Approval", "That holds for this project from now on."));
    }
    return answer.note.isEmpty() ? refusal : followedBy(refusal, msg("Approval", "Their note: %1").arg(answer.note));
}

} // namespace cordon
