#pragma once

#include "core/agents/hook/question_relay.h"
#include "core/agents/profile.h"

namespace cordon::agents {

/// A shell call as the model means it.
struct ShellCall {
    QString text;
    bool leaveSandbox = false;
    QString timeout; ///< In seconds; may be empty.
    QString parked;  ///< The id of the open questions that the model wants put to the person.
    // Only the hook decides these. What unwrapCall() finds for them serves to check a wrapped call.
    Ticket ticket;
    bool startsHere = false;
    bool tellsFolder = false;
};

/// Whether the text has a word such as `cd`.
[[nodiscard]] bool mayChangeFolder(QString text);

/// The text that the agent's shell runs in place of the call. `program` is spelled as it should appear.
[[nodiscard]] QString wrapCall(const ShellCall &call, const AgentProfile &agent, const QString &session,
                               const QString &program);

/// Takes off a `cordon run` that is the whole of the text, be it the hook's or the model's own. Fails if that has an
/// option which would choose the policy. Any other use of `cordon` stays in the text, and so runs in the sandbox.
[[nodiscard]] Result<ShellCall> unwrapCall(ShellCall call);

/// How every wrapped call starts. The agents' allow rules name this.
[[nodiscard]] QString runPrefix(const QString &program);
/// What follows the prefix in a call that must not start without a yes at the agent's prompt.
inline constexpr const char *approvedOption = "--approved";

} // namespace cordon::agents
