#pragma once

#include "core/agents/hook/hook_scope.h"

namespace cordon::agents {

/// What the agent itself would say against a command, which it no longer sees once that is wrapped. If its rules
/// cannot be read, that is a reason to ask.
[[nodiscard]] std::optional<Objection> ownObjection(const HookScope &scope, const QString &workspace,
                                                    const ReviewRequest &command);

} // namespace cordon::agents
