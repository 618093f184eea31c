#include "core/base/logging.h"

namespace cordon {

Q_LOGGING_CATEGORY(logRun, "cordon.run", QtWarningMsg)
Q_LOGGING_CATEGORY(logSettings, "cordon.settings", QtWarningMsg)
Q_LOGGING_CATEGORY(logApproval, "cordon.approval", QtWarningMsg)
Q_LOGGING_CATEGORY(logSandbox, "cordon.sandbox", QtWarningMsg)
Q_LOGGING_CATEGORY(logNetwork, "cordon.network", QtWarningMsg)

} // namespace cordon
