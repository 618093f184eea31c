#include "core/agents/setup/steps.h"

#include "core/agents/setup/agent_files.h"
#include "core/agents/setup/codex_trust.h"
#include "core/agents/setup/registration.h"

namespace cordon::agents {

Result<QList<FileChange>> changesFor(const AgentSetup &setup, Agent agent, ConnectionScope scope,
                                     const QString &program)
{
    const bool connects = !program.isEmpty();
    const AgentFiles files = filesOf(setup, agent, scope);
    Result<FileChange> hooks =
        readForChange(files.hooks, connects ? msg("Agents", "Send shell commands and file tools through Cordon's hook.")
                                            : msg("Agents", "Remove Cordon's hook."));
    if (const Result<> edited = hooks ? editRegistration(*hooks, agent, scope, program) : hooks.error(); !edited)
        return edited.error();
    QList<FileChange> changes{*hooks};

    if (!files.trust.isEmpty()) {
        Result<FileChange> trust = readForChange(
            files.trust, connects ? msg("Agents", "Mark the hook as trusted. Codex would skip it otherwise.")
                                  : msg("Agents", "Remove the trust in Cordon's hook."));
        if (const Result<> edited = trust ? editCodexTrust(*trust, *hooks, program) : trust.error(); !edited)
            return edited.error();
        changes << *trust;
    }
    if (!files.allowRule.isEmpty()) {
        Result<FileChange> rule = readForChange(
            files.allowRule,
            connects
                ? msg("Agents", "Let the agent start Cordon directly, since Cordon reviews and sandboxes each command.")
                : msg("Agents", "Remove the rule that lets the agent start Cordon."));
        if (!rule)
            return rule.error();
        const QByteArray wanted = allowRuleFor(agent, program);
        const bool isForeign = rule->before && !rule->before->startsWith(wanted.left(wanted.indexOf('\n')));
        if (isForeign && connects)
            return Error{msg("Agents", "Cordon needs this name for a file of its own. Rename the file."), rule->file};
        rule->after = connects ? wanted : isForeign ? rule->before : std::nullopt;
        changes << *rule;
    }
    changes.removeIf([](const FileChange &change) { return change.before == change.after; });
    return changes;
}

} // namespace cordon::agents
