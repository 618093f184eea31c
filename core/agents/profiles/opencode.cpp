#include "core/agents/hook/common_format.h"
#include "core/agents/hook/wrapping.h"
#include "core/agents/profiles/profiles.h"
#include "core/agents/setup/agent_files.h"
#include "core/agents/setup/agent_flags.h"
#include "core/agents/setup/hook_list_editor.h"
#include "core/agents/setup/own_rules.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/document_editor.h"
#include "core/guard/review.h"
#include "core/run/named_files.h"

#include <QRegularExpression>

namespace cordon::agents {
namespace {

constexpr QByteArrayView programLine("const cordon = ");

// A final " *" also matches nothing.
bool matchesOpenCodePattern(const QString &text, QString pattern)
{
    if (pattern == u"*")
        return true;
    const bool takesArguments = pattern.endsWith(u" *");
    pattern.chop(takesArguments ? 2 : 0);
    const QString expression = QRegularExpression::escape(pattern).replace("\\*", ".*").replace("\\?", ".");
    return QRegularExpression(QRegularExpression::anchoredPattern(expression + (takesArguments ? "( .*)?" : "")),
                              QRegularExpression::DotMatchesEverythingOption)
        .match(text)
        .hasMatch();
}

// Of the rules that the plugin has sent, the last that matches decides.
std::optional<Objection> objectionAmong(const Json &rules, const QString &permission, const QString &subject)
{
    const Json *deciding = nullptr;
    for (const Json &rule : rules) {
        if (matchesOpenCodePattern(permission, stringAt(rule, "permission")) &&
            matchesOpenCodePattern(subject, stringAt(rule, "pattern")))
            deciding = &rule;
    }
    if (!deciding || stringAt(*deciding, "action") == u"allow")
        return std::nullopt;
    return Objection::ofRule(stringAt(*deciding, "action") == u"deny", stringAt(*deciding, "pattern"),
                             "permission." + permission);
}

// OpenCode asks about folders outside the project by default, and Cordon's policy takes the place of that question.
std::optional<Objection> denialOfOuterFolders(const Json &rules, const OwnCase &call)
{
    static const QStringList checked{"cd", "pushd", "rm", "cp", "mv", "mkdir", "touch", "chmod", "chown", "cat"};
    for (const NamedFile &file : namedFilesOf(call.command).files) {
        const QString real = realPath(file.path);
        const QString program = call.command.command.mid(file.start, file.length).section(u' ', 0, 0);
        if (file.isRedirect || !checked.contains(program) || isWithin(real, call.workspace))
            continue;
        const QString folder = joinPath(isFolder(real) ? real : parentOf(real), "*");
        if (std::optional<Objection> objection = objectionAmong(rules, "external_directory", folder);
            objection && objection->denies)
            return objection;
    }
    return std::nullopt;
}

// OpenCode looks for plugins in no administrator's folder, so its settings there must name this one.
Result<ConnectionStep> pluginListStep(const QString &file, const QString &plugin, bool connects)
{
    return hookStep(file, connects, [&](const QByteArray &before) -> Result<QByteArray> {
        const Result<JsonDocument> document = JsonDocument::parse(before, file);
        if (!document)
            return document.error();
        const QString entry = "./" + fileNameOf(plugin);
        if (stringsAt(document->root.toJson(), "plugin").contains(entry) == connects)
            return before;
        DocumentEditor editor(*document);
        if (connects)
            editor.append("plugin", Json::array({entry}));
        else
            editor.removeItems("plugin", [&](const JsonNode &item) { return item.text == entry; });
        removeIfEmpty(editor, "plugin");
        return editor.result();
    });
}

/// OpenCode has plugins in place of hooks. Cordon's is resources/data/opencode-plugin.js, which calls the hook with the
/// common payload, and with `rules`: OpenCode's permissions for the agent that is at work.
class OpenCodeProfile final : public AgentProfile {
public:
    [[nodiscard]] QString name() const override { return "opencode"; }
    [[nodiscard]] QString title() const override { return "OpenCode"; }
    [[nodiscard]] QStringList programNames() const override { return {"opencode"}; }

    [[nodiscard]] QString homeFolder() const override { return ".config/opencode"; }
    [[nodiscard]] QString movedFolder() const override { return "XDG_CONFIG_HOME/opencode"; }
    [[nodiscard]] QString projectFolder() const override { return ".opencode"; }
    [[nodiscard]] QString managedFolder() const override
    {
        return onMacOs ? "Library/Application Support/opencode" : "etc/opencode";
    }
    [[nodiscard]] QString dataFolder(const Host &host) const override { return host.baseFolder(xdgData) + "/opencode"; }

    [[nodiscard]] QString toolEvent() const override { return "tool.execute.before"; }
    [[nodiscard]] QString afterToolEvent() const override { return "tool.execute.after"; }
    [[nodiscard]] QString sessionEvent() const override { return "session.start"; }
    [[nodiscard]] QString sessionEndEvent() const override { return "session.end"; }
    [[nodiscard]] bool readsJsonComments() const override { return true; }

    [[nodiscard]] OwnPlaces ownPlaces(const QString &) const override
    {
        return {.writable = {"plans"}, .readable = {"tool-output"}, .inWorkspace = {".opencode/plans"}};
    }

