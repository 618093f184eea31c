#include "core/agents/profiles/codex/requirements.h"

#include "core/base/json.h"
#include "core/formats/toml.h"

namespace cordon::agents {
namespace {

Error conflictIn(const QString &file, const Error &error)
{
    return {msg("Agents", "Cordon's entries conflict with this file: %1").arg(error.cause), file};
}

Result<QByteArray> editRequirements(const HookListProfile &agent, const QByteArray &before, const QString &file,
                                    const QString &program, HookEvents events)
{
    const QByteArray mark = "# cordon connect";
    const Result<Json> original = parseToml(before, file);
    if (!original)
        return original.error();
    TomlEditor editor(before);
    editor.removeMarked(mark);
    const Result<Json> rest = parseToml(editor.text(), file);
    if (!rest)
        return conflictIn(file, rest.error());
    const auto marked = [&](const QByteArray &line) { return QByteArray(line + ' ' + mark); };
    if (!program.isEmpty() && !rest->contains("features"))
        editor.append({marked("[features]"), marked("hooks = true")});
    else if (!program.isEmpty() && !boolAt(memberAt(*rest, "features"), "hooks"))
        editor.addToTable({"features"}, {marked("hooks = true")});
    for (const QString &event : agent.events(events)) {
        const Json entry = agent.hookEntry(event, program, events);
        QByteArrayList lines{marked("[[hooks." + event.toUtf8() + "]]")};
        if (entry.contains("matcher"))
            lines << marked("matcher = " + dumpJson(entry["matcher"]));
        lines << marked("[[hooks." + event.toUtf8() + ".hooks]]");
        for (const auto &[key, value] : entry["hooks"][0].items())
            lines << marked(QByteArray::fromStdString(key) + " = " + dumpJson(value));
        if (!program.isEmpty())
            editor.append(lines);
    }
    const Result<Json> after = parseToml(editor.text(), file);
    if (!after)
        return conflictIn(file, after.error());
    return *after == *original ? before : editor.text();
}

} // namespace

Result<ConnectionStep> codexRequirementsStep(const HookListProfile &agent, const QString &file, const QString &program,
                                             HookEvents events)
{
    return hookStep(file, !program.isEmpty(),
                    [&](const QByteArray &before) { return editRequirements(agent, before, file, program, events); });
}

} // namespace cordon::agents
