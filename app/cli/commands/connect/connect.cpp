#include "app/cli/context.h"
#include "app/cli/output.h"
#include "app/cli/settings_change.h"
#include "core/agents/agent_status.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/workspace/first_start.h"

#include <QDir>

namespace cordon::cli {
namespace {

AgentSetup setupFor(const Invocation &invocation)
{
    AgentSetup setup{invocation.host};
    if (invocation.has("system-root"))
        setup.systemRoot = QDir(invocation.value("system-root")).absolutePath();
    return setup;
}

int showAgents(const Invocation &invocation)
{
    const Result<QString> workspace = workspaceFor(invocation);
    if (!workspace)
        return fail(workspace.error());
    Json list = Json::array();
    for (const AgentProfile *agent : allAgents()) {
        const AgentStatus status = agentStatus(setupFor(invocation), *agent, *workspace);
        list.push_back(status.toJson());
        if (invocation.wantsJson())
            continue;
        printLine(agent->name().leftJustified(10) + status.summary().text());
        for (const Message &line : status.problems + status.doubts + status.warnings)
            printLine("  " + line.text());
    }
    if (invocation.wantsJson())
        printJson({{"agents", list}});
    return Success;
}

void printPlan(const ConnectionPlan &plan)
{
    for (const FileChange &change : plan.changes) {
        printLine(change.purpose);
        printLine("--- " + (change.before ? visible(change.file) : "/dev/null"));
        printLine("+++ " + (change.after ? visible(change.file) : "/dev/null"));
        for (const QString &line : change.diff().unified())
            printLine(visible(line, Layout::KeepLines));
        printLine(QString());
    }
    for (const Message &note : plan.notes)
        printLine(note);
}

Result<SettingsChange> previewAllowances(const Invocation &invocation, const AgentProfile &agent)
{
    const Result<QList<SettingsEdit>> edits = agent.ownAllowances(invocation.host);
    return edits ? previewUserSettings(invocation, *edits) : edits.error();
}

/// --yes agrees only to connecting, since these edits widen what every agent may do.
Result<Json> offerAllowances(const Invocation &invocation, const AgentProfile &agent)
{
    const Result<SettingsChange> change = previewAllowances(invocation, agent);
    if (!change)
        return change.error();
    const TextDiff diff = diffTexts(change->before, change->after);
    if (diff.hunks.isEmpty())
        return Json();
    if (!invocation.wantsJson()) {
        printLine(msg("Agents", "%1 has allow rules or added folders of its own, which Cordon can import.")
                      .arg(agent.title()));
        printSettingsDiff(invocation.host.userSettingsFile(), diff);
    }
    const bool applies = invocation.has("import") || (!invocation.has("yes") && mayAsk(invocation) && personAgrees());
    if (const Result<SettingsChange> saved = applies ? changeUserSettings(invocation, change->edits) : change; !saved)
        return saved.error();
    if (!invocation.wantsJson()) {
        printLine(applies ? msg("Agents", "They are imported.")
                          : msg("Agents", "To import them, run “cordon connect %1 --import”.").arg(agent.name()));
    }
    return Json{{"applied", applies}, {"diff", diff.unified()}};
}

/// What follows for the user's own settings once an agent is connected. It fills in `import` of the JSON output.
int finishConnecting(const Invocation &invocation, const AgentProfile &agent, Json &json)
{
    if (const Result<Context> context = contextFor(invocation); context && !invocation.wantsJson()) {
        if (const Message first = takeFirstStartNotice(*context); !first.isEmpty())
            printLine(first);
    }
    const Result<Json> import = offerAllowances(invocation, agent);
    if (import)
        json["import"] = *import;
    else
        printNotice(msg("Agents", "The agent's own allow rules were not imported. %1").arg(import.error().message()));
    return import || !invocation.has("import") ? Success : Failure;
}

Message conclusion(bool connects, bool hadChanges)
{
    if (!hadChanges)
        return connects ? msg("Agents", "%1 is connected already.") : msg("Agents", "%1 is not connected.");
    return connects ? msg("Agents", "%1 is connected. Restart its sessions that are open.")
                    : msg("Agents", "%1 is disconnected. Restart its sessions that are open.");
}

void printResult(const Invocation &invocation, const AgentProfile &agent, bool connects, bool hasChanges, bool applies)
{
    if (hasChanges && !applies)
        return printLine(msg("Agents", "Nothing was changed. To make these changes without a question, add --yes."));
    // Outside a project, only what holds for every folder is checked.
    const AgentStatus status = agentStatus(setupFor(invocation), agent, workspaceFor(invocation).valueOr({}));
    if (connects && !status.isActive())
        printLine(agent.title() + ": " + status.summary().text());
    else
        printLine(conclusion(connects, hasChanges).arg(agent.title()));
    for (const Message &line : connects ? status.problems + status.doubts : QList<Message>())
        printLine("  " + line.text());
}

int changeConnection(const Invocation &invocation, bool connects)
{
    const QString command = connects ? "connect" : "disconnect";
    const AgentProfile *agent = agentNamed(invocation.word(0));
    if (!agent || invocation.positional.size() != 1)
        return usageError(command, msg("Agents", "Name one of these agents: %1.").arg(agentNames().join(", ")));
    if (invocation.has("system-root") && !invocation.has("managed"))
        return usageError(command, msg("Agents", "--system-root needs --managed."));
    const ConnectionScope scope = invocation.has("managed") ? ConnectionScope::Managed : ConnectionScope::User;
    const Result<ConnectionPlan> plan = (connects ? planConnect : planDisconnect)(setupFor(invocation), *agent, scope);
    if (!plan)
        return fail(plan.error());

    if (!invocation.wantsJson())
        printPlan(*plan);
    const bool hasChanges = !plan->changes.isEmpty();
    const bool applies = hasChanges && (invocation.has("yes") || (mayAsk(invocation) && personAgrees()));
    if (const Result<> applied = applies ? applyPlan(invocation.host, *plan) : Result<>(); !applied)
        return fail(applied.error());

    if (!invocation.wantsJson())
        printResult(invocation, *agent, connects, hasChanges, applies);
    Json json = plan->toJson();
    json["applied"] = applies;
    const bool isConnected = connects && scope == ConnectionScope::User && (applies || !hasChanges);
    const int status = isConnected ? finishConnecting(invocation, *agent, json) : Success;
    if (invocation.wantsJson())
        printJson(json);
    return status;
}

QList<Option> connectionOptions()
{
    return {
        {{"yes", "y"}, msg("Agents", "Make the changes without asking."), {}},
        {{"managed"}, msg("Agents", "Use the agent's settings for all users, which a project cannot override."), {}},
        {{"system-root"}, msg("Agents", "With --managed: write below this folder instead of /."), "DIR"},
        jsonOption()};
}

Command connectCommand()
{
    return {"connect",
            msg("Agents", "Send an agent's commands through Cordon. With no agent, show how each is connected."),
            {agentNames().join(u'|') + " [--yes] [--import] [--managed] [--json]", "[--json]"},
            connectionOptions() << Option{{"import"},
                                          msg("Agents", "Also import the agent's own allow rules and added folders."),
                                          {}}
                                << acceptDangerOption(),
            [](const Invocation &invocation) {
                const bool onlyLooks = invocation.positional.isEmpty() && !invocation.has("yes");
                return onlyLooks ? showAgents(invocation) : changeConnection(invocation, true);
            }};
}

Command disconnectCommand()
{
    return {"disconnect",
            msg("Agents", "Take Cordon out of an agent's settings."),
            {agentNames().join(u'|') + " [--yes] [--managed] [--json]"},
            connectionOptions(),
            [](const Invocation &invocation) { return changeConnection(invocation, false); }};
}

CORDON_COMMAND(connectCommand)
CORDON_COMMAND(disconnectCommand)

} // namespace
} // namespace cordon::cli
