#include "core/agents/hook/agent_folder_access.h"
#include "core/agents/hook/common_format.h"
#include "core/agents/hook/wrapping.h"
#include "core/agents/profiles/claude/permissions.h"
#include "core/agents/profiles/claude/shell_habits.h"
#include "core/agents/profiles/claude/worktree_guard.h"
#include "core/agents/profiles/profiles.h"
#include "core/agents/setup/agent_files.h"
#include "core/agents/setup/agent_flags.h"
#include "core/agents/setup/hook_list_editor.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/editing/import.h"
#include "core/formats/document_editor.h"

namespace cordon::agents {
namespace {

Json claudeInput(const HookRequest &request, Json input)
{
    // Cordon asks about that itself.
    input.erase("dangerouslyDisableSandbox");
    // Without one, the notices of a background task show the wrapped command.
    if (stringAt(input, "description").isEmpty())
        input["description"] = stringAt(*request.input, "command").section(u'\n', 0, 0).left(200);
    return input;
}

class ClaudeProfile final : public HookListProfile {
public:
    [[nodiscard]] QString name() const override { return "claude"; }
    [[nodiscard]] QString title() const override { return "Claude Code"; }
    [[nodiscard]] QStringList programNames() const override { return {"claude"}; }

    [[nodiscard]] QString homeFolder() const override { return ".claude"; }
    [[nodiscard]] QString movedFolder() const override { return "CLAUDE_CONFIG_DIR"; }
    [[nodiscard]] QString projectFolder() const override { return ".claude"; }
    [[nodiscard]] QString managedFolder() const override
    {
        return onMacOs ? "Library/Application Support/ClaudeCode" : "etc/claude-code";
    }

    [[nodiscard]] QString toolEvent() const override { return "PreToolUse"; }
    [[nodiscard]] QString afterToolEvent() const override { return "PostToolUse"; }
    [[nodiscard]] QString sessionEvent() const override { return "SessionStart"; }
    [[nodiscard]] QString sessionEndEvent() const override { return "SessionEnd"; }
    [[nodiscard]] QString subagentEvent() const override { return "SubagentStart"; }
    [[nodiscard]] bool inspectsQuotedText() const override { return true; }
    [[nodiscard]] bool readsJsonComments() const override { return false; }
    [[nodiscard]] bool groupsHandlers() const override { return true; }

    [[nodiscard]] OwnPlaces ownPlaces(const QString &workspace) const override
    {
        return {.writable = {"plans", "projects/PROJECT/memory", "agent-memory"},
                .readable = {"projects/PROJECT", "CLAUDE.md", "rules", "commands", "agents", "output-styles", "skills",
                             "plugins/cache", "plugins/marketplaces", "image-cache", "uploads", "teams", "workflows"},
                .scratch = {"jobs/*/tmp"},
                .inWorkspace = {".claude/agent-memory", ".claude/agent-memory-local", ".claude/plans"},
                .projectName = dashed(workspace)};
    }

    [[nodiscard]] QList<AgentTool> tools() const override
    {
        using enum ToolKind;
        constexpr auto occasional = AgentTool::Presence::Occasional;
        return {{"Bash", Shell},
                {"Monitor", Shell},
                {"PowerShell", OtherShell},
                {"Read", Read, {"file_path"}},
                {"NotebookRead", Read, {"notebook_path"}},
                {"LSP", Read, {"filePath"}},
                {"LS", List, {"path"}},
                {"Glob", List, {"path"}, "pattern"},
                {"Grep", Search, {"path"}},
                {"Edit", Write, {"file_path"}},
                {"MultiEdit", Write, {"file_path"}},
                {"Write", Write, {"file_path"}},
                {"NotebookEdit", Write, {"notebook_path"}},
                {"Artifact", Read, {"file_path", "file_paths"}, {}, occasional},
                {"Projects", Read, {"local_path"}, {}, occasional},
                {"SendUserFile", Read, {"files", "file_path"}, {}, occasional},
                {"Workflow", Read, {"scriptPath"}, {}, occasional}};
    }

    [[nodiscard]] std::optional<AgentTool> toolFor(const HookRequest &request) const override
    {
        // A Monitor that only listens to a WebSocket runs no command.
        if (request.tool == u"Monitor" && !request.input->contains("command") && request.input->contains("ws"))
            return std::nullopt;
        return AgentProfile::toolFor(request);
    }

    [[nodiscard]] HookRequest readRequest(const Json &payload, const Host &host,
                                          const HookCaller &caller) const override
    {
        HookRequest request = readCommonRequest(*this, payload);
        request.startFolder =
            absoluteOr(host.environment.value("CLAUDE_PROJECT_DIR"), absoluteOr(request.currentFolder, caller.folder));
        const bool staysInProject = host.environment.value("CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR", "0") != u"0";
        const bool isInBackground = request.tool == u"Monitor" || boolAt(*request.input, "run_in_background");
        request.shellFolder = staysInProject || payload.contains("agent_id") ? ShellFolder::Apart
                              : isInBackground                               ? ShellFolder::Borrowed
                                                                             : ShellFolder::Kept;
        request.showsWaitingHook = true;
        return request;
    }

    [[nodiscard]] Json noObjectionReply() const override { return nullptr; }

    [[nodiscard]] Json denyReply(const QString &reason) const override { return commonDenyReply(toolEvent(), reason); }

    // There is no "allow", which would hold for the original too if the rewrite were lost. A rule admits the wrapper.
    [[nodiscard]] Json rewriteReply(const HookRequest &request, const Json &input) const override
    {
        return eventReply(toolEvent(), {{"updatedInput", claudeInput(request, input)}});
    }

