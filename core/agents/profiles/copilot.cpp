#include "core/agents/hook/common_format.h"
#include "core/agents/hook/transcript.h"
#include "core/agents/profiles/profiles.h"
#include "core/agents/setup/agent_flags.h"
#include "core/agents/setup/hook_list.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <algorithm>

namespace cordon::agents {
namespace {

constexpr QLatin1String permissionEvent("permissionRequest");

// Under the events' capitalised names, Copilot CLI calls its tools as Claude Code does, but keeps its own arguments.
QList<AgentTool> copilotCliTools()
{
    using enum ToolKind;
    return {{"Bash", Shell},
            {"powershell", OtherShell},
            {"Read", Read, {"path"}},
            {"Glob", List, {"paths", "path"}, "pattern"},
            {"Grep", Search, {"paths", "path"}},
            {"rg", Search, {"paths", "path"}},
            {"Edit", Write, {"path"}},
            {"Write", Write, {"path"}},
            {"str_replace_editor", Write, {"path"}}};
}

QList<AgentTool> vsCodeTools()
{
    using enum ToolKind;
    return {{"run_in_terminal", Shell},
            {"create_and_run_task", OtherShell},
            {"read_file", Read, {"filePath"}},
            {"view_image", Read, {"filePath"}},
            {"list_dir", List, {"path"}},
            {"file_search", List, {}, "query"},
            {"grep_search", Search, {}, "includePattern"},
            {"create_file", Write, {"filePath"}},
            {"create_directory", Write, {"dirPath"}},
            {"replace_string_in_file", Write, {"filePath"}},
            {"multi_replace_string_in_file", Write, {"replacements.filePath"}},
            {"insert_edit_into_file", Write, {"filePath"}},
            {"edit_notebook_file", Write, {"filePath"}},
            {"apply_patch", Patch, {"input", "patch"}}};
}

bool isVsCodeTool(const QString &name)
{
    return std::ranges::any_of(vsCodeTools(), [&](const AgentTool &tool) { return tool.name == name; });
}

QString firstStringAt(const Json &payload, std::initializer_list<const char *> keys)
{
    for (const char *key : keys) {
        if (QString text = stringAt(payload, key); !text.isEmpty())
            return text;
    }
    return {};
}

Json copilotInput(const Json &payload)
{
    Json input = memberAt(payload, payload.contains("toolInput") ? "toolInput" : "tool_input");
    // Older releases send the arguments as a text, and a patch is nothing but one.
    if (input.is_string())
        input = parseJson(input.get<QString>().toUtf8()).valueOr({{"input", input}});
    if (stringAt(payload, "tool_name") == u"grep_search" && input.is_object())
        input["pattern"] = stringAt(input, "query");
    return input;
}

// Copilot CLI holds the addresses in a command against these.
void addDeniedUrls(RuleCollector &collector, const QString &source, const QStringList &urls)
{
    for (const QString &url : urls) {
        const QString place = url.section("://", -1);
        collector.add({source, url, true, {u'*' + place.mid(place.startsWith(u"*.") ? 1 : 0) + u'*'}, true});
    }
}

/// GitHub Copilot CLI, and the agent in VS Code, which reads the same folder of hooks.
class CopilotProfile final : public HookListProfile {
public:
    [[nodiscard]] QString name() const override { return "copilot"; }
    [[nodiscard]] QString title() const override { return "GitHub Copilot"; }
    [[nodiscard]] QStringList programNames() const override { return {"copilot"}; }

    [[nodiscard]] QString homeFolder() const override { return ".copilot"; }
    [[nodiscard]] QString movedFolder() const override { return "COPILOT_HOME"; }
    [[nodiscard]] QString projectFolder() const override { return ".github/copilot"; }
    [[nodiscard]] QString managedFolder() const override { return "etc/github-copilot"; }

    [[nodiscard]] QString toolEvent() const override { return "PreToolUse"; }
    [[nodiscard]] QString afterToolEvent() const override { return "PostToolUse"; }
    [[nodiscard]] QString sessionEvent() const override { return "SessionStart"; }
    [[nodiscard]] QString subagentEvent() const override { return "SubagentStart"; }
    [[nodiscard]] QString sessionEndEvent() const override { return "SessionEnd"; }
    [[nodiscard]] bool readsJsonComments() const override { return false; }
    [[nodiscard]] bool groupsHandlers() const override { return false; }

    [[nodiscard]] OwnPlaces ownPlaces(const QString &) const override
    {
        return {.writable = {"session-state/PROJECT"},
                .readable = {"copilot-instructions.md", "instructions", "agents", "skills", "installed-plugins"},
                .scratch = {"session-state/PROJECT/files"}};
    }

    [[nodiscard]] QList<AgentTool> tools() const override { return copilotCliTools() + vsCodeTools(); }

