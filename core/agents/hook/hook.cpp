#include "core/agents/hook/hook.h"

#include "core/agents/hook/patch.h"
#include "core/agents/hook/path_gate.h"
#include "core/agents/hook/replies.h"
#include "core/agents/hook/wrapping.h"
#include "core/agents/policy_text.h"
#include "core/audit/log.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/run/run_plan.h"
#include "core/session/session.h"
#include "core/session/workspace.h"
#include "core/workspace/context.h"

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

class Hook {
public:
    Hook(const Host &host, const Backend &backend, const HookCall &call, const Json &payload)
        : m_host(host), m_backend(backend), m_call(call), m_payload(payload), m_input(memberAt(payload, "tool_input")),
          // Cursor also runs the hooks in Claude Code's settings.
          m_agent(payload.contains("cursor_version") ? Agent::Cursor : call.agent), m_replies{m_agent}
    {
    }

    [[nodiscard]] Result<Json> answer() const
    {
        const QString event = stringAt(m_payload, "hook_event_name");
        if (event.compare(sessionEventOf(m_agent), Qt::CaseInsensitive) == 0)
            return brief();
        if (event == u"beforeShellExecution")
            return admitIfWrapped(stringAt(m_payload, "command"));
        if (!event.isEmpty() && event.compare(toolEventOf(m_agent), Qt::CaseInsensitive) != 0)
            return Error{
                msg("Hook", "Cordon's hook for %1 does not serve the event “%2”.").arg(titleOf(m_agent)).arg(event)};
        const QString name = stringAt(m_payload, "tool_name");
        if (name.isEmpty())
            return missingField("tool_name");
        for (const AgentTool &tool : toolsOf(m_agent)) {
            if (tool.name == name)
                return m_input.is_object() ? answerFor(tool) : missingField("tool_input");
        }
        return m_replies.noObjection();
    }

private:
    [[nodiscard]] Result<Json> answerFor(const AgentTool &tool) const
    {
        if (tool.kind == ToolKind::OtherShell)
            return m_replies.deny(msg("Hook", "Cordon reviews only bash commands. Use the Bash tool.").text());
        if (tool.kind != ToolKind::Shell && tool.kind != ToolKind::Patch) {
            const Result<QStringList> paths = pathsOf(tool);
            return paths ? checkPaths(tool, *paths) : paths.error();
        }
        if (tool.name == u"Monitor" && !m_input.contains("command") && m_input.contains("ws"))
            return m_replies.noObjection();
        const QString command = stringAt(m_input, "command");
        if (!memberAt(m_input, "command").is_string() || (tool.kind == ToolKind::Shell && command.contains(QChar(0))))
            return missingField("command");
        if (tool.kind == ToolKind::Patch)
            return checkPaths(tool, agents::pathsInPatch(command));
        if (const auto paths = m_agent == Agent::Codex ? agents::pathsInShellPatch(command) : std::nullopt)
            return checkPaths({"apply_patch", ToolKind::Patch}, *paths);
        return wrap(command);
    }

    [[nodiscard]] Result<Json> wrap(const QString &command) const
    {
        const Result<Session> session = openSession();
        if (!session)
            return session.error();
        const auto call = agents::unwrapCall({command, boolAt(m_input, "dangerouslyDisableSandbox"), {}});
        if (!call)
            return refuse(*session, {ViolationKind::Policy, command, call.error().cause});
        const QString program = agents::programSpelling(m_host, m_agent, session->workspace(), m_call.program);
        const QString wrapped = agents::wrapCall(*call, m_agent, session->id(), program);
        if (wrapped.toUtf8().size() > maxWrappedBytes)
            return m_replies.deny(msg("Hook", "The command is too long to run. Write it to a script first.").text());
        Json input = m_input;
        input["command"] = wrapped;
        // While it plans, Claude Code itself must keep holding commands back.
        return m_replies.rewrite(input, stringAt(m_payload, "permission_mode") != u"plan");
    }

