#pragma once

#include "core/approval/question.h"

namespace cordon {

/// Takes part in every question of a run or a hook, for a caller that has another way to a person. Any thread may
/// call it.
class Deputy {
public:
    Deputy() = default;
    virtual ~Deputy() = default;
    Q_DISABLE_COPY_MOVE(Deputy)

    /// The answer, if it has been given already. Otherwise this may shorten the question's wait.
    [[nodiscard]] virtual std::optional<ApprovalAnswer> beforeAsking(ApprovalRequest &question) = 0;
    /// What counts when nobody was there, or nobody answered in time.
    [[nodiscard]] virtual ApprovalAnswer afterSilence(const ApprovalRequest &question,
                                                      const ApprovalAnswer &silence) = 0;
};

} // namespace cordon
