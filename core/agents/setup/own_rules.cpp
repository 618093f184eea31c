#include "core/agents/setup/own_rules.h"

#include "core/agents/profile.h"
#include "core/agents/setup/agent_files.h"
#include "core/base/json.h"
#include "core/settings/permissions.h"
#include "core/shell/syntax.h"

namespace cordon::agents {

template <typename T>
T RuleCollector::checked(const Result<T> &read)
{
    if (read)
        return *read;
    fail(read.error());
    return {};
}

QByteArray RuleCollector::content(const QString &file)
{
    return checked(readForChange(file)).before.value_or("");
}

Json RuleCollector::configuration(const QString &file)
{
    return checked(readConfiguration(file));
}

QStringList RuleCollector::files(const QString &folder, const QString &suffix)
{
    return checked(filesEndingIn(folder, suffix));
}

void RuleCollector::add(const OwnRule &rule)
{
    if (!isRuleForHookedRuns(rule.written))
        m_rules << rule;
}

void RuleCollector::addCalls(const QString &file, const QStringList &entries, const QString &tool, bool denies,
                             Translation translate)
{
    for (const QString &entry : entries) {
        if (!entry.startsWith(tool + u'(') || !entry.endsWith(u')'))
            continue;
        const QString inside = entry.sliced(tool.size() + 1).chopped(1).trimmed();
        add({file, entry, denies,
             inside.isEmpty() ? QStringList() : QStringList{translate ? translate(inside) : inside}});
    }
}

void RuleCollector::addPermissions(const QString &file, const QString &tool, Translation translate)
{
    const Json lists = memberAt(configuration(file), "permissions");
    addCalls(file, stringsAt(lists, "deny"), tool, true, translate);
    addCalls(file, stringsAt(lists, "ask"), tool, false, translate);
}

void RuleCollector::fail(const Error &error)
{
    if (!m_error)
        m_error = error;
}

Result<QList<OwnRule>> RuleCollector::result() const
{
    if (m_error)
        return *m_error;
    return m_rules;
}

Message OwnRule::lossNotice() const
{
    return msg("Agents", "The agent's own rule %1 in %2 does not see the commands that go through Cordon. To keep it, "
                         "add an equivalent to %3.")
        .arg(written)
        .arg(file)
        .arg(settingsKey());
}

QStringList simpleCommandsIn(const QString &text)
{
    shell::Budget budget(text.size());
    const shell::Script script = shell::parse(text, budget);
    QStringList commands;
    for (const shell::Command &command : *script.commands) {
        if (command.kind == shell::Command::Kind::Simple && !command.words.isEmpty())
            commands << text.mid(command.start, command.end - command.start).trimmed();
    }
    return script.problem.isEmpty() ? commands : commands << text;
}

Result<QList<SettingsEdit>> editsAllowing(const RuleCollector &collector, const QStringList &folders)
{
    const Result<QList<OwnRule>> found = collector.result();
    if (!found)
        return found.error();
    QStringList rules;
    for (const OwnRule &rule : *found)
        rules += rule.translations;
    QList<SettingsEdit> edits;
    if (!rules.isEmpty())
        edits << SettingsEdit::add("guard.allowed_commands", rules);
    if (!folders.isEmpty())
        edits << SettingsEdit::add("sandbox.filesystem.allowWrite", folders);
    return edits;
}

Result<QList<OwnRule>> uncoveredRules(const AgentSetup &setup, const AgentProfile &agent, const QString &workspace)
{
    RuleCollector collector;
    agent.collectOwnRules(collector, AgentFolders::of(setup, agent, workspace));
    Result<QList<OwnRule>> found = collector.result();
    if (found)
        found->removeIf([](const OwnRule &rule) { return !rule.translations.isEmpty(); });
    return found;
}

} // namespace cordon::agents
