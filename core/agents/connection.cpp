#include "core/agents/connection.h"

#include "core/agents/profile.h"
#include "core/agents/setup/agent_files.h"
#include "core/agents/setup/connection_step.h"
#include "core/agents/setup/hook_obstacles.h"
#include "core/agents/setup/own_rules.h"
#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/editing/editor.h"

#include <QFile>
#include <sys/stat.h>

namespace cordon {
namespace {

// Every user's agent must be able to read a managed file.
Result<> makePublicFolder(const QString &path)
{
    if (isFolder(path))
        return {};
    if (Result<> made = makePublicFolder(parentOf(path)); !made)
        return made;
    if (::mkdir(QFile::encodeName(path), 0755) != 0 || ::chmod(QFile::encodeName(path), 0755) != 0)
        return systemError(msg("Files", "Cannot create the folder: %1"), path);
    return {};
}

Result<> putContent(const QString &file, const std::optional<QByteArray> &content, ConnectionScope scope)
{
    if (!content)
        return ::unlink(QFile::encodeName(file)) == 0 ? Result<>()
                                                      : systemError(msg("Agents", "Cannot remove the file: %1"), file);
    if (scope == ConnectionScope::User || pathExists(file))
        return saveFile(file, *content);
    if (Result<> made = makePublicFolder(parentOf(file)); !made)
        return made;
    if (Result<> saved = saveFile(file, *content); !saved)
        return saved;
    return ::chmod(QFile::encodeName(file), 0644) == 0 ? Result<>()
                                                       : systemError(msg("Files", "Cannot save the file: %1"), file);
}

Result<ConnectionPlan> planFor(const AgentSetup &setup, const AgentProfile &agent, ConnectionScope scope,
                               const QString &program)
{
    const Result<ConnectionSteps> steps =
        agent.connectionSteps(AgentFolders::of(setup, agent), scope, program, HookEvents::All);
    if (!steps)
        return steps.error();
    ConnectionPlan plan{&agent, scope};
    for (const ConnectionStep &step : *steps) {
        if (!step.isDone())
            plan.changes << step.change;
    }
    return plan;
}

} // namespace

AgentFolders AgentFolders::of(const AgentSetup &setup, const AgentProfile &agent, const QString &workspace)
{
    return {agent.userFolder(setup.host), joinPath(setup.systemRoot, agent.managedFolder()),
            workspace.isEmpty() ? QString() : joinPath(workspace, agent.projectFolder())};
}

QString AgentFolders::in(ConnectionScope scope) const
{
    return scope == ConnectionScope::Managed ? managed : user;
}

QStringList AgentFolders::all() const
{
    return project.isEmpty() ? QStringList{user, managed} : QStringList{user, managed, project};
}

TextDiff FileChange::diff(int context) const
{
    return diffTexts(before.value_or(""), after.value_or(""), context);
}

Json ConnectionPlan::toJson() const
{
    Json json{{"agent", agent->name()},
              {"managed", scope == ConnectionScope::Managed},
              {"changes", Json::array()},
              {"notes", Json::array()}};
    for (const FileChange &change : changes) {
        json["changes"].push_back({{"file", change.file},
                                   {"action", !change.before ? "create"
                                              : change.after ? "change"
                                                             : "remove"},
                                   {"purpose", change.purpose.english()},
                                   {"diff", change.diff().unified().join(u'\n')}});
    }
    for (const Message &note : notes)
        json["notes"].push_back(note.english());
    return json;
}

Result<ConnectionPlan> planConnect(const AgentSetup &setup, const AgentProfile &agent, ConnectionScope scope)
{
    Result<ConnectionPlan> plan = planFor(setup, agent, scope, setup.program);
    if (!plan)
        return plan;
    const bool changesFiles = !plan->changes.isEmpty();
    plan->notes = agents::obstaclesTo(setup, agent, scope, {});
    const Result<QList<agents::OwnRule>> lost = agents::uncoveredRules(setup, agent);
    if (!lost)
        return lost.error();
    for (const agents::OwnRule &rule : *lost)
        plan->notes << rule.lossNotice();
    plan->notes << agent.connectionNotes(scope, changesFiles);
    return plan;
}

Result<ConnectionPlan> planDisconnect(const AgentSetup &setup, const AgentProfile &agent, ConnectionScope scope)
{
    Result<ConnectionPlan> plan = planFor(setup, agent, scope, {});
    if (plan)
        std::ranges::reverse(plan->changes);
    return plan;
}

Result<> applyPlan(const Host &host, const ConnectionPlan &plan)
{
    SettingsRecord::AgentFiles record{plan.agent->name()};
    for (const FileChange &change : plan.changes) {
        const Result<FileChange> current = agents::readForChange(change.file);
        if (!current)
            return current.error();
        if (current->before != change.before)
            return Error{msg("Agents", "The file has changed since it was shown. Nothing was written; try again."),
                         change.file};
        record.files.append({change.file, change.purpose.english()});
    }
    // Under sudo, HOME may still be the user's, where a file of root's would lock them out of their own log.
    const bool isRecorded = plan.scope == ConnectionScope::User && !plan.changes.isEmpty();
    if (Result<> noted =
            isRecorded ? AuditLog(host, settingsAuditSession, {}).append(SettingsRecord{record}) : Result<>();
        !noted)
        return noted;
    for (qsizetype index = 0; index < plan.changes.size(); ++index) {
        if (Result<> put = putContent(plan.changes[index].file, plan.changes[index].after, plan.scope); !put) {
            // What cannot be taken back shows in the agent's status, and the first error says more.
            for (const FileChange &made : plan.changes.first(index))
                std::ignore = putContent(made.file, made.before, plan.scope);
            return put;
        }
    }
    return {};
}

} // namespace cordon
