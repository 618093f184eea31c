#include "core/agents/hook/common_format.h"

#include "core/base/json.h"

namespace cordon::agents {

HookRequest readCommonRequest(const AgentProfile &agent, const Json &payload)
{
    HookRequest request{.eventName = stringAt(payload, "hook_event_name"),
                        .tool = stringAt(payload, "tool_name"),
                        .input = std::make_shared<const Json>(memberAt(payload, "tool_input")),
                        .callId = stringAt(payload, "tool_use_id"),
                        .session = stringAt(payload, "session_id"),
                        .currentFolder = stringAt(payload, "cwd"),
                        .transcript = stringAt(payload, "transcript_path"),
                        .leavesSandbox = boolAt(memberAt(payload, "tool_input"), "dangerouslyDisableSandbox"),
                        .isPlanning = stringAt(payload, "permission_mode") == u"plan"};
    if (request.eventName.compare(agent.sessionEvent(), Qt::CaseInsensitive) == 0)
        request.event = HookRequest::Event::SessionStart;
    else if (request.eventName.compare(agent.afterToolEvent(), Qt::CaseInsensitive) == 0)
        request.event = HookRequest::Event::ToolDone;
    else if (request.eventName.isEmpty() || request.eventName.compare(agent.toolEvent(), Qt::CaseInsensitive) == 0)
        request.event = HookRequest::Event::ToolCall;
    else if (request.eventName.compare(agent.sessionEndEvent(), Qt::CaseInsensitive) == 0)
        request.event = HookRequest::Event::SessionEnd;
    return request;
}

Json eventReply(const QString &event, Json fields)
{
    fields["hookEventName"] = event;
    return {{"hookSpecificOutput", fields}};
}

Json commonDenyReply(const QString &event, const QString &reason)
{
    return eventReply(event, {{"permissionDecision", "deny"}, {"permissionDecisionReason", reason}});
}

Json commonSessionReply(const QString &event, const QString &context, const QString &warning)
{
    Json reply = eventReply(event, {{"additionalContext", context}});
    if (!warning.isEmpty())
        reply["systemMessage"] = warning;
    return reply;
}

QString absoluteOr(const QString &path, const QString &fallback)
{
    return path.startsWith(u'/') ? path : fallback;
}

} // namespace cordon::agents
