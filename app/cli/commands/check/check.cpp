#include "app/cli/context.h"
#include "app/cli/output.h"
#include "app/cli/run_request.h"
#include "core/approval/grant_lookup.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/run/run_plan.h"
#include "core/settings/config_command.h"
#include "platform/platform.h"

namespace cordon::cli {
namespace {

Message headlineOf(const Verdict &verdict)
{
    if (verdict.decision == Decision::Allow)
        return msg("Check", "Allowed: it would run without a question.");
    if (verdict.decision == Decision::Deny)
        return msg("Check", "Denied: no part of it would run.");
    return verdict.consultJudge ? msg("Check", "Undecided: the judge would be consulted, and you if it is unsure.")
                                : msg("Check", "Undecided: you would be asked.");
}

Message labelOf(const SegmentVerdict &segment)
{
    if (segment.decision == Decision::Allow)
        return msg("Check", "allow: %1").arg(segment.text);
    return (segment.decision == Decision::Ask ? msg("Check", "ask: %1") : msg("Check", "deny: %1")).arg(segment.text);
}

void printVerdict(const Verdict &verdict, const QString &home)
{
    const auto printDetail = [](const Message &detail) { printLine("    " + detail.text()); };
    printLine(headlineOf(verdict));
    for (const SegmentVerdict &segment : verdict.segments) {
        printLine("  " + labelOf(segment).text());
        printDetail(segment.reason);
        if (!segment.starterGroup.isEmpty())
            printDetail(msg("Check", "The rule is in the starter group “%1”.").arg(segment.starterGroup));
        else if (segment.rule)
            printDetail(msg("Check", "The rule is in %1.").arg(withTilde(segment.rule->origin.file, home)));
        if (segment.decision == Decision::Ask && !segment.suggestedRule.isEmpty())
            printDetail(msg("Violation", "To allow it, a person can run: %1")
                            .arg(configCommandFor("guard.allowed_commands", {segment.suggestedRule})));
    }
}

int runCheck(const Invocation &invocation)
{
    const Result<RunRequest> request = runRequestFor(invocation);
    if (!request)
        return usageError("check", request.error().message());
    const Result<Context> context = contextFor(invocation, request->folder);
    if (!context)
        return fail(context.error());

    const RunPlan plan = planRun(*context, platformBackend(), *request);
    const Verdict verdict =
        withProjectGrants(context->host, context->workspace, context->settings, plan.review, plan.verdict);
    for (const SettingsWarning &warning : context->warnings)
        printNotice(warning.message());
    if (!invocation.wantsJson()) {
        printVerdict(verdict, context->host.home);
        if (verdict.decision == Decision::Ask)
            printLine(plan.effect);
        if (!plan.whyNotExcluded.isEmpty())
            printLine(plan.whyNotExcluded);
        if (!plan.isSandboxed() && verdict.decision != Decision::Deny)
            printLine(msg("Check", "It would run on the host, with no sandbox."));
        return Success;
    }
    Json json = toJson(verdict);
    json["sandboxed"] = plan.isSandboxed();
    json["whyNotExcluded"] = plan.whyNotExcluded.isEmpty() ? Json() : Json(plan.whyNotExcluded.english());
    printJson(json);
    return Success;
}

Command checkCommand()
{
    return {.name = "check",
            .summary = msg("Check", "Show what review would decide about a command, without running it."),
            .usage = {"[OPTIONS] -c TEXT", "[OPTIONS] -- PROGRAM ARG…"},
            .options = {{{"command", "c"}, msg("Check", "The shell text to review."), "TEXT"},
                        {{"env"}, msg("Check", "Review it with this variable set."), "NAME=VALUE"},
                        workspaceOption(),
                        settingsOption(),
                        jsonOption()},
            .run = runCheck,
            .passesArgumentsOn = true};
}

CORDON_COMMAND(checkCommand)

} // namespace
} // namespace cordon::cli
