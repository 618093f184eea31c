#include "core/agents/hook/hook.h"

#include "core/agents/hook/file_hook.h"
#include "core/agents/hook/folder_note.h"
#include "core/agents/hook/shell_hook.h"
#include "core/agents/policy_text.h"
#include "core/background/session_processes.h"
#include "core/base/json.h"
#include "core/workspace/context.h"
#include "core/workspace/first_start.h"

namespace cordon {
namespace {

using agents::HookScope;
using agents::missingField;

// One agent may run the hooks that are registered for another.
const AgentProfile &senderOf(const Json &payload, const AgentProfile &registered)
{
    for (const AgentProfile *agent : allAgents()) {
        if (agent->claimsPayload(payload, registered))
            return *agent;
    }
    return registered;
}

Result<Json> answerToolCall(const HookScope &scope)
{
    if (scope.request.tool.isEmpty())
        return missingField("tool_name");
    const std::optional<AgentTool> tool = scope.agent.toolFor(scope.request);
    if (!tool)
        return scope.agent.noObjectionReply();
    if (!scope.input().is_object())
        return missingField("tool_input");
    switch (tool->kind) {
    case ToolKind::Shell:
        break;
    case ToolKind::OtherShell:
        return scope.agent.denyReply(msg("Hook", "Cordon reviews only bash commands. Use the tool for those.").text());
    case ToolKind::Patch:
    case ToolKind::Read:
    case ToolKind::List:
    case ToolKind::Search:
    case ToolKind::Write:
        return agents::answerFileTool(scope, *tool);
    }
    const QString command = stringAt(scope.input(), "command");
    if (!memberAt(scope.input(), "command").is_string() || command.contains(QChar(0)))
        return missingField("command");
    if (const std::optional<QStringList> paths = scope.agent.pathsPatchedBy(command))
        return agents::answerForPaths(scope, {"apply_patch", ToolKind::Patch}, *paths);
    return agents::answerShellCall(scope, *tool, command);
}

// An agent that exits waits only a moment for this hook, so it does not wait for the runs to obey.
Result<Json> endRuns(const HookScope &scope)
{
    if (scope.request.session.isEmpty())
        return missingField("session_id");
    Result<> whole;
    for (const RunInfo &run : listRunsOf(scope.host, scope.request.session)) {
        if (const Result<> asked = requestStop(scope.host, run.id); !asked)
            whole = asked;
    }
    return whole ? Result<Json>(Json::object()) : whole.error();
}

// The doctor says more. This only has the person look there.
Message adviceToReconnect(const HookScope &scope)
{
    const AgentProfile &agent = scope.agent;
    const AgentFolders folders = AgentFolders::of({scope.host, scope.call.program}, agent);
    for (const ConnectionScope where : {ConnectionScope::Managed, ConnectionScope::User}) {
        const QString program = agent.registeredProgram(agent.hookFile(folders, where)).valueOr({});
        if (program.isEmpty())
            continue;
        const Result<ConnectionSteps> steps = agent.connectionSteps(folders, where, program, HookEvents::All);
        if (!steps || std::ranges::all_of(*steps, &ConnectionStep::isDone))
            break;
        return msg("Hook", "Cordon's entries in the settings of %1 are out of date. Run “%2”.")
            .arg(agent.title())
            .arg("cordon connect " + agent.name() + (where == ConnectionScope::Managed ? " --managed" : ""));
    }
    return {};
}

Json brief(const HookScope &scope)
{
    const Result<Session> session = scope.openSession();
    Result<Context> context =
        session ? withUndoChecked(loadContext(scope.host, session->workspace()), scope.backend) : session.error();
    if (!context) {
        // Nothing is about to run, and in this form both the model and the person get to read it.
        const Message warning =
            msg("Hook", "Cordon will refuse this session's commands. %1").arg(context.error().message());
        return scope.agent.sessionReply(scope.request, warning.english(), warning.text());
    }
    if (scope.request.startsNewShell)
        forgetLastFolder(*session);
    const SessionTerms terms = scope.terms();
    for (const QString &folder : terms.usableFolders(scope.host.home))
        context->settings.sandbox.filesystem.allowWrite << Entry{folder};
    terms.narrow(context->settings);
    const PolicyText policy = describePolicy(*context, scope.backend, scope.agent.name());
    const Message warning = policy.obstacle                ? policy.obstacle->message()
                            : scope.request.startsNewShell ? adviceToReconnect(scope)
                                                           : Message();
    return scope.agent.sessionReply(scope.request, policy.text, warning.text());
}

Result<Json> answerEvent(const HookScope &scope)
{
    switch (scope.request.event) {
    case HookRequest::Event::ToolCall:
        return answerToolCall(scope);
    case HookRequest::Event::ToolDone: {
        const Result<> noted = agents::noteToolDone(scope);
        return noted ? Result<Json>(Json()) : noted.error();
    }
    case HookRequest::Event::SessionStart:
    case HookRequest::Event::SubagentStart:
        return brief(scope);
    case HookRequest::Event::SessionEnd:
        return endRuns(scope);
    case HookRequest::Event::ShellCheck:
        return agents::answerShellCheck(scope, stringAt(scope.input(), "command"));
    case HookRequest::Event::Unconcerned:
        return scope.agent.noObjectionReply();
    case HookRequest::Event::Unknown:
        break;
    }
    return Error{msg("Hook", "Cordon's hook for %1 does not serve the event “%2”.")
                     .arg(scope.agent.title())
                     .arg(scope.request.eventName)};
}

} // namespace

Result<QByteArray> answerHook(const Host &host, const Backend &backend, const HookCall &call)
{
    if (call.payload.size() > maxHookPayloadBytes)
        return Error{msg("Hook", "The agent's request is larger than %1 MiB.").arg(maxHookPayloadBytes >> 20)};
    const Result<Json> payload = parseJson(call.payload);
    if (!payload)
        return Error{msg("Hook", "Cordon cannot read the agent's request. %1").arg(payload.error().message())};
    const AgentProfile &agent = senderOf(*payload, call.agent);
    HookRequest request = agent.readRequest(*payload, host, call.caller);
    request.payload = &*payload;
    request.caller = call.caller;
    const Result<Json> reply = answerEvent({host, backend, call, agent, request});
    if (!reply)
        return reply.error();
    return reply->is_null() ? QByteArray() : dumpJson(*reply) + '\n';
}

} // namespace cordon
