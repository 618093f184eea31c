#pragma once

#include "core/agents/hook/path_gate.h"
#include "core/changes/edits.h"

namespace cordon {

class Session;

namespace agents {

class ToolQuestions;

/// How the store knows this call of an edit tool, before it and after it.
[[nodiscard]] EditCall editCallOf(const HookRequest &request, const AgentProfile &agent, const Session &session);

/// Does for an agent's edit tool what the write gate does for a command: it asks about protected places, and saves the
/// files so that the edit can be undone. `written` has passed PathGate::check(). Returns why the edit may not go ahead.
[[nodiscard]] std::optional<Violation> admitEdit(const PathGate &gate, ToolQuestions &questions,
                                                 const HookRequest &request, const QStringList &written);

} // namespace agents
} // namespace cordon
