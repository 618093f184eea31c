#pragma once

#include <QLoggingCategory>

namespace cordon {

// QT_LOGGING_RULES='cordon.*=true' traces a run on standard error. No line may hold a command's text or a variable's
// value, since the trace is not redacted.
Q_DECLARE_LOGGING_CATEGORY(logRun)
Q_DECLARE_LOGGING_CATEGORY(logSettings)
Q_DECLARE_LOGGING_CATEGORY(logApproval)
Q_DECLARE_LOGGING_CATEGORY(logSandbox)
Q_DECLARE_LOGGING_CATEGORY(logNetwork)

} // namespace cordon
