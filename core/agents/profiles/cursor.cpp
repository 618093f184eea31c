#include "core/agents/hook/agent_folder_access.h"
#include "core/agents/hook/common_format.h"
#include "core/agents/profiles/profiles.h"
#include "core/agents/setup/hook_list_editor.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/formats/document_editor.h"

namespace cordon::agents {
namespace {

// Cursor's rules put a colon between the program and its arguments.
QString translateCursorRule(QString rule)
{
    if (const qsizetype colon = rule.indexOf(u':'); colon > 0 && rule.sliced(colon) != u":*")
        rule[colon] = u' ';
    return rule;
}

class CursorProfile final : public HookListProfile {
public:
    [[nodiscard]] QString name() const override { return "cursor"; }
    [[nodiscard]] QString title() const override { return "Cursor"; }
    [[nodiscard]] QStringList programNames() const override { return {"cursor", "cursor-agent"}; }

    [[nodiscard]] QString homeFolder() const override { return ".cursor"; }
    [[nodiscard]] QString movedFolder() const override { return {}; }
    [[nodiscard]] QString projectFolder() const override { return ".cursor"; }
    [[nodiscard]] QString managedFolder() const override
    {
        return onMacOs ? "Library/Application Support/Cursor" : "etc/cursor";
    }

    [[nodiscard]] QString toolEvent() const override { return "preToolUse"; }
    [[nodiscard]] QString afterToolEvent() const override { return "postToolUse"; }
    [[nodiscard]] QString sessionEvent() const override { return "sessionStart"; }
    [[nodiscard]] QString sessionEndEvent() const override { return "sessionEnd"; }
    [[nodiscard]] bool readsJsonComments() const override { return false; }
    [[nodiscard]] bool groupsHandlers() const override { return false; }

    [[nodiscard]] OwnPlaces ownPlaces(const QString &workspace) const override
    {
        return {.writable = {"plans"},
                .readable = {"projects/PROJECT", "rules", "commands", "skills", "skills-cursor"},
                .projectName = dashed(workspace).mid(1)};
    }

    [[nodiscard]] QList<AgentTool> tools() const override
    {
        const QStringList paths{"file_path", "path", "target_file", "target_notebook", "target_directory"};
        using enum ToolKind;
        return {{"Shell", Shell, {"working_directory"}},
                {"Read", Read, paths},
                {"Grep", Search, paths},
                {"Write", Write, paths},
                {"Delete", Write, paths}};
    }

    // Cursor also runs the hooks in Claude Code's settings.
    [[nodiscard]] bool claimsPayload(const Json &payload, const AgentProfile &) const override
    {
        return payload.contains("cursor_version");
    }

    [[nodiscard]] HookRequest readRequest(const Json &payload, const Host &host, const HookCaller &) const override
    {
        HookRequest request = readCommonRequest(*this, payload);
        request.startFolder =
            absoluteOr(stringsAt(payload, "workspace_roots").value(0), host.environment.value("CURSOR_PROJECT_DIR"));
        if (const QString conversation = stringAt(payload, "conversation_id"); !conversation.isEmpty())
            request.session = conversation;
        request.shellFolder = ShellFolder::Kept;
        if (request.eventName == u"beforeShellExecution") {
            request.event = HookRequest::Event::ShellCheck;
            request.input = std::make_shared<const Json>(payload);
        }
        return request;
    }

    // Cursor may take silence for a failure, and the hook is registered to fail closed.
    [[nodiscard]] Json noObjectionReply() const override { return {{"permission", "allow"}}; }

    [[nodiscard]] Json denyReply(const QString &reason) const override
    {
        return {{"permission", "deny"}, {"user_message", reason}, {"agent_message", reason}};
    }

    [[nodiscard]] Json rewriteReply(const HookRequest &, const Json &input) const override
    {
        return {{"permission", "allow"}, {"updated_input", input}};
    }

    [[nodiscard]] Json sessionReply(const HookRequest &, const QString &context, const QString &) const override
    {
        return {{"additional_context", context}};
    }

    [[nodiscard]] QString hookFile(const AgentFolders &folders, ConnectionScope scope) const override
    {
        return folders.in(scope) + "/hooks.json";
    }

    [[nodiscard]] Json hookEntry(const QString &event, const QString &program, HookEvents which) const override
    {
        Json handler{{"command", hookCommand(program)}, {"timeout", hookTimeoutSeconds}};
        if (event == toolEvent())
            handler.update({{"matcher", toolAlternatives(event, which)}, {"failClosed", true}});
        if (event == afterToolEvent())
            handler["matcher"] = toolAlternatives(event, which);
        return handler;
    }

    void editRelatedSettings(DocumentEditor &editor, ConnectionScope, const QString &program, HookEvents) const override
    {
        if (!program.isEmpty() && !editor.root().toJson().contains("version"))
            editor.set("version", 1);
    }

    [[nodiscard]] Result<ConnectionSteps> connectionSteps(const AgentFolders &folders, ConnectionScope scope,
                                                          const QString &program, HookEvents events) const override
    {
        return allSteps({hookListStep(*this, folders, scope, program, events)});
    }

    // No setting is known that switches its hooks off.
    [[nodiscard]] Result<QList<AgentSettingsFile>> settingsFiles(const AgentFolders &) const override
    {
        return QList<AgentSettingsFile>();
    }

    [[nodiscard]] QList<HookSwitch> hookSwitches() const override { return {}; }

    [[nodiscard]] Result<QList<SettingsEdit>> ownAllowances(const Host &host) const override
    {
        RuleCollector collector;
        const QString file = userFolder(host) + "/cli-config.json";
        const Json lists = memberAt(collector.configuration(file), "permissions");
        collector.addCalls(file, stringsAt(lists, "allow"), "Shell", false, translateCursorRule);
        return editsAllowing(collector, {});
    }

    void collectOwnRules(RuleCollector &collector, const AgentFolders &folders) const override
    {
        for (const QString &folder : folders.all())
            collector.addPermissions(folder + (folder == folders.user ? "/cli-config.json" : "/cli.json"), "Shell",
                                     translateCursorRule);
    }
};

} // namespace

const AgentProfile &cursor()
{
    static const CursorProfile profile;
    return profile;
}

} // namespace cordon::agents
