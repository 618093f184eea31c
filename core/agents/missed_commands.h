#pragma once

#include "core/agents/profile.h"

namespace cordon {

/// Compares the agent's own record of its conversations with the audit log, which notices what no settings file shows:
/// a flag that skips hooks, a session from before connecting, or a release that ignores the hook's answer. Only the
/// calls since `hookFile` was last changed count. Empty if nothing is amiss.
[[nodiscard]] Message missedCommandsOf(const Host &host, const AgentProfile &agent, const QString &hookFile);

} // namespace cordon
