#include "core/agents/setup/switches.h"

#include "core/agents/setup/agent_files.h"
#include "core/base/json.h"
#include "core/base/paths.h"

namespace cordon::agents {
namespace {

enum class Owner { User, Project, Administrator };

struct SettingsSource {
    QString file;
    Owner owner = Owner::User;
};

QList<SettingsSource> sourcesOf(const AgentSetup &setup, Agent agent, const QString &workspace)
{
    const QString managed = filesOf(setup, agent, ConnectionScope::Managed).folder;
    const QString name = agent == Agent::Codex ? "/config.toml" : "/settings.json";
    const QString project = workspace + "/." + nameOf(agent);
    QList<SettingsSource> sources{{agentFolder(setup.host, agent) + name, Owner::User}};
    if (!workspace.isEmpty() && workspace != setup.host.home)
        sources << SettingsSource{project + name, Owner::Project};
    if (!workspace.isEmpty() && agent == Agent::Claude)
        sources << SettingsSource{project + "/settings.local.json", Owner::Project};

    QStringList system{managed + name};
    if (agent == Agent::Claude)
        system = filesEndingIn(managed + "/managed-settings.d", ".json") << managed + "/managed-settings.json";
    if (agent == Agent::Codex)
        system << managed + "/requirements.toml";
    for (const QString &file : std::as_const(system))
        sources << SettingsSource{file, Owner::Administrator};
    return agent == Agent::Cursor ? QList<SettingsSource>() : sources;
}

// The keys in `settings` that switch Cordon's hook off.
QStringList switchesIn(const Json &settings, Agent agent, ConnectionScope scope, Owner owner)
{
    const bool isUsersHook = scope == ConnectionScope::User;
    QStringList keys;
    const auto check = [&](const QString &key, bool off) {
        const Json &section = key.contains(u'.') ? memberAt(settings, key.section(u'.', 0, 0).toUtf8()) : settings;
        if ((isUsersHook || owner == Owner::Administrator) && memberAt(section, key.section(u'.', -1).toUtf8()) == off)
            keys << key;
    };
    if (agent == Agent::Claude) {
        check("disableAllHooks", true);
    } else if (agent == Agent::Codex) {
        check("features.hooks", false);
        check("features.codex_hooks", false);
    } else {
        check("hooksConfig.enabled", false);
        check("tools.enableHooks", false);
        // The lists of all layers add up, so this reaches a managed hook too.
        if (stringsAt(memberAt(settings, "hooksConfig"), "disabled").contains("cordon"))
            keys << "hooksConfig.disabled";
    }
    if (isUsersHook && owner == Owner::Administrator)
        check(agent == Agent::Codex ? "allow_managed_hooks_only" : "allowManagedHooksOnly", true);
    return keys;
}

QString enclosingSandboxIn(const Json &settings, Agent agent)
{
    if (agent != Agent::Gemini)
        return {};
    if (boolAt(memberAt(settings, "security"), "toolSandboxing"))
        return "security.toolSandboxing";
    const Json &container = memberAt(memberAt(settings, "tools"), "sandbox");
    return container == true || container.is_string() || boolAt(container, "enabled") ? "tools.sandbox" : "";
}

} // namespace

QList<Message> obstaclesTo(const AgentSetup &setup, Agent agent, ConnectionScope scope, const QString &workspace)
{
    QList<Message> obstacles;
    for (const SettingsSource &source : sourcesOf(setup, agent, workspace)) {
        const Result<Json> settings = readConfiguration(source.file);
        if (!settings) {
            obstacles << settings.error().message();
            continue;
        }
        for (const QString &key : switchesIn(*settings, agent, scope, source.owner)) {
            const Message sentence =
                source.owner == Owner::Project
                    ? msg("Agents", "This project switches the hook off, with %1 in %2. Remove that setting.")
                    : msg("Agents", "%1 in %2 switches the hook off. Remove that setting.");
            obstacles << sentence.arg(key).arg(source.file);
        }
        if (const QString key = enclosingSandboxIn(*settings, agent); !key.isEmpty()) {
            obstacles << msg("Agents", "%1 in %2 puts Cordon inside the agent's own sandbox, where it cannot work. "
                                       "Remove that setting.")
                             .arg(key)
                             .arg(source.file);
        }
    }
    const QString hooks = filesOf(setup, agent, scope).hooks;
    if (agent != Agent::Gemini && hooks.endsWith(u".json")) {
        const QByteArray content = readForChange(hooks).valueOr({}).before.value_or("").trimmed();
        if (!content.isEmpty() && !parseJson(content))
            obstacles << msg("Agents", "%1 reads only strict JSON. Remove the comments and trailing commas from %2.")
                             .arg(titleOf(agent))
                             .arg(hooks);
    }
    return obstacles;
}

} // namespace cordon::agents