    // This event of Cursor's cannot rewrite, so it can only confirm that preToolUse has.
    [[nodiscard]] Result<Json> admitIfWrapped(const QString &command) const
    {
        const Result<Session> session = openSession();
        if (!session)
            return session.error();
        const auto call = agents::unwrapCall({command, false, {}});
        if (call && agents::wrapCall(*call, m_agent, session->id(), m_call.program) == command)
            return m_replies.noObjection();
        return m_replies.deny(
            msg("Hook", "This command was not sent through Cordon. Run “cordon connect cursor”.").text());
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
        const Result<Context> context = session ? loadContext(m_host, session->workspace()) : session.error();
        const Result<FilePolicy> files = context ? filePolicyFor(*context, m_backend) : context.error();
        if (!files)
            return files.error();
        const agents::PathGate gate{*context, *files, m_agent,
                                    absoluteOr(stringAt(m_payload, "cwd"), session->workspace()),
                                    stringAt(m_payload, "transcript_path")};
        for (const QString &path : paths) {
            if (const std::optional<Violation> refusal = gate.check(tool.kind, path))
                return refuse(*session, *refusal);
            // Gemini CLI would search the workspace for a file whose path ends like this.
            if (tool.name == u"replace" && !path.startsWith(u'/') && !pathExists(joinPath(gate.folder, path)) &&
                !stringAt(m_input, "old_string").isEmpty())
                return m_replies.deny(msg("Hook", "There is no file %1. Give its whole path.").arg(path).text());
        }
        return m_replies.noObjection();
    }

    [[nodiscard]] Json refuse(const Session &session, const Violation &refusal) const
    {
        Json record = refusal.toJson();
        record["agent"] = nameOf(m_agent);
        record["tool"] = stringAt(m_payload, "tool_name");
        QList<Message> lines = refusal.lines();
        if (const Result<> noted = AuditLog(m_host, session.id(), session.workspace()).append("violation", record);
            !noted)
            lines << noted.error().message();
        QStringList texts;
        for (const Message &line : std::as_const(lines))
            texts << line.text();
        return m_replies.deny(texts.join(u' '));
    }

    [[nodiscard]] Json brief() const
    {
        const Result<Session> session = openSession();
        const Result<Context> context = session ? loadContext(m_host, session->workspace()) : session.error();
        if (!context) {
            // Nothing is about to run, and in this form both the model and the person get to read it.
            const Message warning =
                msg("Hook", "Cordon will refuse this session's commands. %1").arg(context.error().message());
            return m_replies.brief(warning.english(), warning.text());
        }
        const PolicyText policy = describePolicy(*context, m_backend, nameOf(m_agent));
        return m_replies.brief(policy.text, policy.obstacle ? policy.obstacle->text() : QString());
    }

    static QString absoluteOr(const QString &path, const QString &fallback)
    {
        return path.startsWith(u'/') ? path : fallback;
    }

    // Where the person started the agent. Never a folder that the model can choose, as Codex's `cwd` is.
    [[nodiscard]] QString projectFolder() const
    {
        const QString reported = absoluteOr(stringAt(m_payload, "cwd"), m_call.processFolder);
        switch (m_agent) {
        case Agent::Claude:
            return absoluteOr(m_host.environment.value("CLAUDE_PROJECT_DIR"), reported);
        case Agent::Cursor:
            return absoluteOr(stringsAt(m_payload, "workspace_roots").value(0),
                              m_host.environment.value("CURSOR_PROJECT_DIR"));
        case Agent::Gemini:
            return reported;
        case Agent::Codex:
            break;
        }
        return m_call.processFolder;
    }

    [[nodiscard]] Result<Session> openSession() const
    {
        const QString folder = projectFolder();
        const Result<QString> workspace = folder.startsWith(u'/')
                                              ? findWorkspace(m_host, folder)
                                              : Error{msg("Hook", "The agent has no project folder open.")};
        if (const Result<> outside = workspace ? checkStateIsOutside(m_host, *workspace) : Result<>(); !outside)
            return outside.error();
        const QString conversation = stringAt(m_payload, "conversation_id");
        return Session::open(m_host, conversation.isEmpty() ? stringAt(m_payload, "session_id") : conversation,
                             workspace);
    }

    const Host &m_host;
    const Backend &m_backend;
    const HookCall &m_call;
    const Json &m_payload;
    const Json &m_input;
    Agent m_agent;
    agents::Replies m_replies;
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
