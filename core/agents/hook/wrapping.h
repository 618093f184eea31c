#pragma once

#include "core/agents/profile.h"

namespace cordon::agents {

/// A shell call as the model means it.
struct ShellCall {
    QString text;
    bool leaveSandbox = false;
    QString timeout; ///< In seconds; may be empty.
};

/// The text that the agent's shell runs in place of the call. `program` is spelled as it should appear.
[[nodiscard]] QString wrapCall(const ShellCall &call, const AgentProfile &agent, const QString &session,
                               const QString &program);

/// Takes off a `cordon run` that is the whole of the text, be it the hook's or the model's own. Fails if that has an
/// option which would choose the policy. Any other use of `cordon` stays in the text, and so runs in the sandbox.
[[nodiscard]] Result<ShellCall> unwrapCall(ShellCall call);

/// How every wrapped call starts. The agents' allow rules name this.
[[nodiscard]] QString runPrefix(const QString &program);

} // namespace cordon::agents
