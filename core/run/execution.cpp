#include "core/run/execution.h"

#include "core/base/paths.h"
#include "core/gate/write_gate.h"
#include "core/home/cache_store.h"
#include "core/home/temporary_folder.h"
#include "core/network/run_network.h"
#include "core/process/host_job.h"
#include "core/process/supervisor.h"
#include "core/run/layer_notice.h"
#include "core/run/masking.h"
#include "core/run/missing_needs.h"
#include "core/run/named_files.h"
#include "core/run/refused_writes.h"
#include "core/run/run_findings.h"
#include "core/run/survivors.h"
#include "core/sandbox/environment.h"
#include "core/sandbox/file_blocks.h"
#include "core/settings/config_command.h"
#include "core/toolchain/last_path.h"
#include "core/workspace/context.h"

namespace cordon {
namespace {

Launch launchOf(const Execution &run, const QProcessEnvironment &environment)
{
    Launch launch{run.request.arguments(), environment, run.request.assignments, run.plan.review.folder};
    launch.environment.insert("PWD", launch.folder);
    return launch;
}

QuestionContext questionContextOf(const Execution &run)
{
    const Context &context = run.context;
    return {context.host,       context.settings,  run.session,
            run.plan.review,    run.request.agent, context.lostSettingsWithTrust(),
            run.request.notify, run.request.deputy};
}

Result<> executeOnHost(const Execution &run, RunOutcome &outcome)
{
    const ProtectedWatch trust(run.context, ProtectedWatch::Command::OnHost);
    Streams streams;
    Launch launch = launchOf(run, hostEnvironment(run.context.host));
    if (run.plan.placement != Placement::Direct)
        launch.environment.insert(reviewedRunVariable, "1");
    const Result<> masked = maskOutput(run, streams);
    if (Result<> prepared = masked ? streams.prepareForHost(launch) : masked; !prepared)
        return prepared;
    { // Signals are the command's only while it runs, and not while its output is waited for.
        Supervisor supervisor(streams, run.request.timeout);
        const auto job = startOnHost(launch);
        if (!job)
            return job.error();
        streams.started();
        supervisor.await(**job, outcome);
    }
    streams.finish();
    for (const TrustChange &change : trust.changes())
        outcome.violations << describeTrustChange(change, run.context.workspace);
    return {};
}

// Null, with one notice a session, where this system cannot have a gate.
std::unique_ptr<WriteGate> openGate(const Execution &run, const FilePolicy &files, const QString &id)
{
    const Context &context = run.context;
    if (const Result<> usable = run.backend.checkGate(context.host, context.settings.sandbox, context.workspace);
        !usable) {
        if (run.session.isFirstTime("no-write-gate"))
            run.request.notify(withoutGateNotice(usable.error()));
        return nullptr;
    }
    const ChangeAuthor author{
        id, run.session.id(), context.workspace, run.request.agent, run.request.commandText(), workspaceRoots(files)};
    return std::make_unique<WriteGate>(questionContextOf(run), files, author);
}

Result<> executeInSandbox(const Execution &run, RunOutcome &outcome)
{
    const Context &context = run.context;
    const Result<TemporaryFolder> temporary = TemporaryFolder::open(context.host, run.session.id());
    if (!temporary)
        return temporary.error();
    Confinement confinement{context.host,   context.settings.sandbox, context.workspace,
                            run.plan.files, temporary->path,          {temporary->lock.get()}};
    confinement.files.add({confinement.temporaryFolder, PathEffect::AllowWrite, PathReason::OwnRun});
    const std::unique_ptr<WriteGate> gate = openGate(run, confinement.files, outcome.run);
    confinement.gate = gate.get();
    const RunFindings findings(context, run.plan, bool(gate));
    const QStringList inLayer = layerPathsNamedIn(run.request.commandText(), confinement.files);
    if (gate)
        gate->layer().watch(inLayer);

    confinement.session = run.request.session;
    confinement.keepsSurvivors = bool(run.request.leavingProcesses);
    confinement.caller = run.request.caller;

    Streams streams;
    if (gate && confinement.keepsSurvivors)
        streams.copyAllOutput();
    const auto isOutput = [&](const QString &real) {
        return std::ranges::any_of(namedFilesOf(run.plan.review).files, [&](const NamedFile &file) {
            return file.isRedirect && file.mayBeWritten && realPath(file.path) == real;
        });
    };
    const BlockSearch search{confinement.files, context.host.home, context.workspace, run.plan.review.folder, isOutput};
    const auto giveNotices = [&] {
        // Without the gate, nothing tells a write from a read.
        const auto isKept = [&](const QString &path) {
            const WriteGate::Turn turn = gate ? gate->takeTurn() : WriteGate::Turn();
            return gate ? gate->layer().changed().contains(path)
                        : confinement.files.judge(path).access < Access::Read &&
                              pathExists(confinement.files.home.layer.placeOf(path));
        };
        if (const auto kept = std::ranges::find_if(inLayer, isKept); kept != inLayer.end())
            run.request.notify(realHomeUnchangedNotice(*kept, context.host.home));
        for (const Message &notice : noticesOnProcesses(run, outcome))
            run.request.notify(notice);
    };
    const auto explain = [&](const WriteGate::Summary &summary, QByteArray (Streams::*endStreams)()) {
        outcome.violations << findings.ofGatedRun(*gate, summary.approved) << summary.unapproved;
        if (!summary.stop.isEmpty()) {
            outcome.kind = RunOutcome::Kind::Refused;
            outcome.message = summary.stop;
        }
        const bool isUnexplained = outcome.status() != 0 && outcome.violations.isEmpty();
        const QByteArray errors = (streams.*endStreams)();
        outcome.violations << chooseFileRefusals(findFileBlocks(errors, search), summary.refused, isUnexplained, search)
                           << findMissingNeeds(run, outcome, errors);
        for (const Message &notice : summary.notices)
            run.request.notify(notice);
        giveNotices();
    };
    Result<> supervised =
        superviseSandbox(run, confinement, streams, outcome, {}, [&](Supervisor &supervisor, RunNetwork &network) {
            outcome.violations << network.violations();
            gate->settle();
            explain(gate->summary(), &Streams::pause);
            Survivors({run, supervisor, streams, network, *gate, findings, search}).stay(outcome);
        });
    pruneCachesNowAndThen(context.host);
    if (outcome.leftBehind == LeftBehind::Kept)
        return supervised;
    if (!gate) {
        outcome.violations << findings.ofUngatedRun();
        const QByteArray errors = streams.finish();
        outcome.violations << findFileBlocks(errors, search) << findMissingNeeds(run, outcome, errors);
        giveNotices();
        return supervised;
    }
    // The gate finishes before the output is waited for: a reader that never comes must not delay what it takes back.
    explain(gate->finish(), &Streams::finish);
    return supervised;
}

} // namespace

Result<> superviseSandbox(const Execution &run, Confinement confinement, Streams &streams, RunOutcome &outcome,
                          const Message &offline, const std::function<void(Supervisor &, RunNetwork &)> &stay)
{
    Supervisor supervisor(streams, run.request.timeout);
    QuestionContext questions = questionContextOf(run);
    if (!offline.isEmpty())
        questions.settings.sandbox.network = confinement.settings.network = {.enabled = false};
    RunNetwork network(questions, confinement.files, run.log, outcome.run);
    if (!offline.isEmpty())
        network.refuseAllAtProxy(offline);
    confinement.network = &network;
    confinement.notifyOnce = [&run](const Message &notice) {
        if (run.session.isFirstTime(notice.english()))
            run.request.notify(notice);
    };

    Launch launch = launchOf(run, sandboxEnvironment(confinement.host, questions.settings, run.plan.files));
    if (isModel(run.request.agent))
        noteLastPath(confinement.host, confinement.workspace, run.request.agent, launch.environment.value("PATH"));
    const Result<> masked = maskOutput(run, streams);
    if (Result<> prepared = masked ? streams.prepare(launch) : masked; !prepared)
        return prepared;
    const Result<std::unique_ptr<Job>> job = run.backend.start(launch, confinement);
    if (!job)
        return job.error();
    if (confinement.gate)
        QObject::connect(confinement.gate, &WriteGate::mustStop, job->get(), &Job::kill);
    serveRunList(run, **job, network);
    streams.started();
    supervisor.await(**job, outcome);
    if (outcome.leftBehind == LeftBehind::Kept)
        stay(supervisor, network);
    else
        outcome.violations << network.finish();
    return {};
}

Result<> execute(const Execution &run, RunOutcome &outcome)
{
    // Nobody was asked about a rehearsal, so it must never run on the real files.
    if (run.plan.placement == Placement::Rehearsal)
        return Error{msg("Run", "A rehearsal cannot run on the real files.")};
    return run.plan.isSandboxed() ? executeInSandbox(run, outcome) : executeOnHost(run, outcome);
}

} // namespace cordon
