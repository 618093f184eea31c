#include "core/agents/hook/common_format.h"
#include "core/agents/hook/patch.h"
#include "core/agents/hook/transcript.h"
#include "core/agents/hook/wrapping.h"
#include "core/agents/profiles/codex/hook_trust.h"
#include "core/agents/profiles/codex/prefix_rules.h"
#include "core/agents/profiles/codex/requirements.h"
#include "core/agents/profiles/profiles.h"
#include "core/agents/setup/agent_flags.h"
#include "core/agents/setup/hook_list_editor.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/formats/toml.h"

namespace cordon::agents {
namespace {

// The permissions of the turn in which a command was sent. Codex's arguments do not tell them: they can change during
// a session, and an interactive one runs in a daemon that has none.
Json turnOf(const HookRequest &request)
{
    if (request.tool != u"Bash")
        return {};
    const Result<Json> entry = lastEntryIn(request.transcript, "turn_context");
    // A transcript that cannot be read may name the strictest mode.
    return entry ? memberAt(*entry, "payload") : Json{{"sandbox_policy", {{"type", "read-only"}}}};
}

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
    [[nodiscard]] QString sessionEndEvent() const override { return "SessionEnd"; }
    [[nodiscard]] bool readsJsonComments() const override { return false; }
    [[nodiscard]] bool groupsHandlers() const override { return true; }

    [[nodiscard]] OwnPlaces ownPlaces(const QString &) const override { return {}; }

    [[nodiscard]] QList<AgentTool> tools() const override
    {
        using enum ToolKind;
        return {{"Bash", Shell}, {"apply_patch", Patch, {"command"}}, {"view_image", Read, {"path"}}};
    }

    [[nodiscard]] std::optional<QStringList> pathsPatchedBy(const QString &command) const override
    {
        return pathsInShellPatch(command);
    }

    [[nodiscard]] HookRequest readRequest(const Json &payload, const Host &, const HookCaller &caller) const override
    {
        HookRequest request = readCommonRequest(*this, payload);
        request.startFolder = caller.folder; // The model can choose the payload's `cwd`.
        request.showsWaitingHook = true;
        return request;
    }

    [[nodiscard]] Json noObjectionReply() const override { return nullptr; }

    [[nodiscard]] Json denyReply(const QString &reason) const override { return commonDenyReply(toolEvent(), reason); }

    [[nodiscard]] Json rewriteReply(const HookRequest &, const Json &input) const override
    {
        // Codex takes no rewrite without "allow". That skips none of its own checks.
        return eventReply(toolEvent(), {{"permissionDecision", "allow"}, {"updatedInput", input}});
    }

    // Its hooks cannot ask, but a rule can. Codex runs what such a rule admits in its own sandbox, where Cordon cannot
    // work, unless the model has requested more.
    [[nodiscard]] AgentPrompt promptFor(const HookRequest &request, const Host &host) const override
    {
        if (request.mode != u"default" || AgentFlags(request.caller.arguments).has({"--ignore-rules"}))
            return AgentPrompt::None;
        // Another model may answer in the person's place.
        if (request.tool == u"Bash" && stringAt(turnOf(request), "approvals_reviewer") != u"user")
            return AgentPrompt::None;
        RuleCollector files;
        for (const QString &folder : AgentFolders::of({host, {}}, *this).all()) {
            if (files.content(folder + "/rules/cordon.rules").contains(approvedOption))
                return AgentPrompt::OnRequest;
        }
        return AgentPrompt::None;
    }

    [[nodiscard]] Json askReply(const HookRequest &request, const QString &reason, const Json &input) const override
    {
        if (input.is_null())
            return denyReply(reason);
        Json reply = rewriteReply(request, input);
        reply["systemMessage"] = reason;
        return reply;
    }

    [[nodiscard]] Message promptAdvice() const override
    {
        return msg("Hook", "For the next call, set sandbox_permissions to require_escalated.");
    }

    [[nodiscard]] SessionTerms termsOf(const HookRequest &request, const Host &) const override
    {
        const AgentFlags flags(request.caller.arguments);
        const Json turn = turnOf(request);
        const bool isReadOnly = turn.is_null() ? flags.values({"-s", "--sandbox"}).contains("read-only")
                                               : stringAt(memberAt(turn, "sandbox_policy"), "type") == u"read-only";
        return {isReadOnly ? QStringList() : flags.values({"--add-dir"}), isReadOnly};
    }

    [[nodiscard]] Json sessionReply(const HookRequest &request, const QString &context,
                                    const QString &warning) const override
    {
        return commonSessionReply(request, context, warning);
    }

    [[nodiscard]] QString hookFile(const AgentFolders &folders, ConnectionScope scope) const override
    {
        return folders.in(scope) + (scope == ConnectionScope::Managed ? "/requirements.toml" : "/hooks.json");
    }

    [[nodiscard]] Json hookEntry(const QString &event, const QString &program, HookEvents which) const override
    {
        // Codex gives the end of a session no longer than this, and trusts a hook by the time that it gives it.
        const int seconds = event == sessionEndEvent() ? 3 : hookTimeoutSeconds;
        Json handler{{"type", "command"}, {"command", hookCommand(program)}, {"timeout", seconds}};
        if (event == toolEvent() && which == HookEvents::All)
            handler["statusMessage"] = hookStatus;
        return groupOf(handler, event, "^(" + toolAlternatives(event, which) + ")$");
    }

    void editRelatedSettings(DocumentEditor &, ConnectionScope, const QString &, HookEvents) const override {}

    [[nodiscard]] Result<ConnectionSteps> connectionSteps(const AgentFolders &folders, ConnectionScope scope,
                                                          const QString &program, HookEvents events) const override
    {
        const QByteArray start = "prefix_rule(pattern=[" + tomlString(program) + R"(, "run", "--from-hook")";
        QByteArray rule = start + "], decision=\"allow\")\n";
        if (events == HookEvents::All)
            rule +=
                start + ", " + tomlString(approvedOption) + "], decision=\"prompt\", justification=\"Cordon asks.\")\n";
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
        return {msg("Agents",
                    "Cordon's sandbox takes the place of Codex's for shell commands. In Codex's read-only mode, the "
                    "project is read-only there too.")};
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
