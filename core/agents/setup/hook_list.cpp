#include "core/agents/setup/hook_list.h"

#include "core/agents/setup/agent_files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/shell/syntax.h"

namespace cordon::agents {

Result<QString> HookListProfile::registeredProgram(const QString &file) const
{
    const Result<Json> settings = readConfiguration(file);
    if (!settings)
        return settings.error();
    for (const Handler &handler : handlersIn(*settings)) {
        if (!handler.program.isEmpty())
            return handler.program;
    }
    return QString();
}

QList<Handler> HookListProfile::handlersIn(const Json &settings) const
{
    QList<Handler> handlers;
    for (const QString &event : events()) {
        const Json &groups = memberAt(memberAt(settings, "hooks"), qPrintable(event));
        for (int group = 0; groups.is_array() && group < int(groups.size()); ++group) {
            const Json members = groupsHandlers() ? memberAt(groups[group], "hooks") : Json::array({groups[group]});
            for (int index = 0; members.is_array() && index < int(members.size()); ++index)
                handlers << Handler{event, group, index, cordonCalledBy(members[index])};
        }
    }
    return handlers;
}

QString HookListProfile::hookCommand(const QString &program, const QString &option) const
{
    // Agents carry on after any failure but exit 2 with a message, so a crash or a missing program is turned into that.
    return shellQuote(program) + " hook " + name() + (option.isEmpty() ? option : u' ' + option) +
           " || { echo 'cordon: the hook failed, so the call is blocked' >&2; exit 2; }";
}

QString HookListProfile::toolAlternatives(const QString &event, HookEvents which) const
{
    QStringList names;
    for (const AgentTool &tool : tools()) {
        const bool isWanted = which == HookEvents::All || tool.presence == AgentTool::Presence::Essential;
        if (isWanted && (event != afterToolEvent() || tool.writes()))
            names << tool.name;
    }
    return names.join(u'|');
}

Json HookListProfile::groupOf(const Json &handler, const QString &event, const QString &matcher) const
{
    Json group{{"hooks", Json::array({handler})}};
    if (event == toolEvent() || event == afterToolEvent())
        group["matcher"] = matcher;
    return group;
}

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

} // namespace cordon::agents
