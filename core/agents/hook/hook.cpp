#include "core/agents/hook/hook.h"

#include "core/agents/hook/common_format.h"
#include "core/agents/hook/edit_gate.h"
#include "core/agents/hook/folder_gate.h"
#include "core/agents/hook/patch.h"
#include "core/agents/hook/path_gate.h"
#include "core/agents/hook/rule_gate.h"
#include "core/agents/hook/secret_gate.h"
#include "core/agents/hook/wrapping.h"
#include "core/agents/policy_text.h"
#include "core/audit/log.h"
#include "core/background/session_processes.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/changes/reserve.h"
#include "core/run/run_plan.h"
#include "core/sandbox/violation_record.h"
#include "core/session/session.h"
#include "core/session/workspace.h"
#include "core/workspace/context.h"
#include "core/workspace/first_start.h"

namespace cordon {
namespace {

constexpr qsizetype maxPathsInCall = 10'000;
constexpr qsizetype maxToolPathLength = 4096;
// One argument of a program holds 128 KiB on Linux, and the agent passes the wrapped text to its shell as one.
constexpr qsizetype maxWrappedBytes = 127LL * 1024;

Error missingField(const QString &name)
{
    return {msg("Hook", "The agent's request has no usable “%1”.").arg(name)};
}

// One agent may run the hooks that are registered for another.
const AgentProfile &senderOf(const Json &payload, const AgentProfile &registered)
{
    for (const AgentProfile *agent : allAgents()) {
        if (agent->claimsPayload(payload))
            return *agent;
    }
    return registered;
}

class Hook {
public:
    Hook(const Host &host, const Backend &backend, const HookCall &call, const Json &payload)
        : m_host(host), m_backend(backend), m_call(call), m_agent(senderOf(payload, call.agent)),
          m_request(m_agent.readRequest(payload, host, call.processFolder)), m_input(*m_request.input)
    {
    }

    [[nodiscard]] Result<Json> answer() const
    {
        switch (m_request.event) {
        case HookRequest::Event::ToolCall:
            return answerToolCall();
        case HookRequest::Event::ToolDone:
            return noteEdit();
        case HookRequest::Event::SessionStart:
            return brief();
        case HookRequest::Event::SessionEnd:
            return endRuns();
        case HookRequest::Event::ShellCheck:
            return admitIfWrapped(stringAt(m_input, "command"));
        case HookRequest::Event::Unknown:
            break;
        }
        return Error{msg("Hook", "Cordon's hook for %1 does not serve the event “%2”.")
                         .arg(m_agent.title())
                         .arg(m_request.eventName)};
    }

private:
    [[nodiscard]] Result<Json> answerToolCall() const
    {
        if (m_request.tool.isEmpty())
            return missingField("tool_name");
        const std::optional<AgentTool> tool = m_agent.toolFor(m_request);
        if (!tool)
            return m_agent.noObjectionReply();
        if (!m_input.is_object())
            return missingField("tool_input");
        const bool hasCommand = memberAt(m_input, "command").is_string();
        const QString command = stringAt(m_input, "command");
        switch (tool->kind) {
        case ToolKind::Shell:
            if (!hasCommand || command.contains(QChar(0)))
                return missingField("command");
            if (const std::optional<QStringList> paths = m_agent.pathsPatchedBy(command))
                return checkPaths({"apply_patch", ToolKind::Patch}, *paths);
            return wrap(command);
        case ToolKind::OtherShell:
            return m_agent.denyReply(msg("Hook", "Cordon reviews only bash commands. Use the Bash tool.").text());
        case ToolKind::Patch:
            return hasCommand ? checkPaths(*tool, agents::pathsInPatch(command)) : missingField("command");
        case ToolKind::Read:
        case ToolKind::List:
        case ToolKind::Search:
        case ToolKind::Write:
            break;
        }
        const Result<QStringList> paths = pathsOf(*tool);
        return paths ? checkPaths(*tool, *paths) : paths.error();
    }

    // An agent that exits waits only a moment for this hook, so it does not wait for the runs to obey.
    [[nodiscard]] Result<Json> endRuns() const
    {
        if (m_request.session.isEmpty())
            return missingField("session_id");
        Result<> whole;
        for (const RunInfo &run : listRunsOf(m_host, m_request.session)) {
            if (const Result<> asked = requestStop(m_host, run.id); !asked)
                whole = asked;
        }
        return whole ? Result<Json>(Json::object()) : whole.error();
    }

