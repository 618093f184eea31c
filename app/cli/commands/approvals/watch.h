#pragma once

#include "core/base/host.h"

namespace cordon::cli {

/// Serves the approval queue on the controlling terminal until Ctrl-C or Ctrl-D, and returns the exit status.
int watchApprovals(const Host &host);

} // namespace cordon::cli
