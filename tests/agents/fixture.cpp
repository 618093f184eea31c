#include "tests/agents/fixture.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace cordon::test {

AgentWorld::AgentWorld()
{
    initRepository();
    settings(R"({"guard": {"mode": "off", "denied_commands": ["rm"]}})");
    write("~/.ssh/id", canary);
}

Json AgentWorld::payload(const AgentProfile &agent, const QString &tool, const Json &input) const
{
    Json json{{"hook_event_name", agent.toolEvent()}, {"cwd", workspace}, {"tool_name", tool}, {"tool_input", input}};
    if (&agent == &agents::cursor())
        json.update({{"conversation_id", "s1"}, {"cursor_version", "2.4"}, {"workspace_roots", {workspace}}});
    else
        json.update({{"session_id", "s1"}, {"transcript_path", nullptr}, {"permission_mode", "default"}});
    if (&agent == &agents::opencode())
        json["rules"] = Json::array();
    return json;
}

Json AgentWorld::shellPayload(const AgentProfile &agent, const QString &command) const
{
    const QList<AgentTool> tools = agent.tools();
    const QString tool = std::ranges::find(tools, ToolKind::Shell, &AgentTool::kind)->name;
    return payload(agent, tool, {{"command", command}});
}

Finished AgentWorld::hook(const AgentProfile &agent, const Json &payload) const
{
    return cordon({"hook", agent.name()}, dumpJson(payload));
}

Json AgentWorld::replyUnder(const AgentProfile &agent, const QStringList &flags, const Json &payload) const
{
    const QString standIn =
        write("~/agent.py", "import os, subprocess\nsubprocess.run(os.environ['HOOK'], shell=True)\n");
    const QString command = "HOOK=" + shellQuote(builtProgram("cordon")) + " hook " + agent.name() + " || exit 2";
    const QByteArray lines = call("env", QStringList{command, "python3", standIn} + flags, dumpJson(payload)).out;
    return parseJson(lines.trimmed().split('\n').last()).valueOr(nullptr);
}

Finished AgentWorld::carryOut(const Json &reply) const
{
    return call("bash", {"-c", stringAt(rewrittenInput(reply), "command")});
}

QString AgentWorld::wrapped(const AgentProfile &agent, const QString &command) const
{
    return stringAt(rewrittenInput(hook(agent, shellPayload(agent, command)).json()), "command");
}

QString AgentWorld::denial(const AgentProfile &agent, const Json &payload) const
{
    const Finished answer = hook(agent, payload);
    const Json reply = answer.json();
    if (answer.status != 0)
        return "failed: " + answer.err;
    if (&agent == &agents::cursor())
        return stringAt(reply, "permission") == u"deny" ? stringAt(reply, "agent_message") : QString();
    if (&agent == &agents::gemini())
        return stringAt(reply, "decision") == u"deny" ? stringAt(reply, "reason") : QString();
    const Json &specific = memberAt(reply, "hookSpecificOutput");
    return stringAt(specific, "permissionDecision") == u"deny" ? stringAt(specific, "permissionDecisionReason")
                                                               : QString();
}

QString decisionIn(const Json &reply)
{
    const QString decision = stringAt(memberAt(reply, "hookSpecificOutput"), "permissionDecision") +
                             stringAt(reply, "decision") + stringAt(reply, "permission");
    if (!decision.isEmpty() && decision != u"allow")
        return decision;
    return rewrittenInput(reply).is_null() ? "none" : "wrap";
}

Json rewrittenInput(const Json &reply)
{
    const Json &specific = memberAt(reply, "hookSpecificOutput");
    if (specific.is_null())
        return memberAt(reply, "updated_input");
    return memberAt(specific, specific.contains("tool_input") ? "tool_input" : "updatedInput");
}

} // namespace cordon::test