    [[nodiscard]] Result<Json> wrap(const QString &command) const
    {
        const Result<Session> session = openSession();
        if (!session)
            return session.error();
        const auto call = agents::unwrapCall({command, m_request.leavesSandbox, {}});
        if (!call)
            return refuse(*session, {ViolationKind::Policy, command, call.error().cause});
        const QString program = m_agent.programSpelling(m_host, session->workspace(), m_call.program);
        const QString wrapped = agents::wrapCall(*call, m_agent, session->id(), program);
        if (wrapped.toUtf8().size() > maxWrappedBytes)
            return m_agent.denyReply(msg("Hook", "The command is too long to run. Write it to a script first.").text());
        Json input = m_input;
        input["command"] = wrapped;

        // Once the command is wrapped, the rules on the agent's own command line no longer see it.
        const Result<Verdict> verdict = reviewUnderFlags(call->text);
        if (!verdict)
            return m_agent.askReply(msg("Hook", "Cordon cannot read the rules on the agent's command line. %1")
                                        .arg(verdict.error().message())
                                        .text(),
                                    input);
        if (verdict->decision == Decision::Allow)
            return m_agent.rewriteReply(m_request, input);
        const Message source =
            verdict->rule ? msg("Hook", "The agent was started with this rule, in %1.").arg(verdict->rule->origin.file)
                          : Message();
        if (verdict->decision == Decision::Deny)
            return refuse(*session, {ViolationKind::Policy, call->text, verdict->reason, source});
        return m_agent.askReply(QString(verdict->reason.text() + u' ' + source.text()).trimmed(), input);
    }

    [[nodiscard]] Result<Verdict> reviewUnderFlags(const QString &command) const
    {
        Settings settings;
        settings.guard.mode = GuardMode::Off;
        for (const QStringList &arguments : m_call.callerCommandLines) {
            const Result<GuardSettings> rules = m_agent.commandLineRules(arguments, m_request.startFolder);
            if (!rules)
                return rules.error();
            settings.guard.deniedCommands += rules->deniedCommands;
            settings.guard.askCommands += rules->askCommands;
        }
        if (settings.guard.deniedCommands.isEmpty() && settings.guard.askCommands.isEmpty())
            return Verdict{Decision::Allow};
        return review(settings, {command, m_request.startFolder, m_host.home});
    }

    // This event cannot rewrite a command, so it only confirms that the event for the tool call has done so.
    [[nodiscard]] Result<Json> admitIfWrapped(const QString &command) const
    {
        const Result<Session> session = openSession();
        if (!session)
            return session.error();
        const auto call = agents::unwrapCall({command, false, {}});
        if (call && agents::wrapCall(*call, m_agent, session->id(), m_call.program) == command)
            return m_agent.noObjectionReply();
        return m_agent.denyReply(msg("Hook", "This command was not sent through Cordon. Run “cordon connect %1”.")
                                     .arg(m_agent.name())
                                     .text());
    }

    [[nodiscard]] Result<QStringList> pathsOf(const AgentTool &tool) const
    {
        QStringList paths;
        for (const QString &key : tool.pathKeys) {
            const Json &value = memberAt(m_input, qPrintable(key));
            if (!value.is_null() && !value.is_string())
                return missingField(key);
            if (value.is_string())
                paths << value.get<QString>();
        }
        if (paths.isEmpty() && (tool.kind == ToolKind::List || tool.kind == ToolKind::Search))
            paths << ".";
        const QByteArray patternKey = tool.patternKey.toUtf8();
        if (patternKey.isEmpty())
            return paths;
        const QStringList patterns = memberAt(m_input, patternKey).is_array()
                                         ? stringsAt(m_input, patternKey)
                                         : QStringList{stringAt(m_input, patternKey)};
        const QString base = paths.first();
        paths.clear();
        for (const QString &pattern : patterns) {
            const QString fixed = agents::fixedPartOf(pattern);
            paths << (fixed.startsWith(u'~') ? fixed : joinPath(base, fixed));
        }
        paths.removeDuplicates();
        return paths;
    }

