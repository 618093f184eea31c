#include "core/agents/setup/connection_step.h"

#include "core/agents/profile.h"
#include "core/agents/setup/agent_files.h"

namespace cordon::agents {
namespace {

Error nameIsTaken(const QString &file)
{
    return {msg("Agents", "Cordon needs this name for a file of its own. Rename the file."), file};
}

} // namespace

Result<ConnectionSteps> allSteps(std::initializer_list<Result<ConnectionStep>> steps)
{
    ConnectionSteps list;
    for (const Result<ConnectionStep> &step : steps) {
        if (!step)
            return step.error();
        list << *step;
    }
    return list;
}

Result<ConnectionStep> hookStep(const QString &file, bool connects,
                                const std::function<Result<QByteArray>(const QByteArray &)> &edit)
{
    Result<FileChange> change =
        readForChange(file, connects ? msg("Agents", "Send shell commands and file tools through Cordon's hook.")
                                     : msg("Agents", "Remove Cordon's hook."));
    const Result<QByteArray> edited = change ? edit(change->before.value_or("")) : change.error();
    if (!edited)
        return edited.error();
    setEditedContent(*change, *edited);
    return ConnectionStep{*change, msg("Agents", "The hook's entry in %1 is incomplete or out of date. Run “%2”.")};
}

Result<ConnectionStep> ownHookFileStep(const AgentProfile &agent, const QString &file, const QByteArray &content)
{
    return hookStep(file, !content.isEmpty(), [&](const QByteArray &before) -> Result<QByteArray> {
        const Result<QString> program = agent.registeredProgram(file);
        if (!program)
            return program.error();
        if (before.isEmpty() || !program->isEmpty())
            return content;
        return content.isEmpty() ? Result<QByteArray>(before) : nameIsTaken(file);
    });
}

Result<ConnectionStep> allowRuleStep(const QString &file, bool connects, const QByteArray &rule)
{
    Result<FileChange> change = readForChange(
        file, connects ? msg("Agents",
                             "Let the agent start Cordon directly, since Cordon reviews and sandboxes each command.")
                       : msg("Agents", "Remove the rule that lets the agent start Cordon."));
    if (!change)
        return change.error();
    const QByteArray mark = "# Written by `cordon connect`, and removed by `cordon disconnect`.";
    const bool isForeign = change->before && !change->before->startsWith(mark);
    if (isForeign && connects)
        return nameIsTaken(file);
    if (connects)
        change->after = mark + "\n# Cordon reviews and sandboxes these calls itself.\n" + rule;
    else if (!isForeign)
        change->after.reset();
    return ConnectionStep{*change,
                          msg("Agents", "The rule that lets the agent start Cordon is missing from %1. Run “%2”.")};
}

} // namespace cordon::agents
