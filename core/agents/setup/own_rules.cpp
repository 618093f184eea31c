#include "core/agents/setup/own_rules.h"

#include "core/agents/profile.h"
#include "core/agents/setup/agent_files.h"
#include "core/base/json.h"
#include "core/workspace/context.h"

#include <algorithm>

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
    if (!found || found->isEmpty())
        return found;
    const Result<Context> context = loadContext(setup.host, workspace);
    if (!context)
        return context.error();
    const GuardSettings &guard = context->settings.guard;
    QList<OwnRule> uncovered;
    for (OwnRule &rule : *found) {
        const Entries known = rule.denies ? guard.deniedCommands : guard.deniedCommands + guard.askCommands;
        const qsizetype covered = rule.translations.removeIf([&](const QString &text) {
            return std::ranges::any_of(known, [&](const Entry &entry) { return entry.text == text; });
        });
        if (covered == 0 || !rule.translations.isEmpty())
            uncovered << rule;
    }
    return uncovered;
}

} // namespace cordon::agents