    [[nodiscard]] Result<Json> checkPaths(const AgentTool &tool, const QStringList &paths) const
    {
        const auto isUnusable = [](const QString &path) {
            return path.size() > maxToolPathLength || path.contains(QChar(0));
        };
        if (paths.isEmpty() || paths.size() > maxPathsInCall || std::ranges::any_of(paths, isUnusable))
            return Error{msg("Hook", "Cordon cannot tell which files this call of %1 would use.").arg(tool.name)};
        const Result<Session> session = openSession();
        if (!session)
            return session.error();
        const QString folder = agents::absoluteOr(m_request.currentFolder, session->workspace());
        QStringList ruleFolders{realPath(folder)};
        for (const QString &path : paths)
            ruleFolders << realPath(joinPath(folder, path));
        const Result<Context> context = loadContext(m_host, session->workspace(), {}, ruleFolders);
        Result<FilePolicy> files = context ? filePolicyFor(*context, m_backend) : context.error();
        if (files && !tool.writes() && context->settings.sandbox.enabled) {
            files = agents::withFoldersOpened({*context, *files, m_agent, folder, m_request.transcript}, m_backend,
                                              *session, m_request.tool, paths);
        }
        if (!files)
            return files.error();
        const agents::PathGate gate{*context, *files, m_agent, folder, m_request.transcript};
        for (const QString &path : paths) {
            if (const std::optional<Violation> refusal = gate.check(tool.kind, path))
                return refuse(*session, *refusal);
            if (const std::optional<Message> ambiguity = m_agent.ambiguityOf(m_request, path, gate.folder))
                return m_agent.denyReply(ambiguity->text());
        }
        if (const std::optional<Violation> refusal =
                agents::RuleGate(gate, *session, m_request.tool, tool.kind).check(paths))
            return refuse(*session, *refusal);
        const Result<std::optional<Violation>> ofSecrets = agents::checkSecrets(gate, tool.kind, paths, m_input);
        if (!ofSecrets)
            return ofSecrets.error();
        const std::optional<Violation> refusal =
            *ofSecrets || !tool.writes() ? *ofSecrets : agents::admitEdit(gate, *session, m_request, paths);
        return refusal ? refuse(*session, *refusal) : m_agent.noObjectionReply();
    }

    [[nodiscard]] Result<Json> noteEdit() const
    {
        const Result<Session> session = openSession();
        const Result<Context> context = session ? loadContext(m_host, session->workspace()) : session.error();
        if (!context)
            return context.error();
        const Result<> noted =
            recordEdit(m_host, context->settings.undo, agents::editCallOf(m_request, m_agent, *session));
        return noted ? Result<Json>(Json()) : noted.error();
    }

    [[nodiscard]] Json refuse(const Session &session, const Violation &refusal) const
    {
        const ViolationRecord record = recordOfTool(refusal, m_agent.name(), m_request.tool);
        QList<Message> lines = refusal.lines();
        if (const Result<> noted = AuditLog(m_host, session.id(), session.workspace()).append(record); !noted)
            lines << noted.error().message();
        QStringList texts;
        for (const Message &line : std::as_const(lines))
            texts << line.text();
        return m_agent.denyReply(texts.join(u' '));
    }

    [[nodiscard]] Json brief() const
    {
        const Result<Session> session = openSession();
        const Result<Context> context =
            session ? withUndoChecked(loadContext(m_host, session->workspace()), m_backend) : session.error();
        if (!context) {
            // Nothing is about to run, and in this form both the model and the person get to read it.
            const Message warning =
                msg("Hook", "Cordon will refuse this session's commands. %1").arg(context.error().message());
            return m_agent.sessionReply(warning.english(), warning.text());
        }
        const PolicyText policy = describePolicy(*context, m_backend, m_agent.name());
        return m_agent.sessionReply(policy.text, policy.obstacle ? policy.obstacle->text() : QString());
    }

    [[nodiscard]] Result<Session> openSession() const
    {
        const QString &folder = m_request.startFolder;
        const Result<QString> workspace = folder.startsWith(u'/')
                                              ? findWorkspace(m_host, folder)
                                              : Error{msg("Hook", "The agent has no project folder open.")};
        if (const Result<> outside = workspace ? checkStateIsOutside(m_host, *workspace) : Result<>(); !outside)
            return outside.error();
        std::ignore = keepRoomForRecords(m_host, YieldCopies::No);
        return Session::open(m_host, m_request.session, workspace);
    }

    const Host &m_host;
    const Backend &m_backend;
    const HookCall &m_call;
    const AgentProfile &m_agent;
    HookRequest m_request;
    const Json &m_input;
};

} // namespace

Result<QByteArray> answerHook(const Host &host, const Backend &backend, const HookCall &call)
{
    if (call.payload.size() > maxHookPayloadBytes)
        return Error{msg("Hook", "The agent's request is larger than %1 MiB.").arg(maxHookPayloadBytes >> 20)};
    const Result<Json> payload = parseJson(call.payload);
    if (!payload)
        return Error{msg("Hook", "Cordon cannot read the agent's request. %1").arg(payload.error().message())};
    const Result<Json> reply = Hook(host, backend, call, *payload).answer();
    if (!reply)
        return reply.error();
    return reply->is_null() ? QByteArray() : dumpJson(*reply) + '\n';
}

} // namespace cordon
