#include "core/agents/setup/hook_obstacles.h"

#include "core/agents/profile.h"
#include "core/agents/setup/agent_files.h"
#include "core/base/json.h"

namespace cordon::agents {
namespace {

using Owner = AgentSettingsFile::Owner;

bool isSetIn(const Json &settings, const HookSwitch &hookSwitch)
{
    const Json *value = &settings;
    for (const QString &part : hookSwitch.key.split(u'.'))
        value = &memberAt(*value, part.toUtf8());
    const auto lists = [value](const char *word) {
        return value->is_array() && std::find(value->begin(), value->end(), word) != value->end();
    };
    switch (hookSwitch.when) {
    case HookSwitch::When::True:
        return *value == true;
    case HookSwitch::When::False:
        return *value == false;
    case HookSwitch::When::TrueOrListsHooks:
        return *value == true || lists("hooks");
    case HookSwitch::When::ListsCordon:
        break;
    }
    return lists("cordon");
}

bool reachesHook(const HookSwitch &hookSwitch, Owner owner, ConnectionScope scope)
{
    switch (hookSwitch.reach) {
    case HookSwitch::Reach::Ordinary:
        return scope == ConnectionScope::User || owner == Owner::Administrator;
    case HookSwitch::Reach::OnlyManagedHooks:
        return scope == ConnectionScope::User && owner == Owner::Administrator;
    case HookSwitch::Reach::Everywhere:
        break;
    }
    return true;
}

Message describeSwitch(const HookSwitch &hookSwitch, const AgentSettingsFile &file, const AgentProfile &agent)
{
    if (hookSwitch.reach == HookSwitch::Reach::OnlyManagedHooks) {
        return msg("Agents", "%1 in %2 switches your own hooks off. Ask your administrator to run “cordon connect %3 "
                             "--managed”.")
            .arg(hookSwitch.key)
            .arg(file.path)
            .arg(agent.name());
    }
    const Message sentence =
        file.owner == Owner::Project
            ? msg("Agents", "This project switches the hook off, with %1 in %2. Remove that setting.")
            : msg("Agents", "%1 in %2 switches the hook off. Remove that setting.");
    return sentence.arg(hookSwitch.key).arg(file.path);
}

QList<Message> obstaclesIn(const AgentSettingsFile &file, const AgentProfile &agent, ConnectionScope scope)
{
    const Result<Json> settings = readConfiguration(file.path);
    if (!settings)
        return {settings.error().message()};
    QList<Message> obstacles;
    for (const HookSwitch &hookSwitch : agent.hookSwitches()) {
        if (reachesHook(hookSwitch, file.owner, scope) && isSetIn(*settings, hookSwitch))
            obstacles << describeSwitch(hookSwitch, file, agent);
    }
    if (const QString key = agent.enclosingSandboxIn(*settings); !key.isEmpty() && !file.isBorrowed) {
        obstacles << msg("Agents", "%1 in %2 puts Cordon inside the agent's own sandbox, where it cannot work. "
                                   "Remove that setting.")
                         .arg(key)
                         .arg(file.path);
    }
    return obstacles;
}

std::optional<Message> syntaxObstacleIn(const QString &hookFile, const AgentProfile &agent)
{
    if (agent.readsJsonComments() || !hookFile.endsWith(u".json"))
        return std::nullopt;
    const Result<FileChange> read = readForChange(hookFile);
    if (!read)
        return read.error().message();
    const QByteArray content = read->before.value_or("").trimmed();
    if (content.isEmpty() || parseJson(content))
        return std::nullopt;
    return msg("Agents", "%1 reads only strict JSON. Remove the comments and trailing commas from %2.")
        .arg(agent.title())
        .arg(hookFile);
}

} // namespace

QList<AgentSettingsFile> settingsNamed(const AgentFolders &folders, const QString &name)
{
    QList<AgentSettingsFile> files{{folders.user + u'/' + name, Owner::User}};
    if (!folders.project.isEmpty() && folders.project != folders.user)
        files << AgentSettingsFile{folders.project + u'/' + name, Owner::Project};
    return files << AgentSettingsFile{folders.managed + u'/' + name, Owner::Administrator};
}

QList<Message> obstaclesTo(const AgentSetup &setup, const AgentProfile &agent, ConnectionScope scope,
                           const QString &workspace)
{
    const AgentFolders folders = AgentFolders::of(setup, agent, workspace);
    const Result<QList<AgentSettingsFile>> files = agent.settingsFiles(folders);
    if (!files)
        return {files.error().message()};
    QList<Message> obstacles;
    for (const AgentSettingsFile &file : *files)
        obstacles << obstaclesIn(file, agent, scope);
    if (const std::optional<Message> obstacle = syntaxObstacleIn(agent.hookFile(folders, scope), agent))
        obstacles << *obstacle;
    return obstacles;
}

} // namespace cordon::agents
