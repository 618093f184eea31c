#include "core/agents/setup/registration.h"

#include "core/agents/hook/wrapping.h"
#include "core/agents/tools.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/document_editor.h"
#include "core/formats/toml.h"
#include "core/shell/syntax.h"

namespace cordon::agents {
namespace {

// An agent runs the original command when a hook times out, so this is long although the hook answers at once.
constexpr int hookTimeoutSeconds = 600;

QString cordonCalledBy(const Json &handler)
{
    const QString command = stringAt(handler, "command");
    shell::Budget budget(command.size());
    const shell::Script script = shell::parse(command, budget);
    QStringList words;
    for (const shell::Word &word : script.commands->empty() ? QList<shell::Word>() : script.commands->front().words)
        words << word.text();
    words << stringsAt(handler, "args");
    return fileNameOf(words.value(0)) == u"cordon" && words.value(1) == u"hook" ? words.first() : QString();
}

bool isCordonHandler(const JsonNode &node)
{
    return !cordonCalledBy(node.toJson()).isEmpty();
}

bool holdsOnlyCordon(const JsonNode &group)
{
    const std::vector<const JsonNode *> lists = group.findAll(u"hooks");
    return lists.empty()
               ? isCordonHandler(group)
               : !lists.back()->children.empty() && std::ranges::all_of(lists.back()->children, isCordonHandler);
}

Result<> checkShape(const JsonDocument &document, const QString &path, JsonNode::Type type)
{
    for (const JsonNode *node : document.root.findAll(path)) {
        if (node->type != type)
            return document.errorAt(node->begin, msg("Agents", "%1 has the wrong type of value.").arg(path));
    }
    return {};
}

// Takes Cordon's handlers out of the groups that they share with others.
Result<JsonDocument> withoutSharedHandlers(const JsonDocument &document, const QString &path)
{
    for (const JsonNode *list : document.root.findAll(path)) {
        for (const JsonNode &group : list->children) {
            const qsizetype size = group.end - group.begin;
            const auto part = JsonDocument::parse(document.bytes.sliced(group.begin, size), document.file);
            if (!part || holdsOnlyCordon(group))
                continue;
            DocumentEditor editor(*part);
            editor.removeItems("hooks", isCordonHandler);
            const QByteArray edited = editor.result().valueOr(part->bytes);
            if (edited == part->bytes)
                continue;
            const auto whole =
                JsonDocument::parse(QByteArray(document.bytes).replace(group.begin, size, edited), document.file);
            return whole ? withoutSharedHandlers(*whole, path) : whole;
        }
    }
    return document;
}

void removeIfEmpty(DocumentEditor &editor, const QString &path)
{
    const std::vector<const JsonNode *> found = editor.root().findAll(path);
    if (found.size() != 1)
        return;
    // By its bytes, since one with no value may still hold a comment.
    const JsonNode &node = *found.front();
    const QByteArray written = editor.result().valueOr({}).mid(node.begin, node.end - node.begin);
    if (written.simplified().replace(' ', "").size() == 2 && node.type >= JsonNode::Type::Array)
        editor.remove(path);
}

Result<JsonDocument> reparsed(const DocumentEditor &editor, const QString &file)
{
    const Result<QByteArray> bytes = editor.result();
    return bytes ? JsonDocument::parse(*bytes, file) : bytes.error();
}

Result<JsonDocument> withEvent(const JsonDocument &document, Agent agent, const QString &event, const QString &program)
{
    const QString path = "hooks." + event;
    if (const Result<> shaped = checkShape(document, path, JsonNode::Type::Array); !shaped)
        return shaped.error();
    const Json settings = document.root.toJson();
    QList<Handler> own = handlersIn(settings, agent);
    own.removeIf([&](const Handler &handler) { return handler.event != event || handler.program.isEmpty(); });
    const Json entry = hookEntry(agent, event, program);
    if (program.isEmpty() ? own.isEmpty()
                          : own.size() == 1 && settings["hooks"][event.toStdString()][own[0].group] == entry)
        return document;

    const Result<JsonDocument> separated = withoutSharedHandlers(document, path);
    if (!separated)
        return separated.error();
    DocumentEditor editor(*separated);
    editor.removeItems(path, holdsOnlyCordon);
    if (program.isEmpty()) {
        removeIfEmpty(editor, path);
        removeIfEmpty(editor, "hooks");
    } else {
        editor.append(path, Json::array({entry}));
    }
    return reparsed(editor, document.file);
}

// Inside Claude Code's own sandbox, Cordon could reach neither its records nor the approver.
void editSandboxException(DocumentEditor &editor, const QString &program)
{
    const QString path = "sandbox.excludedCommands";
    const Json sandbox = memberAt(editor.root().toJson(), "sandbox");
    const QString wanted = runPrefix(program) + " *";
    const Json &listed = memberAt(sandbox, "excludedCommands");
    const bool isNeeded = !program.isEmpty() && boolAt(sandbox, "enabled") && (listed.is_null() || listed.is_array());
    const auto isStale = [&](const JsonNode &item) {
        return item.text.endsWith(" run --from-hook *") && (program.isEmpty() || item.text != wanted);
    };
    editor.removeItems(path, isStale);
    if (isNeeded && !stringsAt(sandbox, "excludedCommands").contains(wanted))
        editor.append(path, Json::array({wanted}));
    if (listed.is_array() && !listed.empty())
        removeIfEmpty(editor, path);
}

void editCompanions(DocumentEditor &editor, Agent agent, ConnectionScope scope, const QString &program)
{
    const Json settings = editor.root().toJson();
    if (agent == Agent::Claude)
        editSandboxException(editor, program);
    if (agent == Agent::Cursor && !program.isEmpty() && !settings.contains("version"))
        editor.set("version", 1);
    if (agent != Agent::Gemini || scope != ConnectionScope::Managed)
        return;
    const Json pinnedOn{{"enabled", true}};
    if (!program.isEmpty())
        editor.set("hooksConfig.enabled", true);
    else if (!settings.contains("hooks") && memberAt(settings, "hooksConfig") == pinnedOn)
        editor.remove("hooksConfig");
}

Result<QByteArray> editJson(const FileChange &change, Agent agent, ConnectionScope scope, const QString &program)
{
    Result<JsonDocument> document = JsonDocument::parse(change.before.value_or(""), change.file);
    if (const Result<> shaped = document ? checkShape(*document, "hooks", JsonNode::Type::Object) : Result<>(); !shaped)
        return shaped.error();
    for (const QString &event : {toolEventOf(agent), sessionEventOf(agent)})
        document = document ? withEvent(*document, agent, event, program) : document;
    if (!document)
        return document.error();
    if (program.isEmpty() && document->bytes == change.before.value_or(""))
        return document->bytes;
    DocumentEditor editor(*document);
    editCompanions(editor, agent, scope, program);
    return editor.result();
}

// Codex takes an administrator's hooks only from requirements.toml.
Result<QByteArray> editRequirements(const FileChange &change, const QString &program)
{
    const QByteArray mark = "# cordon connect";
    const QByteArray before = change.before.value_or("");
    if (const Result<Json> valid = parseToml(before, change.file); !valid)
        return valid.error();
    TomlEditor editor(before);
    editor.removeMarked(mark);
    const Json rest = parseToml(editor.text(), change.file).valueOr({});
    const auto marked = [&](const QByteArray &line) { return QByteArray(line + ' ' + mark); };
    if (!program.isEmpty() && !rest.contains("features"))
        editor.append({marked("[features]"), marked("hooks = true")});
    else if (!program.isEmpty() && !boolAt(memberAt(rest, "features"), "hooks"))
        editor.addToTable({"features"}, {marked("hooks = true")});
    for (const QString &event : {toolEventOf(Agent::Codex), sessionEventOf(Agent::Codex)}) {
        const Json entry = hookEntry(Agent::Codex, event, program);
        QByteArrayList lines{marked("[[hooks." + event.toUtf8() + "]]")};
        if (entry.contains("matcher"))
            lines << marked("matcher = " + dumpJson(entry["matcher"]));
        lines << marked("[[hooks." + event.toUtf8() + ".hooks]]");
        for (const auto &[key, value] : entry["hooks"][0].items())
            lines << marked(QByteArray::fromStdString(key) + " = " + dumpJson(value));
        if (!program.isEmpty())
            editor.append(lines);
    }
    const Result<Json> after = parseToml(editor.text(), change.file);
    if (!after)
        return Error{msg("Agents", "Cordon's entries conflict with this file: %1").arg(after.error().cause),
                     change.file};
    return *after == parseToml(before, {}).valueOr({}) ? before : editor.text();
}

} // namespace

QList<Handler> handlersIn(const Json &settings, Agent agent)
{
    QList<Handler> handlers;
    for (const QString &event : {toolEventOf(agent), sessionEventOf(agent)}) {
        const Json &groups = memberAt(memberAt(settings, "hooks"), qPrintable(event));
        for (int group = 0; groups.is_array() && group < int(groups.size()); ++group) {
            const Json members =
                agent == Agent::Cursor ? Json::array({groups[group]}) : memberAt(groups[group], "hooks");
            for (int index = 0; members.is_array() && index < int(members.size()); ++index)
                handlers << Handler{event, group, index, cordonCalledBy(members[index])};
        }
    }
    return handlers;
}

Json hookEntry(Agent agent, const QString &event, const QString &program)
{
    // Agents carry on after any failure but exit 2 with a message, so a crash or a missing program is turned into that.
    const QString command = shellQuote(program) + " hook " + nameOf(agent) +
                            " || { echo 'cordon: the hook failed, so the call is blocked' >&2; exit 2; }";
    Json handler{{"command", command}, {"timeout", hookTimeoutSeconds * (agent == Agent::Gemini ? 1000 : 1)}};
    if (agent == Agent::Gemini)
        handler["name"] = "cordon";
    if (agent != Agent::Cursor)
        handler["type"] = "command";
    Json entry = agent == Agent::Cursor ? handler : Json{{"hooks", Json::array({handler})}};
    if (event != toolEventOf(agent))
        return entry;

    QStringList tools;
    for (const AgentTool &tool : toolsOf(agent))
        tools << tool.name;
    const bool takesPlainList = agent == Agent::Claude || agent == Agent::Cursor;
    entry["matcher"] = takesPlainList ? tools.join(u'|') : QString("^(" + tools.join(u'|') + ")$");
    if (agent == Agent::Cursor)
        entry["failClosed"] = true;
    return entry;
}

Result<> editRegistration(FileChange &change, Agent agent, ConnectionScope scope, const QString &program)
{
    const Result<QByteArray> edited =
        change.file.endsWith(u".toml") ? editRequirements(change, program) : editJson(change, agent, scope, program);
    if (!edited)
        return edited.error();
    if (*edited == change.before.value_or(""))
        return {};
    change.after = *edited;
    const QByteArray left = edited->simplified().replace(' ', "");
    if ((left.isEmpty() || left == "{}" || left == R"({"version":1})") && linkTarget(change.file).isEmpty())
        change.after.reset();
    return {};
}

QByteArray allowRuleFor(Agent agent, const QString &program)
{
    const QByteArray heading = "# Written by `cordon connect`, and removed by `cordon disconnect`.\n"
                               "# Cordon reviews and sandboxes these calls itself.\n";
    if (agent == Agent::Codex)
        return heading + "prefix_rule(pattern=[" + tomlString(program) +
               R"(, "run", "--from-hook"], decision="allow"))"
               "\n";
    QByteArrayList prefixes;
    for (const QString &spelling : geminiSpellings(program))
        prefixes << tomlString(runPrefix(spelling));
    return heading + "[[rule]]\ntoolName = \"run_shell_command\"\ncommandPrefix = [" + prefixes.join(", ") +
           "]\ndecision = \"allow\"\npriority = 100\nmodes = [\"default\", \"autoEdit\", \"yolo\"]\n";
}

} // namespace cordon::agents
