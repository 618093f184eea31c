#include "core/agents/setup/hook_list_editor.h"

#include "core/base/json.h"
#include "core/formats/document_editor.h"
#include "core/settings/permissions.h"

#include <algorithm>

namespace cordon::agents {
namespace {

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
            if (!part)
                return part.error();
            if (holdsOnlyCordon(group))
                continue;
            DocumentEditor editor(*part);
            editor.removeItems("hooks", isCordonHandler);
            const Result<QByteArray> edited = editor.result();
            if (!edited)
                return edited.error();
            if (*edited == part->bytes)
                continue;
            const auto whole =
                JsonDocument::parse(QByteArray(document.bytes).replace(group.begin, size, *edited), document.file);
            return whole ? withoutSharedHandlers(*whole, path) : whole;
        }
    }
    return document;
}

Result<JsonDocument> reparsed(const DocumentEditor &editor, const QString &file)
{
    const Result<QByteArray> bytes = editor.result();
    return bytes ? JsonDocument::parse(*bytes, file) : bytes.error();
}

Result<JsonDocument> withEvent(const JsonDocument &document, const HookListProfile &agent, const QString &event,
                               const QString &program, HookEvents which)
{
    const QString path = "hooks." + event;
    if (const Result<> shaped = checkShape(document, path, JsonNode::Type::Array); !shaped)
        return shaped.error();
    const Json settings = document.root.toJson();
    QList<Handler> own = agent.handlersIn(settings);
    own.removeIf([&](const Handler &handler) { return handler.event != event || handler.program.isEmpty(); });
    const Json entry = agent.hookEntry(event, program, HookEvents::All);
    const Json found = own.size() == 1 ? settings["hooks"][event.toStdString()][own[0].group] : Json();
    if (program.isEmpty() ? own.isEmpty() : found == entry || found == agent.hookEntry(event, program, which))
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

Result<QByteArray> editJson(const QByteArray &before, const QString &file, const HookListProfile &agent,
                            ConnectionScope scope, const QString &program, HookEvents events)
{
    Result<JsonDocument> document = JsonDocument::parse(before, file);
    if (const Result<> shaped = document ? checkShape(*document, "hooks", JsonNode::Type::Object) : Result<>(); !shaped)
        return shaped.error();
    for (const QString &event : agent.events(events))
        document = document ? withEvent(*document, agent, event, program, events) : document;
    if (!document)
        return document.error();
    if (program.isEmpty() && document->bytes == before)
        return document->bytes;
    DocumentEditor editor(*document);
    agent.editRelatedSettings(editor, scope, program, events);
    return editor.result();
}

} // namespace

Result<ConnectionStep> hookListStep(const HookListProfile &agent, const AgentFolders &folders, ConnectionScope scope,
                                    const QString &program, HookEvents events)
{
    const QString file = agent.hookFile(folders, scope);
    return hookStep(file, !program.isEmpty(),
                    [&](const QByteArray &before) { return editJson(before, file, agent, scope, program, events); });
}

void keepOwnEntries(DocumentEditor &editor, const QString &section, const char *list, QStringList wanted)
{
    const QString path = section + u'.' + list;
    const QStringList entries = stringsAt(memberAt(editor.root().toJson(), section.toUtf8()), list);
    // One at a time, each takes the blank before it along.
    for (const QString &entry : entries) {
        if (isRuleForHookedRuns(entry) && !wanted.contains(entry))
            editor.removeItems(path, [&](const JsonNode &item) { return item.text == entry; });
    }
    wanted.removeIf([&](const QString &rule) { return entries.contains(rule); });
    if (!wanted.isEmpty())
        editor.append(path, wanted);
    if (std::ranges::any_of(entries, isRuleForHookedRuns)) {
        removeIfEmpty(editor, path);
        removeIfEmpty(editor, section);
    }
}

void removeIfEmpty(DocumentEditor &editor, const QString &path)
{
    const std::vector<const JsonNode *> found = editor.root().findAll(path);
    const Result<QByteArray> bytes = editor.result(); // The editor keeps a failure for its caller.
    if (found.size() != 1 || !bytes)
        return;
    const JsonNode &node = *found.front();
    const QByteArray written = bytes->mid(node.begin, node.end - node.begin);
    if (written.simplified().replace(' ', "").size() == 2 && node.type >= JsonNode::Type::Array)
        editor.remove(path);
}

} // namespace cordon::agents
