#include "core/agents/hook/agent_folder_access.h"
#include "core/agents/hook/common_format.h"
#include "core/agents/hook/wrapping.h"
#include "core/agents/profiles/gemini/folder_trust.h"
#include "core/agents/profiles/gemini/policies.h"
#include "core/agents/profiles/profiles.h"
#include "core/agents/setup/agent_flags.h"
#include "core/agents/setup/hook_list_editor.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/formats/document_editor.h"
#include "core/formats/toml.h"
#include "core/sandbox/writable_folders.h"
#include "core/workspace/context.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>

namespace cordon::agents {
namespace {

// Gemini CLI refuses a command with a path that some earlier output has shown. So it gets the bare name, or where PATH
// does not safely lead to `program`, a path in a spelling that nothing prints.
QStringList geminiSpellings(const QString &program)
{
    return {"cordon", parentOf(program) + "/./" + fileNameOf(program)};
}

class GeminiProfile final : public HookListProfile {
public:
    [[nodiscard]] QString name() const override { return "gemini"; }
    [[nodiscard]] QString title() const override { return "Gemini CLI"; }
    [[nodiscard]] QStringList programNames() const override { return {"gemini"}; }

    [[nodiscard]] QString homeFolder() const override { return ".gemini"; }
    [[nodiscard]] QString movedFolder() const override { return "GEMINI_CLI_HOME/.gemini"; }
    [[nodiscard]] QString projectFolder() const override { return ".gemini"; }
    [[nodiscard]] QString managedFolder() const override
    {
        return onMacOs ? "Library/Application Support/GeminiCli" : "etc/gemini-cli";
    }

    [[nodiscard]] QString toolEvent() const override { return "BeforeTool"; }
    [[nodiscard]] QString afterToolEvent() const override { return "AfterTool"; }
    [[nodiscard]] QString sessionEvent() const override { return "SessionStart"; }
    [[nodiscard]] QString sessionEndEvent() const override { return "SessionEnd"; }
    [[nodiscard]] bool readsJsonComments() const override { return true; }
    [[nodiscard]] bool groupsHandlers() const override { return true; }

    [[nodiscard]] OwnPlaces ownPlaces(const QString &workspace) const override
    {
        return {.writable = {"tmp/PROJECT/plans", "tmp/PROJECT/*/plans", "tmp/PROJECT/memory"},
                .readable = {"tmp/PROJECT/tool-outputs", "GEMINI.md", "commands", "skills"},
                .projectName = dashed(workspace)};
    }

    [[nodiscard]] QList<AgentTool> tools() const override
    {
        using enum ToolKind;
        return {{"run_shell_command", Shell, {"dir_path"}}, {"read_file", Read, {"file_path", "absolute_path"}},
                {"list_directory", List, {"dir_path"}},     {"glob", List, {"dir_path"}, "pattern"},
                {"grep_search", Search, {"dir_path"}},      {"search_file_content", Search, {"dir_path"}},
                {"read_many_files", Search, {}, "include"}, {"write_file", Write, {"file_path"}},
                {"replace", Write, {"file_path"}}};
    }

    [[nodiscard]] HookRequest readRequest(const Json &payload, const Host &, const HookCaller &caller) const override
    {
        HookRequest request = readCommonRequest(*this, payload);
        request.startFolder = absoluteOr(request.currentFolder, caller.folder);
        return request;
    }

    // Gemini CLI also drops a leading @, and decodes percent signs.
    [[nodiscard]] QStringList readingsOf(const QString &written, const QString &folder,
                                         const QString &home) const override
    {
        QStringList readings = AgentProfile::readingsOf(written, folder, home);
        if (written.startsWith(u'@'))
            readings << AgentProfile::readingsOf("./" + written.mid(1), folder, home);
        for (const QString &path : QStringList(readings))
            readings << QDir::cleanPath(QUrl::fromPercentEncoding(QDir::cleanPath(path).toUtf8()));
        readings.removeDuplicates();
        return readings;
    }

