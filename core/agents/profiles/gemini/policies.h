#pragma once

#include "core/agents/profile.h"

namespace cordon::agents {

/// Holds each part of a command against the rules in Gemini CLI's `policies` folders and its `--policy` options. As
/// there, the matching rule of the highest rank decides. The list `tools.core` counts too.
[[nodiscard]] Result<std::optional<Objection>> objectionOfGeminiPolicies(const OwnCase &call);

} // namespace cordon::agents
