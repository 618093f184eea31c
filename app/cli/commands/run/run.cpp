#include "app/cli/commands/run/hooked_run.h"
#include "app/cli/commands/run/listed_run.h"
#include "app/cli/commands/run/report_file.h"
#include "app/cli/output.h"
#include "app/cli/run_request.h"
#include "core/run/pipeline.h"
#include "platform/platform.h"

#include <csignal>

namespace cordon::cli {
namespace {

// A shell leaves its loop or script after Ctrl-C only if it got the signal too, and its child died of it.
void passOnInterrupt(const RunOutcome &outcome)
{
    if (outcome.kind != RunOutcome::Kind::Signalled || outcome.code != SIGINT || !::isatty(STDIN_FILENO))
        return;
    std::signal(SIGINT, SIG_DFL);
    ::kill(outcome.tookInterrupt ? 0 : ::getpid(), SIGINT);
}

int reviewAndRun(const Invocation &invocation, RunOutcome &ended)
{
    Result<RunRequest> request = runRequestFor(invocation);
    if (!request)
        return usageError("run", request.error().message(), StatusFailed);
    HookedRun hooked;
    if (const Result<> prepared = hooked.prepare(invocation, *request); !prepared)
        return fail(prepared.error(), StatusFailed);
    Result<ReportFile> report = invocation.has("report") ? ReportFile::open(invocation.value("report")) : ReportFile();
    if (!report)
        return fail(report.error(), StatusFailed);
    const auto tell = [&](const RunOutcome &outcome) {
        printOutcome(outcome);
        if (const Result<> written = invocation.has("report") ? report->write(outcome) : Result<>(); !written)
            printNotice(written.error().message());
        *report = ReportFile(); // Its reader may wait for the end.
        hooked.finish(outcome.status());
    };
    ListedRun listed(invocation);
    if (const std::optional<int> status = listed.attachTo(*request, tell))
        return hooked.statusFor(*status);

    const RunOutcome outcome = runCommand(invocation.host, platformBackend(), *request);
    listed.finish(outcome);
    ended = outcome;
    return hooked.statusFor(outcome.status());
}

int runRun(const Invocation &invocation)
{
    RunOutcome outcome;
    const int status = reviewAndRun(invocation, outcome);
    passOnInterrupt(outcome);
    return status;
}

Command describeRun()
{
    QList<Option> options = commandOptions() + ListedRun::options() + HookedRun::options();
    options << Option{{"report"}, msg("Cli", "Write the outcome and the violations to this file, as JSON."), "FILE"};
    return {"run",
            msg("Cli", "Review a command, and run it in the sandbox."),
            {"[OPTIONS] -c TEXT", "[OPTIONS] -- PROGRAM [ARG…]"},
            options,
            runRun,
            StatusFailed,
            true};
}

CORDON_COMMAND(describeRun)

} // namespace
} // namespace cordon::cli
