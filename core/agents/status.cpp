#include "core/agents/status.h"

#include "core/agents/setup/agent_files.h"
#include "core/agents/setup/own_rules.h"
#include "core/agents/setup/registration.h"
#include "core/agents/setup/steps.h"
#include "core/agents/setup/switches.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QStandardPaths>

namespace cordon {
namespace {

QString programOnPath(const Host &host, const QString &name)
{
    const QStringList folders = host.environment.value("PATH").split(u':', Qt::SkipEmptyParts);
    return folders.isEmpty() ? QString() : QStandardPaths::findExecutable(name, folders);
}

// Empty if no hook is registered.
Result<QString> registeredProgram(const AgentSetup &setup, Agent agent, ConnectionScope scope)
{
    const Result<Json> settings = agents::readConfiguration(agents::filesOf(setup, agent, scope).hooks);
    if (!settings)
        return settings.error();
    for (const agents::Handler &handler : agents::handlersIn(*settings, agent)) {
        if (!handler.program.isEmpty())
            return handler.program;
    }
    return QString();
}

Message describeGap(const agents::AgentFiles &files, const QString &file)
{
    if (file == files.trust)
        return msg("Agents", "Codex skips the hook, because %1 does not mark it as trusted. Run “%2”.");
    if (file == files.allowRule)
        return msg("Agents", "The rule that lets the agent start Cordon is missing from %1. Run “%2”.");
    return msg("Agents", "The hook's entry in %1 is incomplete or out of date. Run “%2”.");
}

void inspectConnection(const AgentSetup &setup, const QString &program, const QString &workspace, AgentStatus &status)
{
    const Agent agent = status.agent;
    const ConnectionScope scope = status.managed ? ConnectionScope::Managed : ConnectionScope::User;
    const QString remedy = "cordon connect " + nameOf(agent) + (status.managed ? " --managed" : "");
    if (programOnPath(setup.host, program).isEmpty())
        status.problems << msg("Agents", "The hook calls %1, which is missing, so every command is blocked. Run “%2”.")
                               .arg(program)
                               .arg(remedy);
    else if (realPath(programOnPath(setup.host, program)) != realPath(setup.program))
        status.warnings << msg("Agents", "The hook calls another copy of Cordon, %1.").arg(program);

    const Result<QList<FileChange>> missing = agents::changesFor(setup, agent, scope, program);
    if (!missing)
        status.problems << missing.error().message();
    for (const FileChange &change : missing.valueOr({}))
        status.problems << describeGap(agents::filesOf(setup, agent, scope), change.file).arg(change.file).arg(remedy);
    for (const Message &obstacle : agents::obstaclesTo(setup, agent, scope, workspace)) {
        if (!status.problems.contains(obstacle))
            status.problems << obstacle;
    }

    const Result<QList<agents::OwnRule>> rules = agents::uncoveredRules(setup, agent, workspace);
    if (!rules && !status.problems.contains(rules.error().message()))
        status.warnings << rules.error().message();
    for (const agents::OwnRule &rule : rules.valueOr({}))
        status.warnings << rule.lossNotice();
}

} // namespace

QString AgentStatus::stateName() const
{
    return isActive() ? "active" : connected ? "inactive" : installed ? "disconnected" : "absent";
}

Message AgentStatus::summary() const
{
    if (isActive())
        return managed ? msg("Agents", "Connected for all users") : msg("Agents", "Connected");
    if (connected)
        return msg("Agents", "Connected, but not active");
    return installed ? msg("Agents", "Not connected") : msg("Agents", "Not found");
}

Json AgentStatus::toJson() const
{
    const auto inEnglish = [](const QList<Message> &messages) {
        Json list = Json::array();
        for (const Message &message : messages)
            list.push_back(message.english());
        return list;
    };
    return {{"agent", nameOf(agent)},
            {"state", stateName()},
            {"installed", installed},
            {"connected", connected},
            {"managed", managed},
            {"active", isActive()},
            {"problems", inEnglish(problems)},
            {"warnings", inEnglish(warnings)}};
}

AgentStatus agentStatus(const AgentSetup &setup, Agent agent, const QString &workspace)
{
    AgentStatus status{agent};
    status.installed = isFolder(agentFolder(setup.host, agent)) ||
                       !programOnPath(setup.host, nameOf(agent)).isEmpty() ||
                       (agent == Agent::Cursor && !programOnPath(setup.host, "cursor-agent").isEmpty());
    for (const ConnectionScope scope : {ConnectionScope::Managed, ConnectionScope::User}) {
        const Result<QString> program = registeredProgram(setup, agent, scope);
        if (!program) {
            status.problems << program.error().message();
        } else if (!program->isEmpty()) {
            status.connected = true;
            status.managed = scope == ConnectionScope::Managed;
            inspectConnection(setup, *program, workspace, status);
            break;
        }
    }
    return status;
}

} // namespace cordon