    [[nodiscard]] QList<AgentTool> tools() const override
    {
        using enum ToolKind;
        return {{"bash", Shell, {"workdir"}},        {"read", Read, {"filePath"}},
                {"lsp", Read, {"filePath"}},         {"list", List, {"path"}},
                {"glob", List, {"path"}, "pattern"}, {"grep", Search, {"path"}},
                {"edit", Write, {"filePath"}},       {"multiedit", Write, {"filePath"}},
                {"write", Write, {"filePath"}},      {"apply_patch", Patch, {"patchText"}}};
    }

    [[nodiscard]] HookRequest readRequest(const Json &payload, const Host &, const HookCaller &caller) const override
    {
        HookRequest request = readCommonRequest(*this, payload);
        request.startFolder = absoluteOr(request.currentFolder, caller.folder);
        request.showsWaitingHook = true;
        return request;
    }

    [[nodiscard]] Json noObjectionReply() const override { return nullptr; }

    [[nodiscard]] Json denyReply(const QString &reason) const override { return commonDenyReply(toolEvent(), reason); }

    [[nodiscard]] Json rewriteReply(const HookRequest &, const Json &input) const override
    {
        return eventReply(toolEvent(), {{"updatedInput", input}});
    }

    // The plugin has OpenCode ask by a rule, and lets the command start only if it has seen a person answer.
    [[nodiscard]] AgentPrompt promptFor(const HookRequest &request, const Host &) const override
    {
        const QStringList &arguments = request.caller.arguments;
        const AgentFlags flags(arguments);
        const bool isHeadless = arguments.contains("run") && !flags.has({"-i", "--interactive"});
        return isHeadless || flags.has({"--auto", "--yolo", "--dangerously-skip-permissions"})
                   ? AgentPrompt::None
                   : AgentPrompt::ForCommands;
    }

    [[nodiscard]] Json askReply(const HookRequest &, const QString &reason, const Json &input) const override
    {
        return eventReply(toolEvent(), {{"permissionDecision", input.is_null() ? "deny" : "ask"},
                                        {"permissionDecisionReason", reason},
                                        {"updatedInput", input}});
    }

    [[nodiscard]] Json progressLine(const HookRequest &, const QString &text) const override
    {
        return {{"type", "progress"}, {"message", text}};
    }

    [[nodiscard]] Json sessionReply(const HookRequest &request, const QString &context,
                                    const QString &warning) const override
    {
        return commonSessionReply(request, context, warning);
    }

    [[nodiscard]] QString hookFile(const AgentFolders &folders, ConnectionScope scope) const override
    {
        return folders.in(scope) + (scope == ConnectionScope::Managed ? "/cordon.js" : "/plugins/cordon.js");
    }

    [[nodiscard]] Result<QString> registeredProgram(const QString &file) const override
    {
        const Result<FileChange> plugin = readForChange(file);
        if (!plugin)
            return plugin.error();
        for (const QByteArray &line : plugin->before.value_or("").split('\n')) {
            if (line.startsWith(programLine))
                return stringAt(parseJson(line.sliced(programLine.size())).valueOr(nullptr), "program");
        }
        return QString();
    }

    [[nodiscard]] Result<ConnectionSteps> connectionSteps(const AgentFolders &folders, ConnectionScope scope,
                                                          const QString &program, HookEvents) const override
    {
        QStringList names;
        for (const AgentTool &tool : tools())
            names << tool.name;
        const Json facts{
            {"program", program}, {"prefix", runPrefix(program)}, {"approved", approvedOption}, {"tools", names}};
        const QByteArray start = programLine.toByteArray();
        const QByteArray plugin = builtInData("opencode-plugin.js").replace(start + "{}", start + dumpJson(facts));
        const QString file = hookFile(folders, scope);
        const Result<ConnectionStep> step = ownHookFileStep(*this, file, program.isEmpty() ? QByteArray() : plugin);
        if (scope == ConnectionScope::User)
            return allSteps({step});
        return allSteps({step, pluginListStep(folders.managed + "/opencode.json", file, !program.isEmpty())});
    }

    // No setting switches a plugin off; only the option --pure does.
    [[nodiscard]] Result<QList<AgentSettingsFile>> settingsFiles(const AgentFolders &) const override
    {
        return QList<AgentSettingsFile>();
    }

    [[nodiscard]] QList<HookSwitch> hookSwitches() const override { return {}; }

    // Its rules arrive with each call, merged as it has merged them.
    void collectOwnRules(RuleCollector &, const AgentFolders &) const override {}

    [[nodiscard]] Result<std::optional<Objection>> objectionTo(const OwnCase &call) const override
    {
        const Json &rules = memberAt(*call.request.payload, "rules");
        if (!rules.is_array())
            return Error{msg("Hook", "The agent's request has no usable “%1”.").arg("rules")};
        std::optional<Objection> strongest = denialOfOuterFolders(rules, call);
        for (const QString &command : simpleCommandsIn(call.command.command)) {
            static const QStringList unchecked{"cd", "pushd", "popd"};
            if ((strongest && strongest->denies) || unchecked.contains(command.section(u' ', 0, 0)))
                continue;
            if (const std::optional<Objection> objection = objectionAmong(rules, "bash", command))
                strongest = objection;
        }
        return strongest;
    }
};

} // namespace

const AgentProfile &opencode()
{
    static const OpenCodeProfile profile;
    return profile;
}

} // namespace cordon::agents
