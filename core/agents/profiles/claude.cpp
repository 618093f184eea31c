#include "core/agents/hook/agent_folder_access.h"
#include "core/agents/hook/common_format.h"
#include "core/agents/hook/wrapping.h"
#include "core/agents/profiles/profiles.h"
#include "core/agents/setup/agent_files.h"
#include "core/agents/setup/claude_flags.h"
#include "core/agents/setup/hook_list_editor.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/editing/import.h"
#include "core/formats/document_editor.h"

namespace cordon::agents {
namespace {

Result<QStringList> claudeManagedFiles(const AgentFolders &folders)
{
    Result<QStringList> files = filesEndingIn(folders.managed + "/managed-settings.d", ".json");
    if (files)
        *files << folders.managed + "/managed-settings.json";
    return files;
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
    [[nodiscard]] bool keepsShellFolder() const override { return true; }
    [[nodiscard]] bool readsJsonComments() const override { return false; }
    [[nodiscard]] bool groupsHandlers() const override { return true; }

    [[nodiscard]] OwnPlaces ownPlaces(const QString &workspace) const override
    {
        return {.writable = {"plans", "projects/PROJECT/memory"},
                .readable = {"projects/PROJECT", "CLAUDE.md", "rules", "commands", "agents", "output-styles", "skills",
                             "plugins/cache", "plugins/marketplaces"},
                .projectName = dashed(workspace)};
    }

    [[nodiscard]] QList<AgentTool> tools() const override
    {
        using enum ToolKind;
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
                {"NotebookEdit", Write, {"notebook_path"}}};
    }

    [[nodiscard]] std::optional<AgentTool> toolFor(const HookRequest &request) const override
    {
        // A Monitor that only listens to a WebSocket runs no command.
        if (request.tool == u"Monitor" && !request.input->contains("command") && request.input->contains("ws"))
            return std::nullopt;
        return AgentProfile::toolFor(request);
    }

    [[nodiscard]] HookRequest readRequest(const Json &payload, const Host &host,
                                          const QString &processFolder) const override
    {
        HookRequest request = readCommonRequest(*this, payload);
        request.startFolder =
            absoluteOr(host.environment.value("CLAUDE_PROJECT_DIR"), absoluteOr(request.currentFolder, processFolder));
        return request;
    }

    [[nodiscard]] Json noObjectionReply() const override { return nullptr; }

    [[nodiscard]] Json denyReply(const QString &reason) const override { return commonDenyReply(toolEvent(), reason); }

    [[nodiscard]] Json rewriteReply(const HookRequest &request, const Json &input) const override
    {
        Json fields{{"updatedInput", input}};
        // "allow" skips Claude Code's own question. While it plans, it must keep holding commands back.
        if (!request.isPlanning)
            fields["permissionDecision"] = "allow";
        return eventReply(toolEvent(), fields);
    }

    [[nodiscard]] Json askReply(const QString &reason, const Json &input) const override
    {
        return eventReply(
            toolEvent(),
            {{"updatedInput", input}, {"permissionDecision", "ask"}, {"permissionDecisionReason", reason}});
    }

    [[nodiscard]] Result<GuardSettings> commandLineRules(const QStringList &arguments,
                                                         const QString &folder) const override
    {
        return rulesInClaudeFlags(arguments, folder);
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

    [[nodiscard]] Json sessionReply(const QString &context, const QString &warning) const override
    {
        return commonSessionReply(sessionEvent(), context, warning);
    }

    [[nodiscard]] QString hookFile(const AgentFolders &folders, ConnectionScope scope) const override
    {
        return folders.in(scope) +
               (scope == ConnectionScope::Managed ? "/managed-settings.d/cordon.json" : "/settings.json");
    }

    [[nodiscard]] Json hookEntry(const QString &event, const QString &program) const override
    {
        return groupOf({{"type", "command"}, {"command", hookCommand(program)}, {"timeout", hookTimeoutSeconds}}, event,
                       toolAlternatives(event));
    }

    // Inside Claude Code's own sandbox, Cordon could reach neither its records nor the person who answers.
    void editRelatedSettings(DocumentEditor &editor, ConnectionScope, const QString &program) const override
    {
        const QString path = "sandbox.excludedCommands";
        const Json sandbox = memberAt(editor.root().toJson(), "sandbox");
        const QString wanted = runPrefix(program) + " *";
        const Json &listed = memberAt(sandbox, "excludedCommands");
        const bool isNeeded =
            !program.isEmpty() && boolAt(sandbox, "enabled") && (listed.is_null() || listed.is_array());
        const auto isStale = [&](const JsonNode &item) {
            return item.text.endsWith(" run --from-hook *") && (program.isEmpty() || item.text != wanted);
        };
        editor.removeItems(path, isStale);
        if (isNeeded && !stringsAt(sandbox, "excludedCommands").contains(wanted))
            editor.append(path, Json::array({wanted}));
        if (listed.is_array() && !listed.empty())
            removeIfEmpty(editor, path);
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

    // The rules of the user and the project are among Cordon's own layers of settings already.
    void collectOwnRules(RuleCollector &collector, const AgentFolders &folders) const override
    {
        const Result<QStringList> managed = claudeManagedFiles(folders);
        if (!managed)
            return collector.fail(managed.error());
        for (const QString &file : *managed)
            collector.addPermissions(file, "Bash");
    }
};

} // namespace

const AgentProfile &claude()
{
    static const ClaudeProfile profile;
    return profile;
}

} // namespace cordon::agents
