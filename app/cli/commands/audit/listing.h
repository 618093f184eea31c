#pragma once

#include "app/cli/command.h"
#include "core/audit/export.h"

namespace cordon::cli {

/// `cordon audit list`.
int listAudit(const Invocation &invocation, const AuditSnapshot &snapshot, const AuditFilter &filter);

/// Says what was left out, and returns the exit status.
int reportOmissions(const AuditOmissions &omissions);

} // namespace cordon::cli
