#include "core/agents/connection.h"

#include "core/agents/setup/agent_files.h"
#include "core/agents/setup/own_rules.h"
#include "core/agents/setup/steps.h"
#include "core/agents/setup/switches.h"
#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/editing/editor.h"

#include <QFile>
#include <sys/stat.h>

namespace cordon {
namespace {

Result<FileChange> copyRules(const Host &host, const QList<agents::OwnRule> &rules)
{
    QList<SettingsEdit> edits;
    for (const agents::OwnRule &rule : rules)
        edits << SettingsEdit::add(rule.settingsKey(), rule.translations);
    const Result<SettingsChange> change = previewSettings(host, host.userSettingsFile(), edits);
    if (!change)
        return change.error();
    return FileChange{host.userSettingsFile(), change->before, change->after,
                      msg("Agents", "Copy the agent's own deny and ask rules, which will no longer see the commands.")};
}

Result<> carryOverRules(const AgentSetup &setup, ConnectionPlan &plan)
{
    Result<QList<agents::OwnRule>> rules = agents::uncoveredRules(setup, plan.agent);
    if (!rules)
        return rules.error();
    QList<agents::OwnRule> copied;
    for (const agents::OwnRule &rule : std::as_const(*rules)) {
        if (rule.translations.isEmpty() || plan.scope == ConnectionScope::Managed)
            plan.notes << rule.lossNotice();
        else
            copied << rule;
    }
    if (copied.isEmpty())
        return {};
    const Result<FileChange> change = copyRules(setup.host, copied);
    if (!change)
        return change.error();
    plan.changes.prepend(*change);
    return {};
}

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

} // namespace

TextDiff FileChange::diff(int context) const
{
    return diffTexts(before.value_or(""), after.value_or(""), context);
}

Json ConnectionPlan::toJson() const
{
    Json json{{"agent", nameOf(agent)},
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

Result<ConnectionPlan> planConnect(const AgentSetup &setup, Agent agent, ConnectionScope scope)
{
    const Result<QList<FileChange>> changes = agents::changesFor(setup, agent, scope, setup.program);
    if (!changes)
        return changes.error();
    ConnectionPlan plan{agent, scope, *changes, agents::obstaclesTo(setup, agent, scope, {})};
    if (const Result<> carried = carryOverRules(setup, plan); !carried)
        return carried.error();
    if (agent == Agent::Codex && !changes->isEmpty())
        plan.notes << msg("Agents", "Cordon's sandbox takes the place of Codex's for shell commands, so Codex's "
                                    "read-only mode no longer holds them back.");
    if (agent == Agent::Gemini && scope == ConnectionScope::Managed)
        plan.notes << msg("Agents", "Gemini CLI lets a project list even a managed hook under hooksConfig.disabled. "
                                    "“cordon doctor” and “cordon trust show” flag that.");
    return plan;
}

Result<ConnectionPlan> planDisconnect(const AgentSetup &setup, Agent agent, ConnectionScope scope)
{
    Result<QList<FileChange>> changes = agents::changesFor(setup, agent, scope, {});
    if (!changes)
        return changes.error();
    std::ranges::reverse(*changes);
    return ConnectionPlan{agent, scope, *changes, {}};
}

Result<> applyPlan(const Host &host, const ConnectionPlan &plan)
{
    Json record{{"agent", nameOf(plan.agent)}, {"changes", Json::array()}};
    for (const FileChange &change : plan.changes) {
        const Result<FileChange> current = agents::readForChange(change.file);
        if (!current)
            return current.error();
        if (current->before != change.before)
            return Error{msg("Agents", "The file has changed since it was shown. Nothing was written; try again."),
                         change.file};
        record["changes"].push_back({{"file", change.file}, {"purpose", change.purpose.english()}});
    }
    // Under sudo, HOME may still be the user's, where a file of root's would lock them out of their own log.
    const bool isRecorded = plan.scope == ConnectionScope::User && !plan.changes.isEmpty();
    if (Result<> noted = isRecorded ? AuditLog(host, settingsAuditSession, {}).append("settings", record) : Result<>();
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
