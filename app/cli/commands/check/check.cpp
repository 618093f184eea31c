#include "app/cli/context.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/guard/review.h"
#include "core/sandbox/file_policy.h"

#include <QDir>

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
        if (segment.rule)
            printDetail(msg("Check", "The rule is in %1.").arg(withTilde(segment.rule->origin.file, home)));
        if (segment.decision == Decision::Ask && !segment.suggestedRule.isEmpty())
            printDetail(msg("Check", "To allow it, add “%1” to guard.allowed_commands.").arg(segment.suggestedRule));
    }
}

int runCheck(const Invocation &invocation)
{
    if (invocation.has("command") != invocation.positional.isEmpty())
        return usageError("check", msg("Check", "Give either -c TEXT or -- PROGRAM ARG…."));
    for (const QString &assignment : invocation.values("env")) {
        if (assignment.indexOf(u'=') < 1)
            return usageError("check", msg("Check", "--env takes NAME=VALUE, not “%1”.").arg(assignment));
    }
    const Result<Context> context = contextFor(invocation);
    if (!context)
        return fail(context.error());
    const SandboxSettings &sandbox = context->settings.sandbox;

    ReviewRequest request{.folder = QDir::currentPath(), .home = context->host.home};
    request.command =
        invocation.has("command") ? invocation.value("command") : QString::fromUtf8(shellJoin(invocation.positional));
    request.assignments = invocation.values("env");
    if (!context->workspace.isEmpty()) {
        const Result<FilePolicy> policy = buildFilePolicy(
            context->host, sandbox, {.workspace = context->workspace, .settingsFile = context->settingsFile});
        if (!policy)
            return fail(policy.error());
        request.mayWrite = [policy = *policy](const QString &path) { return policy.access(path) == Access::Write; };
    }
    request.sandboxed =
        sandbox.enabled && !(sandbox.allowUnsandboxedCommands && isExcluded(sandbox.excludedCommands, request));

    const Verdict verdict = review(context->settings, request);
    if (!invocation.wantsJson()) {
        printVerdict(verdict, request.home);
        return Success;
    }
    Json json = toJson(verdict);
    json["sandboxed"] = request.sandboxed;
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
            .run = runCheck};
}

CORDON_COMMAND(checkCommand)

} // namespace
} // namespace cordon::cli
