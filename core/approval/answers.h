#pragma once

#include "core/approval/question.h"

namespace cordon {

/// Fails if the question does not offer this answer, or if its rules cannot be kept.
Result<> checkAnswer(const ApprovalRequest &question, const ApprovalAnswer &answer);

/// Fails if a person has edited the proposed rules into a danger, such as `*`. The question did not warn of that.
Result<> checkEditedRules(const Host &host, const ApprovalRequest &question, const ApprovalAnswer &answer);

/// Whether `answer`, given to `answered`, keeps something that decides `other` in the same way.
[[nodiscard]] bool settles(const ApprovalRequest &answered, const ApprovalAnswer &answer, const ApprovalRequest &other,
                           const QString &home);

} // namespace cordon