    [[nodiscard]] std::optional<AgentTool> toolFor(const HookRequest &request) const override
    {
        // The name `Edit` also stands for the tools that some models get in its place.
        if (request.tool == u"Edit" && !request.input->contains("path"))
            return vsCodeTools().last();
        std::optional<AgentTool> tool = AgentProfile::toolFor(request);
        if (tool && tool->kind == ToolKind::Write && stringAt(*request.input, "command") == u"view")
            tool->kind = ToolKind::Read;
        return tool;
    }

    // VS Code also runs the hooks in Claude Code's settings.
    [[nodiscard]] bool claimsPayload(const Json &payload, const AgentProfile &registered) const override
    {
        return &registered == &claude() &&
               (payload.contains("hookEventName") || isVsCodeTool(stringAt(payload, "tool_name")));
    }

    [[nodiscard]] HookRequest readRequest(const Json &payload, const Host &host,
                                          const HookCaller &caller) const override
    {
        HookRequest request = readCommonRequest(*this, payload);
        request.input = std::make_shared<const Json>(copilotInput(payload));
        request.eventName = firstStringAt(payload, {"hook_event_name", "hookEventName", "hookName"});
        if (request.eventName.isEmpty() && payload.contains("agentName"))
            request.eventName = subagentEvent();
        request.event = eventNamed(*this, request.eventName);
        request.startsNewShell = request.event == HookRequest::Event::SessionStart;
        if (request.eventName == permissionEvent || caller.checksOnly) {
            const bool isShell = request.tool == u"Bash" || stringAt(payload, "toolName") == u"bash";
            request.event = isShell ? HookRequest::Event::ShellCheck : HookRequest::Event::Unconcerned;
        }
        // A subagent has an id of its own, and shares its parent's servers and answers.
        request.session = firstStringAt(payload, {"sessionId", "parent_agent_id", "session_id"});
        request.startFolder =
            absoluteOr(host.environment.value("COPILOT_PROJECT_DIR"), absoluteOr(request.currentFolder, caller.folder));
        request.transcript = userFolder(host) + "/session-state/" + request.session + "/events.jsonl";
        request.showsWaitingHook = host.environment.contains("COPILOT_CLI") && request.tool != u"run_in_terminal";
        if (request.tool == u"run_in_terminal") {
            const bool isInBackground =
                boolAt(*request.input, "isBackground") || stringAt(*request.input, "mode") == u"async";
            request.shellFolder = isInBackground ? ShellFolder::Apart : ShellFolder::Kept;
        }
        return request;
    }

    [[nodiscard]] Json noObjectionReply() const override { return nullptr; }

    [[nodiscard]] Json denyReply(const QString &reason) const override { return commonDenyReply(toolEvent(), reason); }

    // There is no "allow", which would hold for the original too if the rewrite were lost.
    [[nodiscard]] Json rewriteReply(const HookRequest &, const Json &input) const override
    {
        return eventReply(toolEvent(), {{"updatedInput", input}});
    }

    // Copilot CLI shows the hook a command again when it is about to ask, and only a wrapped one is let through.
    [[nodiscard]] Json checkReply(const HookRequest &request, const QString &denial) const override
    {
        if (request.eventName != permissionEvent)
            return AgentProfile::checkReply(request, denial);
        return denial.isEmpty() ? Json{{"behavior", "allow"}} : Json();
    }

    // It prompts for a hook even under --yolo, and denies where it cannot. What VS Code does is not known.
    [[nodiscard]] AgentPrompt promptFor(const HookRequest &request, const Host &host) const override
    {
        const bool mayAsk = request.showsWaitingHook && !host.environment.contains("COPILOT_ASSISTED_APPROVAL") &&
                            !AgentFlags(request.caller.arguments).has({"-p", "--prompt", "--assisted-approval"});
        return mayAsk ? AgentPrompt::ForAllTools : AgentPrompt::None;
    }

    // It drops a rewrite that comes with "ask", and runs the original. So the first handler only rewrites, and the
    // second asks. A command that then gets as far as a permission request has not been asked about.
    [[nodiscard]] Json askReply(const HookRequest &request, const QString &reason, const Json &input) const override
    {
        if (!input.is_null())
            return rewriteReply(request, input);
        if (request.eventName == permissionEvent)
            return {{"behavior", "deny"}, {"message", reason}};
        return eventReply(toolEvent(), {{"permissionDecision", "ask"}, {"permissionDecisionReason", reason}});
    }

    [[nodiscard]] Json progressLine(const HookRequest &request, const QString &text) const override
    {
        return request.showsWaitingHook ? Json{{"type", "progress"}, {"message", text}} : Json();
    }

    // Copilot CLI reads the context at the top, and VS Code below the event.
    [[nodiscard]] Json sessionReply(const HookRequest &request, const QString &context,
                                    const QString &warning) const override
    {
        Json reply = commonSessionReply(request, context, warning);
        reply["additionalContext"] = context;
        return reply;
    }

