#pragma once

#include "core/agents/profile.h"

namespace cordon::agents {

// The parts of the hook protocol that several agents share, for their profiles to use.

/// A request that names no event is a call of a tool.
[[nodiscard]] HookRequest::Event eventNamed(const AgentProfile &agent, const QString &name);

/// Reads a payload with `hook_event_name`, `tool_name`, `tool_input`, `session_id` and `cwd`. The start folder is left
/// to the profile.
[[nodiscard]] HookRequest readCommonRequest(const AgentProfile &agent, const nlohmann::json &payload);

/// A reply with `fields` under `hookSpecificOutput`.
[[nodiscard]] nlohmann::json eventReply(const QString &event, nlohmann::json fields);
[[nodiscard]] nlohmann::json commonDenyReply(const QString &event, const QString &reason);
[[nodiscard]] nlohmann::json commonSessionReply(const HookRequest &request, const QString &context,
                                                const QString &warning);

[[nodiscard]] QString absoluteOr(const QString &path, const QString &fallback);

} // namespace cordon::agents