    // If the file to edit is missing, Gemini CLI searches the workspace for one whose path ends in the same way.
    [[nodiscard]] std::optional<Message> ambiguityOf(const HookRequest &request, const QString &written,
                                                     const QString &folder) const override
    {
        if (request.tool == u"replace" && !written.startsWith(u'/') && !pathExists(joinPath(folder, written)) &&
            !stringAt(*request.input, "old_string").isEmpty())
            return msg("Hook", "There is no file %1. Give its whole path.").arg(written);
        return std::nullopt;
    }

    [[nodiscard]] QString programSpelling(const Host &host, const QString &workspace,
                                          const QString &program) const override
    {
        const QStringList spellings = geminiSpellings(program);
        const Result<Context> context = loadContext(host, workspace);
        const Result<QStringList> writable =
            context ? commandWritableFolders(host, context->settings.sandbox, {workspace}) : context.error();
        for (const QString &entry : host.environment.value("PATH").split(u':')) {
            if (couldBePlanted(entry, writable))
                break;
            if (const QString found = entry + "/cordon"; QFileInfo(found).isExecutable())
                return realPath(found) == realPath(program) ? spellings.first() : spellings.last();
        }
        return spellings.last();
    }

    [[nodiscard]] Json noObjectionReply() const override { return nullptr; }

    [[nodiscard]] Json denyReply(const QString &reason) const override
    {
        return {{"decision", "deny"}, {"reason", reason}};
    }

    [[nodiscard]] Json rewriteReply(const HookRequest &, const Json &input) const override
    {
        return eventReply(toolEvent(), {{"tool_input", input}});
    }

    // It prompts for a hook even under --yolo. Without its own interface, it would wait for ever.
    [[nodiscard]] AgentPrompt promptFor(const HookRequest &request, const Host &host) const override
    {
        const bool isHeadless =
            !request.caller.isOnTerminal || AgentFlags(request.caller.arguments).has({"-p", "--prompt"}) ||
            host.environment.value("CI") == u"true" || host.environment.value("GITHUB_ACTIONS") == u"true";
        return isHeadless ? AgentPrompt::None : AgentPrompt::ForAllTools;
    }

    [[nodiscard]] Json askReply(const HookRequest &request, const QString &reason, const Json &input) const override
    {
        Json reply = input.is_null() ? Json::object() : rewriteReply(request, input);
        reply.update({{"decision", "ask"}, {"systemMessage", reason}});
        return reply;
    }

    [[nodiscard]] SessionTerms termsOf(const HookRequest &request, const Host &) const override
    {
        const QStringList lists = AgentFlags(request.caller.arguments).values({"--include-directories"});
        return {lists.join(u',').split(u',', Qt::SkipEmptyParts)};
    }

    [[nodiscard]] Json sessionReply(const HookRequest &request, const QString &context,
                                    const QString &warning) const override
    {
        return commonSessionReply(request, context, warning);
    }

    [[nodiscard]] QString hookFile(const AgentFolders &folders, ConnectionScope scope) const override
    {
        return folders.in(scope) + "/settings.json";
    }

    [[nodiscard]] Json hookEntry(const QString &event, const QString &program, HookEvents which) const override
    {
        const Json handler{{"type", "command"},
                           {"name", "cordon"},
                           {"command", hookCommand(program)},
                           {"timeout", hookTimeoutSeconds * 1000}};
        return groupOf(handler, event, "^(" + toolAlternatives(event, which) + ")$");
    }

    void editRelatedSettings(DocumentEditor &editor, ConnectionScope scope, const QString &program,
                             HookEvents which) const override
    {
        const Json settings = editor.root().toJson();
        // If this list admits only some commands, it must admit the wrapper. The hook then holds commands to the list.
        const bool limitsShell = !stringsAt(memberAt(settings, "tools"), "core").filter("run_shell_command(").isEmpty();
        QStringList wrappers;
        for (const QString &spelling : program.isEmpty() ? QStringList() : geminiSpellings(program))
            wrappers << "run_shell_command(" + runPrefix(spelling) + u')';
        if (limitsShell && which == HookEvents::All)
            keepOwnEntries(editor, "tools", "core", wrappers);
        if (scope != ConnectionScope::Managed)
            return;
        // An administrator's file pins hooks on, so that no project can switch them off.
        const Json pinnedOn{{"enabled", true}};
        if (!program.isEmpty())
            editor.set("hooksConfig.enabled", true);
        else if (!settings.contains("hooks") && memberAt(settings, "hooksConfig") == pinnedOn)
            editor.remove("hooksConfig");
    }

