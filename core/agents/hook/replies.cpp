#include "core/agents/hook/replies.h"

#include "core/agents/tools.h"
#include "core/base/json.h"

namespace cordon::agents {
namespace {

Json specificTo(const QString &event, Json fields)
{
    fields["hookEventName"] = event;
    return {{"hookSpecificOutput", fields}};
}

} // namespace

Json Replies::noObjection() const
{
    // To a hook that fails closed, Cursor may take silence for a failure.
    return caller == Agent::Cursor ? Json{{"permission", "allow"}} : Json();
}

Json Replies::deny(const QString &reason) const
{
    if (caller == Agent::Cursor)
        return {{"permission", "deny"}, {"user_message", reason}, {"agent_message", reason}};
    if (caller == Agent::Gemini)
        return {{"decision", "deny"}, {"reason", reason}};
    return specificTo(toolEventOf(caller), {{"permissionDecision", "deny"}, {"permissionDecisionReason", reason}});
}

Json Replies::rewrite(const Json &input, bool skipsPrompt) const
{
    if (caller == Agent::Cursor)
        return {{"permission", "allow"}, {"updated_input", input}};
    if (caller == Agent::Gemini)
        return specificTo(toolEventOf(caller), {{"tool_input", input}});
    Json fields{{"updatedInput", input}};
    if (skipsPrompt || caller == Agent::Codex) // Without "allow", Codex runs the original.
        fields["permissionDecision"] = "allow";
    return specificTo(toolEventOf(caller), fields);
}

Json Replies::brief(const QString &context, const QString &warning) const
{
    if (caller == Agent::Cursor)
        return {{"additional_context", context}};
    Json reply = specificTo(sessionEventOf(caller), {{"additionalContext", context}});
    if (!warning.isEmpty())
        reply["systemMessage"] = warning;
    return reply;
}

} // namespace cordon::agents