    [[nodiscard]] QString hookFile(const AgentFolders &folders, ConnectionScope scope) const override
    {
        return folders.in(scope) + (scope == ConnectionScope::Managed ? "/policy.d" : "/hooks") + "/cordon.json";
    }

    // VS Code ignores matchers, so there is none. It and Copilot CLI have their own names for the other two fields.
    [[nodiscard]] Json hookEntry(const QString &, const QString &program, HookEvents) const override
    {
        return {{"type", "command"},
                {"command", hookCommand(program)},
                {"bash", hookCommand(program)},
                {"timeout", hookTimeoutSeconds},
                {"timeoutSec", hookTimeoutSeconds}};
    }

    void editRelatedSettings(DocumentEditor &, ConnectionScope, const QString &, HookEvents) const override {}

    [[nodiscard]] Result<ConnectionSteps> connectionSteps(const AgentFolders &folders, ConnectionScope scope,
                                                          const QString &program, HookEvents) const override
    {
        Json hooks;
        for (const QString &event : events() + QStringList{"PermissionRequest"})
            hooks[event.toStdString()].push_back(hookEntry(event, program, HookEvents::All));
        Json &handlers = hooks[toolEvent().toStdString()];
        Json second = handlers.front();
        second["bash"] = second["command"] = hookCommand(program, "--check");
        handlers.push_back(second);
        const QByteArray content = dumpJson({{"version", 1}, {"hooks", hooks}}, 2) + '\n';
        return allSteps({ownHookFileStep(*this, hookFile(folders, scope), program.isEmpty() ? QByteArray() : content)});
    }

    [[nodiscard]] Result<QList<AgentSettingsFile>> settingsFiles(const AgentFolders &folders) const override
    {
        using enum AgentSettingsFile::Owner;
        QList<AgentSettingsFile> files = settingsNamed(folders, "settings.json");
        files << AgentSettingsFile{folders.user + "/config.json", User};
        if (folders.project.isEmpty())
            return files;
        files << AgentSettingsFile{folders.project + "/settings.local.json", Project};
        for (const char *name : {"/.claude/settings.json", "/.claude/settings.local.json"})
            files << AgentSettingsFile{parentOf(parentOf(folders.project)) + name, Project, true};
        return files;
    }

    [[nodiscard]] ConversationLogs conversationLogs() const override
    {
        return {"session-state/*/events.jsonl", {R"("toolName":"bash","arguments":)"}};
    }

    [[nodiscard]] QList<HookSwitch> hookSwitches() const override
    {
        return {{"disableAllHooks", HookSwitch::When::True}};
    }

    [[nodiscard]] QString enclosingSandboxIn(const Json &settings) const override
    {
        return boolAt(memberAt(settings, "sandbox"), "enabled") ? "sandbox.enabled" : "";
    }

    void collectOwnRules(RuleCollector &collector, const AgentFolders &folders) const override
    {
        for (const AgentSettingsFile &file : settingsFiles(folders).valueOr({}))
            addDeniedUrls(collector, file.path, stringsAt(collector.configuration(file.path), "deniedUrls"));
    }

    void collectSessionRules(RuleCollector &collector, const HookRequest &request) const override
    {
        const AgentFlags flags(request.caller.arguments);
        const QString flag = "--deny-tool";
        const QStringList rules = flags.toolRules({flag});
        collector.addCalls(flag, rules, "shell", true);
        for (const QString &rule : rules) {
            if (rule == u"shell" || rule == u"shell()")
                collector.add({flag, rule, true, {"*"}, true});
            else if (rule.startsWith(u"url(") && rule.endsWith(u')'))
                addDeniedUrls(collector, flag, {rule.sliced(4).chopped(1)});
        }
        addDeniedUrls(collector, "--deny-url", flags.toolRules({"--deny-url"}));
    }

    [[nodiscard]] SessionTerms termsOf(const HookRequest &request, const Host &) const override
    {
        const AgentFlags flags(request.caller.arguments);
        const Result<Json> change =
            lastEntryIn(request.tool == u"Bash" ? request.transcript : QString(), "session.mode_changed");
        if (!change) // It may be planning.
            return {.isReadOnly = true};
        // It writes its record a moment late, so at the very start only its arguments tell the mode.
        const bool isPlanning = change->is_null() ? flags.has({"--plan"}) || flags.values({"--mode"}).contains("plan")
                                                  : stringAt(memberAt(*change, "data"), "newMode") == u"plan";
        if (request.tool == u"Bash" && isPlanning)
            return {.isReadOnly = true};
        return {flags.values({"--add-dir"})};
    }
};

} // namespace

const AgentProfile &copilot()
{
    static const CopilotProfile profile;
    return profile;
}

} // namespace cordon::agents
