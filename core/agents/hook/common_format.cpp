#include "core/agents/hook/common_format.h"

#include "core/base/json.h"

namespace cordon::agents {

HookRequest::Event eventNamed(const AgentProfile &agent, const QString &name)
{
    using enum HookRequest::Event;
    if (name.isEmpty())
        return ToolCall;
    for (const auto &[known, event] : {std::pair{agent.toolEvent(), ToolCall},
                                       {agent.afterToolEvent(), ToolDone},
                                       {agent.sessionEvent(), SessionStart},
                                       {agent.subagentEvent(), SubagentStart},
                                       {agent.sessionEndEvent(), SessionEnd}}) {
        if (name.compare(known, Qt::CaseInsensitive) == 0)
            return event;
    }
    return Unknown;
}

HookRequest readCommonRequest(const AgentProfile &agent, const Json &payload)
{
    HookRequest request{.eventName = stringAt(payload, "hook_event_name"),
                        .tool = stringAt(payload, "tool_name"),
                        .input = std::make_shared<const Json>(memberAt(payload, "tool_input")),
                        .callId = stringAt(payload, "tool_use_id"),
                        .session = stringAt(payload, "session_id"),
                        .currentFolder = stringAt(payload, "cwd"),
                        .transcript = stringAt(payload, "transcript_path"),
                        .mode = stringAt(payload, "permission_mode"),
                        .leavesSandbox = boolAt(memberAt(payload, "tool_input"), "dangerouslyDisableSandbox")};
    request.event = eventNamed(agent, request.eventName);
    request.startsNewShell =
        request.event == HookRequest::Event::SessionStart && stringAt(payload, "source") != u"compact";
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

Json commonSessionReply(const HookRequest &request, const QString &context, const QString &warning)
{
    Json reply = eventReply(request.eventName, {{"additionalContext", context}});
    if (!warning.isEmpty())
        reply["systemMessage"] = warning;
    return reply;
}

QString absoluteOr(const QString &path, const QString &fallback)
{
    return path.startsWith(u'/') ? path : fallback;
}

} // namespace cordon::agents
