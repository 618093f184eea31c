#include "core/agents/hook/common_format.h"
#include "core/agents/hook/patch.h"
#include "core/agents/profiles/codex/hook_trust.h"
#include "core/agents/profiles/codex/prefix_rules.h"
#include "core/agents/profiles/codex/requirements.h"
#include "core/agents/profiles/profiles.h"
#include "core/agents/setup/hook_list_editor.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/formats/toml.h"

namespace cordon::agents {
namespace {

class CodexProfile final : public HookListProfile {
public:
    [[nodiscard]] QString name() const override { return "codex"; }
    [[nodiscard]] QString title() const override { return "Codex"; }
    [[nodiscard]] QStringList programNames() const override { return {"codex"}; }

    [[nodiscard]] QString homeFolder() const override { return ".codex"; }
    [[nodiscard]] QString movedFolder() const override { return "CODEX_HOME"; }
    [[nodiscard]] QString projectFolder() const override { return ".codex"; }
    [[nodiscard]] QString managedFolder() const override { return "etc/codex"; }

    [[nodiscard]] QString toolEvent() const override { return "PreToolUse"; }
    [[nodiscard]] QString afterToolEvent() const override { return "PostToolUse"; }
    [[nodiscard]] QString sessionEvent() const override { return "SessionStart"; }
    [[nodiscard]] QString sessionEndEvent() const override { return {}; }
    [[nodiscard]] bool keepsShellFolder() const override { return false; }
    [[nodiscard]] bool readsJsonComments() const override { return false; }
    [[nodiscard]] bool groupsHandlers() const override { return true; }

    [[nodiscard]] OwnPlaces ownPlaces(const QString &) const override { return {}; }

    [[nodiscard]] QList<AgentTool> tools() const override
    {
        using enum ToolKind;
        return {{"Bash", Shell}, {"apply_patch", Patch}, {"view_image", Read, {"path"}}};
    }

    [[nodiscard]] std::optional<QStringList> pathsPatchedBy(const QString &command) const override
    {
        return pathsInShellPatch(command);
    }

    [[nodiscard]] HookRequest readRequest(const Json &payload, const Host &,
                                          const QString &processFolder) const override
    {
        HookRequest request = readCommonRequest(*this, payload);
        request.startFolder = processFolder; // The model can choose the payload's `cwd`.
        return request;
    }

    [[nodiscard]] Json noObjectionReply() const override { return nullptr; }

    [[nodiscard]] Json denyReply(const QString &reason) const override { return commonDenyReply(toolEvent(), reason); }

    [[nodiscard]] Json rewriteReply(const HookRequest &, const Json &input) const override
    {
        // Without "allow", Codex runs the original command.
        return eventReply(toolEvent(), {{"permissionDecision", "allow"}, {"updatedInput", input}});
    }

    [[nodiscard]] Json sessionReply(const QString &context, const QString &warning) const override
    {
        return commonSessionReply(sessionEvent(), context, warning);
    }

    [[nodiscard]] QString hookFile(const AgentFolders &folders, ConnectionScope scope) const override
    {
        return folders.in(scope) + (scope == ConnectionScope::Managed ? "/requirements.toml" : "/hooks.json");
    }

    [[nodiscard]] Json hookEntry(const QString &event, const QString &program) const override
    {
        return groupOf({{"type", "command"}, {"command", hookCommand(program)}, {"timeout", hookTimeoutSeconds}}, event,
                       "^(" + toolAlternatives(event) + ")$");
    }

    void editRelatedSettings(DocumentEditor &, ConnectionScope, const QString &) const override {}

    [[nodiscard]] Result<ConnectionSteps> connectionSteps(const AgentFolders &folders, ConnectionScope scope,
                                                          const QString &program, HookEvents events) const override
    {
        const QByteArray rule =
            "prefix_rule(pattern=[" + tomlString(program) + ", \"run\", \"--from-hook\"], decision=\"allow\")\n";
        const Result<ConnectionStep> allow =
            allowRuleStep(folders.in(scope) + "/rules/cordon.rules", !program.isEmpty(), rule);
        if (scope == ConnectionScope::Managed)
            return allSteps({codexRequirementsStep(*this, hookFile(folders, scope), program, events), allow});
        const Result<ConnectionStep> hooks = hookListStep(*this, folders, scope, program, events);
        if (!hooks)
            return hooks.error();
        return allSteps({hooks, codexTrustStep(*this, folders.user + "/config.toml", hooks->change, program), allow});
    }

    [[nodiscard]] QList<Message> connectionNotes(ConnectionScope, bool changesFiles) const override
    {
        if (!changesFiles)
            return {};
        return {msg("Agents", "Cordon's sandbox takes the place of Codex's for shell commands, so Codex's "
                              "read-only mode no longer holds them back.")};
    }

    [[nodiscard]] Result<QList<AgentSettingsFile>> settingsFiles(const AgentFolders &folders) const override
    {
        QList<AgentSettingsFile> files = settingsNamed(folders, "config.toml");
        files << AgentSettingsFile{hookFile(folders, ConnectionScope::Managed),
                                   AgentSettingsFile::Owner::Administrator};
        return files;
    }

    [[nodiscard]] QList<HookSwitch> hookSwitches() const override
    {
        return {{"features.hooks", HookSwitch::When::False},
                {"features.codex_hooks", HookSwitch::When::False},
                {"allow_managed_hooks_only", HookSwitch::When::True, HookSwitch::Reach::OnlyManagedHooks}};
    }

    [[nodiscard]] Result<QList<SettingsEdit>> ownAllowances(const Host &host) const override
    {
        RuleCollector collector;
        for (const QString &file : collector.files(userFolder(host) + "/rules", ".rules"))
            collectAllowingPrefixRules(collector, file);
        const Json settings = collector.configuration(userFolder(host) + "/config.toml");
        return editsAllowing(collector, stringsAt(memberAt(settings, "sandbox_workspace_write"), "writable_roots"));
    }

    [[nodiscard]] ConversationLogs conversationLogs() const override
    {
        return {"sessions/*/*/*/*.jsonl",
                {R"("name":"exec_command","arguments":)", R"("name":"shell_command","arguments":)"}};
    }

    void collectOwnRules(RuleCollector &collector, const AgentFolders &folders) const override
    {
        for (const QString &folder : folders.all()) {
            for (const QString &file : collector.files(folder + "/rules", ".rules"))
                collectPrefixRules(collector, file);
        }
    }
};

} // namespace

const AgentProfile &codex()
{
    static const CodexProfile profile;
    return profile;
}

} // namespace cordon::agents
