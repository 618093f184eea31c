#pragma once

#include "core/approval/question.h"
#include "core/run/run_plan.h"

namespace cordon {

class Session;

/// The last word on whether a command runs, as the audit log records it.
struct RunPermission {
    bool allowed = false;
    DecidedBy decidedBy = DecidedBy::Error;
    QString rule;
    QString source; ///< The rule's file.
    Message reason;
    bool tookTime = false; ///< A judge or a person was asked, so the disk may have changed since the plan.
};

/// The question that obtainPermission() would put to a person at once, if there is one.
[[nodiscard]] std::optional<ApprovalRequest> questionBeforeStart(const Context &context, const Session &session,
                                                                 const RunRequest &request, const RunPlan &plan);

/// Settles what the rules left open: by a grant, the judge, or a person. Waits in an event loop of its own.
[[nodiscard]] RunPermission obtainPermission(const Context &context, const Session &session, const RunRequest &request,
                                             const RunPlan &plan);

} // namespace cordon
