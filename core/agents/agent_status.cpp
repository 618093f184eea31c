#include "core/agents/agent_status.h"

#include "core/agents/missed_commands.h"
#include "core/agents/setup/connection_step.h"
#include "core/agents/setup/hook_obstacles.h"
#include "core/agents/setup/own_rules.h"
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

void inspectConnection(const AgentSetup &setup, const QString &program, const QString &workspace, AgentStatus &status)
{
    const AgentProfile &agent = *status.agent;
    const ConnectionScope scope = status.managed ? ConnectionScope::Managed : ConnectionScope::User;
    const QString remedy = "cordon connect " + agent.name() + (status.managed ? " --managed" : "");
    if (programOnPath(setup.host, program).isEmpty())
        status.problems << msg("Agents", "The hook calls %1, which is missing, so every command is blocked. Run “%2”.")
                               .arg(program)
                               .arg(remedy);
    else if (realPath(programOnPath(setup.host, program)) != realPath(setup.program))
        status.warnings << msg("Agents", "The hook calls another copy of Cordon, %1.").arg(program);

    const auto missingFor = [&](HookEvents events) {
        const Result<ConnectionSteps> steps =
            agent.connectionSteps(AgentFolders::of(setup, agent), scope, program, events);
        if (!steps)
            return QList<Message>{steps.error().message()};
        QList<Message> missing;
        for (const ConnectionStep &step : *steps) {
            if (!step.isDone())
                missing << step.whenMissing.arg(step.change.file).arg(remedy);
        }
        return missing;
    };
    if (const QList<Message> missing = missingFor(HookEvents::All); !missing.isEmpty()) {
        if (missingFor(HookEvents::Essential).isEmpty()) {
            status.warnings
                << msg("Agents", "An older Cordon connected it. It may ask about commands that Cordon allows, and undo "
                                 "cannot tell its edits from your own that follow soon after. Run “%1”.")
                       .arg(remedy);
        } else {
            status.problems << missing;
        }
    }
    const AgentFolders folders = AgentFolders::of(setup, agent, workspace);
    const FolderTrust trust = agent.folderTrust(setup.host, folders, workspace);
    const QList<Message> obstacles = agents::obstaclesTo(setup, agent, scope, workspace) << trust.obstacle;
    for (const Message &obstacle : obstacles) {
        if (!obstacle.isEmpty() && !status.problems.contains(obstacle))
            status.problems << obstacle;
    }
    status.doubts = {trust.doubt, missedCommandsOf(setup.host, agent, agent.hookFile(folders, scope))};
    status.doubts.removeIf([](const Message &doubt) { return doubt.isEmpty(); });

    if (const Result<QList<agents::OwnRule>> rules = agents::uncoveredRules(setup, agent, workspace)) {
        for (const agents::OwnRule &rule : *rules)
            status.warnings << rule.lossNotice();
    } else if (!status.problems.contains(rules.error().message())) {
        status.warnings << rules.error().message();
    }
}

} // namespace

QString AgentStatus::stateName() const
{
    return isActive() ? "active" : connected ? "inactive" : installed ? "disconnected" : "absent";
}

Message AgentStatus::summary() const
{
    if (isConfirmed())
        return managed ? msg("Agents", "Connected for all users") : msg("Agents", "Connected");
    if (isActive())
        return msg("Agents", "Connected, but not confirmed");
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
    return {{"agent", agent->name()},      {"state", stateName()},
            {"installed", installed},      {"connected", connected},
            {"managed", managed},          {"active", isActive()},
            {"confirmed", isConfirmed()},  {"problems", inEnglish(problems)},
            {"doubts", inEnglish(doubts)}, {"warnings", inEnglish(warnings)}};
}

AgentStatus agentStatus(const AgentSetup &setup, const AgentProfile &agent, const QString &workspace)
{
    const AgentFolders folders = AgentFolders::of(setup, agent);
    const auto isOnPath = [&](const QString &name) { return !programOnPath(setup.host, name).isEmpty(); };
    AgentStatus status{&agent};
    status.installed = isFolder(folders.user) || std::ranges::any_of(agent.programNames(), isOnPath);
    for (const ConnectionScope scope : {ConnectionScope::Managed, ConnectionScope::User}) {
        const Result<QString> program = agent.registeredProgram(agent.hookFile(folders, scope));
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
