#pragma once

#include "core/agents/profile.h"

namespace cordon::agents {

/// The list of agents. Each name is a function in the file of that name, which returns the profile.
// clang-format off
#define CORDON_AGENTS(AGENT) \
    AGENT(claude) \
    AGENT(codex) \
    AGENT(gemini) \
    AGENT(cursor) \
    AGENT(copilot) \
    AGENT(opencode)
// clang-format on

#define CORDON_DECLARE_PROFILE(name) [[nodiscard]] const AgentProfile &name();
CORDON_AGENTS(CORDON_DECLARE_PROFILE)
#undef CORDON_DECLARE_PROFILE

} // namespace cordon::agents
