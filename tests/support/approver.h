#pragma once

#include "core/approval/queue.h"
#include "tests/support/world.h"

namespace cordon::test {

/// Gives every question of a World the same answer, while the test waits for its programs.
class Approver {
public:
    Approver(const World &world, AnswerScope answer, AnswerScope deniedFor = AnswerScope::Once);

    QList<ApprovalRequest> asked;

private:
    ApprovalQueue m_queue;
};

} // namespace cordon::test
