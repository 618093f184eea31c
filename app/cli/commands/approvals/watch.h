#pragma once

#include "core/base/host.h"

class QEventLoop;

namespace cordon {
class ApprovalQueue;
}

namespace cordon::cli {

/// Serves the approval queue on the controlling terminal until Ctrl-C or Ctrl-D, and returns the exit status.
int watchApprovals(const Host &host);
/// Serves it in lines of JSON on the standard streams until the input ends, and returns the exit status.
int watchApprovalsAsJson(const Host &host);

/// Takes the queue or stands by for it, and runs the loop. Returns the exit status.
int serveQueue(ApprovalQueue &queue, QEventLoop &loop);

} // namespace cordon::cli