    [[nodiscard]] Result<ConnectionSteps> connectionSteps(const AgentFolders &folders, ConnectionScope scope,
                                                          const QString &program, HookEvents events) const override
    {
        QByteArrayList prefixes;
        for (const QString &spelling : geminiSpellings(program))
            prefixes << tomlString(runPrefix(spelling));
        const QByteArray rule =
            "[[rule]]\ntoolName = \"run_shell_command\"\ncommandPrefix = [" + prefixes.join(", ") +
            "]\ndecision = \"allow\"\npriority = 100\nmodes = [\"default\", \"autoEdit\", \"yolo\"]\n";
        return allSteps({hookListStep(*this, folders, scope, program, events),
                         allowRuleStep(folders.in(scope) + "/policies/cordon.toml", !program.isEmpty(), rule)});
    }

    [[nodiscard]] QList<Message> connectionNotes(ConnectionScope scope, bool) const override
    {
        if (scope != ConnectionScope::Managed)
            return {};
        return {msg("Agents", "Gemini CLI lets a project list even a managed hook under hooksConfig.disabled. "
                              "“cordon doctor” and “cordon trust show” flag that.")};
    }

    [[nodiscard]] Result<QList<AgentSettingsFile>> settingsFiles(const AgentFolders &folders) const override
    {
        return settingsNamed(folders, "settings.json");
    }

    [[nodiscard]] QList<HookSwitch> hookSwitches() const override
    {
        return {{"hooksConfig.enabled", HookSwitch::When::False},
                {"tools.enableHooks", HookSwitch::When::False},
                // The lists of all layers add up.
                {"hooksConfig.disabled", HookSwitch::When::ListsCordon, HookSwitch::Reach::Everywhere}};
    }

    [[nodiscard]] FolderTrust folderTrust(const Host &host, const AgentFolders &folders,
                                          const QString &workspace) const override
    {
        return geminiFolderTrust(host, folders, workspace);
    }

    [[nodiscard]] ConversationLogs conversationLogs() const override
    {
        return {"tmp/*/chats/*.jsonl", {R"("name":"run_shell_command","args":)"}};
    }

    [[nodiscard]] QString enclosingSandboxIn(const Json &settings) const override
    {
        if (boolAt(memberAt(settings, "security"), "toolSandboxing"))
            return "security.toolSandboxing";
        const Json &container = memberAt(memberAt(settings, "tools"), "sandbox");
        return container == true || container.is_string() || boolAt(container, "enabled") ? "tools.sandbox" : "";
    }

    [[nodiscard]] Result<QList<SettingsEdit>> ownAllowances(const Host &host) const override
    {
        RuleCollector collector;
        const QString file = userFolder(host) + "/settings.json";
        const Json settings = collector.configuration(file);
        for (const char *tool : {"run_shell_command", "ShellTool"})
            collector.addCalls(file, stringsAt(memberAt(settings, "tools"), "allowed"), tool, false);
        return editsAllowing(collector, stringsAt(memberAt(settings, "context"), "includeDirectories"));
    }

    void collectOwnRules(RuleCollector &collector, const AgentFolders &folders) const override
    {
        for (const QString &folder : folders.all()) {
            const QString file = folder + "/settings.json";
            const Json settings = collector.configuration(file);
            const QStringList excluded =
                stringsAt(memberAt(settings, "tools"), "exclude") + stringsAt(settings, "excludeTools");
            for (const char *tool : {"run_shell_command", "ShellTool"})
                collector.addCalls(file, excluded, tool, true);
        }
    }

    [[nodiscard]] Result<std::optional<Objection>> objectionTo(const OwnCase &call) const override
    {
        return objectionOfGeminiPolicies(call);
    }
};

} // namespace

const AgentProfile &gemini()
{
    static const GeminiProfile profile;
    return profile;
}

} // namespace cordon::agents
