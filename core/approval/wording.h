#pragma once

#include "core/approval/question.h"

namespace cordon {

/// The effect, the question with its subject, and its risk, as far as it has them.
[[nodiscard]] Message summaryOf(const ApprovalRequest &question);
/// What an answer with these rules would do and keep, in one sentence.
[[nodiscard]] Message describeAnswer(const ApprovalRequest &question, AnswerScope scope, const QStringList &rules);
/// What the refused run tells its caller: who refused, their note, or how to approve next time.
[[nodiscard]] Message refusalMessage(const ApprovalRequest &question, const ApprovalAnswer &answer);

} // namespace cordon
