#include "core/run/execution.h"

#include "core/network/run_network.h"
#include "core/process/host_job.h"
#include "core/process/supervisor.h"
#include "core/run/aftermath.h"
#include "core/sandbox/environment.h"
#include "core/sandbox/file_blocks.h"
#include "core/sandbox/package_caches.h"
#include "core/sandbox/temporary_folder.h"
#include "core/workspace/context.h"

namespace cordon {
namespace {

Result<> executeOnHost(const Execution &run, RunOutcome &outcome)
{
    const ProtectedWatch trust(run.context, ProtectedWatch::Command::OnHost);
    Streams none;
    Supervisor supervisor(none, run.request.timeout);
    const auto job = startOnHost(launchOf(run, hostEnvironment(run.context.host)));
    if (!job)
        return job.error();
    supervisor.await(**job, outcome);
    for (const TrustChange &change : trust.changes())
        outcome.violations << describeTrustChange(change, run.context.workspace);
    return {};
}

// When this returns, no process, placeholder or temporary file of the run is left.
// It adds the temporary folder to `files`.
Result<> superviseSandbox(const Execution &run, FilePolicy &files, Streams &streams, RunOutcome &outcome)
{
    const Context &context = run.context;
    Supervisor supervisor(streams, run.request.timeout);
    if (Result<> made = createPackageCaches(context.host, context.workspace); !made)
        return made;
    const auto temporary = TemporaryFolder::create(context.host);
    if (!temporary)
        return temporary.error();
    files.add({(*temporary)->path(), PathEffect::AllowWrite, PathReason::OwnRun});
    Confinement confinement{context.host, context.settings.sandbox, context.workspace,
                            files,        (*temporary)->path(),     {(*temporary)->lock()}};
    RunNetwork network({context.host, context.settings, run.session, run.plan.review, run.request.agent,
                        context.lostSettingsWithTrust(), run.request.notify},
                       confinement.files, run.log, outcome.run);
    confinement.network = &network;

    Launch launch =
        launchOf(run, sandboxEnvironment(context.host, context.settings, run.plan.files, context.workspace));
    if (Result<> prepared = streams.prepare(launch); !prepared)
        return prepared;
    const auto job = run.backend.start(launch, confinement);
    if (!job)
        return job.error();
    streams.started();
    supervisor.await(**job, outcome);
    outcome.violations << network.finish();
    return {};
}

Result<> executeInSandbox(const Execution &run, RunOutcome &outcome)
{
    Aftermath aftermath(run.context, run.plan);
    Streams streams;
    FilePolicy files = run.plan.files;
    Result<> supervised = superviseSandbox(run, files, streams, outcome);
    // Before the output is waited for: a reader that never comes must not delay what is undone here.
    const QList<Violation> findings = aftermath.findings();
    const BlockSearch search{files, run.context.host.home, run.context.workspace, run.plan.review.folder};
    outcome.violations << findFileBlocks(streams.finish(), search) << findings;
    return supervised;
}

} // namespace

Launch launchOf(const Execution &run, const QProcessEnvironment &environment)
{
    Launch launch{run.request.arguments(), environment, run.request.assignments, run.plan.review.folder};
    launch.environment.insert("PWD", launch.folder);
    return launch;
}

Result<> execute(const Execution &run, RunOutcome &outcome)
{
    // Nobody was asked about a rehearsal, so it must never run on the real files.
    if (run.plan.placement == Placement::Rehearsal)
        return Error{msg("Run", "A rehearsal cannot run on the real files.")};
    return run.plan.isSandboxed() ? executeInSandbox(run, outcome) : executeOnHost(run, outcome);
}

} // namespace cordon
