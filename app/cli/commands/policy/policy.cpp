#include "app/cli/context.h"
#include "app/cli/output.h"
#include "core/agents/policy_text.h"
#include "core/base/json.h"
#include "core/settings/presets.h"
#include "platform/platform.h"

namespace cordon::cli {
namespace {

int runPolicy(const Invocation &invocation)
{
    if (!invocation.positional.isEmpty())
        return usageError("policy", msg("Running", "This command takes no arguments."));
    const Result<Context> context = contextFor(invocation);
    if (!context)
        return fail(context.error());
    const PolicyText policy = describePolicy(*context, platformBackend(), invocation.value("agent"));
    if (invocation.wantsJson())
        printJson(
            {{"workspace", context->workspace}, {"preset", presetName(context->settings)}, {"text", policy.text}});
    else
        printLine(policy.text);
    return Success;
}

Command policyCommand()
{
    return {"policy",
            msg("Agents", "Print the restrictions in force, as a short text for a model's prompt."),
            {"[OPTIONS]"},
            {workspaceOption(),
             settingsOption(),
             {{"agent"}, msg("Agents", "Word it for this agent, or for “mcp”."), "NAME"},
             jsonOption()},
            runPolicy};
}

CORDON_COMMAND(policyCommand)

} // namespace
} // namespace cordon::cli