    // It prompts for a hook even in the modes that skip its own questions, and denies where it cannot.
    [[nodiscard]] AgentPrompt promptFor(const HookRequest &request, const Host &) const override
    {
        const AgentFlags flags(request.caller.arguments);
        const bool isHeadless = flags.has({"-p", "--print"}) && !flags.has({"--permission-prompt-tool"});
        static const QStringList prompting{"default", "acceptEdits", "plan", "auto", "bypassPermissions"};
        return !isHeadless && prompting.contains(request.mode) ? AgentPrompt::ForAllTools : AgentPrompt::None;
    }

    [[nodiscard]] Json askReply(const HookRequest &request, const QString &reason, const Json &input) const override
    {
        Json fields{{"permissionDecision", "ask"}, {"permissionDecisionReason", reason}};
        if (!input.is_null())
            fields["updatedInput"] = claudeInput(request, input);
        return eventReply(toolEvent(), fields);
    }

    [[nodiscard]] Result<QList<SettingsEdit>> ownAllowances(const Host &host) const override
    {
        const QString file = userFolder(host) + "/settings.json";
        Result<SettingsImport> plan = pathExists(file) ? planImport(host, file) : SettingsImport();
        if (!plan)
            return plan.error();
        static const QStringList allowing = {"permissions.allow", "sandbox.filesystem.allowWrite",
                                             "sandbox.network.allowedDomains"};
        plan->edits.removeIf([](const SettingsEdit &edit) { return !allowing.contains(edit.key); });
        return plan->edits;
    }

    [[nodiscard]] Json sessionReply(const HookRequest &request, const QString &context,
                                    const QString &warning) const override
    {
        return commonSessionReply(request, context, warning);
    }

    [[nodiscard]] QString hookFile(const AgentFolders &folders, ConnectionScope scope) const override
    {
        return folders.in(scope) +
               (scope == ConnectionScope::Managed ? "/managed-settings.d/cordon.json" : "/settings.json");
    }

    [[nodiscard]] Json hookEntry(const QString &event, const QString &program, HookEvents which) const override
    {
        Json handler{{"type", "command"}, {"command", hookCommand(program)}, {"timeout", hookTimeoutSeconds}};
        if (event == toolEvent() && which == HookEvents::All)
            handler["statusMessage"] = hookStatus;
        return groupOf(handler, event, toolAlternatives(event, which));
    }

    void editRelatedSettings(DocumentEditor &editor, ConnectionScope, const QString &program,
                             HookEvents which) const override
    {
        if (which == HookEvents::Essential)
            return;
        const qsizetype count = program.isEmpty() ? 0 : 1;
        const QString wrapper = runPrefix(program) + " *";
        keepOwnEntries(editor, "permissions", "allow", QStringList(count, "Bash(" + wrapper + u')'));
        // Inside Claude Code's own sandbox, which any project can switch on, Cordon could reach neither its records
        // nor the person who answers.
        keepOwnEntries(editor, "sandbox", "excludedCommands", QStringList(count, wrapper));
    }

    [[nodiscard]] Result<ConnectionSteps> connectionSteps(const AgentFolders &folders, ConnectionScope scope,
                                                          const QString &program, HookEvents events) const override
    {
        return allSteps({hookListStep(*this, folders, scope, program, events)});
    }

    [[nodiscard]] Result<QList<AgentSettingsFile>> settingsFiles(const AgentFolders &folders) const override
    {
        using enum AgentSettingsFile::Owner;
        const Result<QStringList> managed = claudeManagedFiles(folders);
        if (!managed)
            return managed.error();
        QList<AgentSettingsFile> files = settingsNamed(folders, "settings.json");
        files.removeIf([](const AgentSettingsFile &file) { return file.owner == Administrator; });
        if (!folders.project.isEmpty())
            files << AgentSettingsFile{folders.project + "/settings.local.json", Project};
        for (const QString &file : *managed)
            files << AgentSettingsFile{file, Administrator};
        // Its copy of the policy that an organisation sets on Anthropic's server.
        return files << AgentSettingsFile{folders.user + "/remote-settings.json", Administrator};
    }

    [[nodiscard]] QList<HookSwitch> hookSwitches() const override
    {
        return {
            {"disableAllHooks", HookSwitch::When::True},
            {"allowManagedHooksOnly", HookSwitch::When::True, HookSwitch::Reach::OnlyManagedHooks},
            {"strictPluginOnlyCustomization", HookSwitch::When::TrueOrListsHooks, HookSwitch::Reach::OnlyManagedHooks}};
    }

    [[nodiscard]] ConversationLogs conversationLogs() const override
    {
        return {"projects/*/*.jsonl", {R"("name":"Bash","input":)"}};
    }

    void collectOwnRules(RuleCollector &collector, const AgentFolders &folders) const override
    {
        collectClaudeManagedRules(collector, folders);
    }

    void collectSessionRules(RuleCollector &collector, const HookRequest &request) const override
    {
        collectClaudeFlagRules(collector, request);
    }

    [[nodiscard]] Result<std::optional<Objection>> objectionTo(const OwnCase &call) const override
    {
        const std::optional<Objection> ofWorktree = objectionOfWorktree(call);
        return ofWorktree && (ofWorktree->denies || call.request.mode != u"dontAsk") ? ofWorktree
                                                                                     : objectionOfClaudeMode(call);
    }

    [[nodiscard]] SessionTerms termsOf(const HookRequest &request, const Host &) const override
    {
        return {AgentFlags(request.caller.arguments).words({"--add-dir"})};
    }

    [[nodiscard]] ShellHabits habitsFor(const Host &host, const QString &session, const QString &command) const override
    {
        return claudeShellHabits(host, userFolder(host), session, command);
    }
};

} // namespace

const AgentProfile &claude()
{
    static const ClaudeProfile profile;
    return profile;
}

} // namespace cordon::agents
