#include "core/sandbox/trial.h"

#include "core/base/wait_for.h"

#include <QTimer>
#include <fcntl.h>

namespace cordon {
namespace {

constexpr std::chrono::seconds trialLimit{30};

} // namespace

Confinement emptyConfinement(const Host &host, const SandboxSettings &settings, const QString &workspace)
{
    Confinement confinement{host, {}, workspace, FilePolicy()};
    confinement.settings.bwrapPath = settings.bwrapPath;
    return confinement;
}

JobEnd tryInSandbox(const Backend &backend, const Confinement &confinement, const QByteArrayList &arguments)
{
    const UniqueFd nothing(::open("/dev/null", O_RDWR | O_CLOEXEC));
    Launch launch{arguments, {}, {}, "/"};
    launch.streams.fill(nothing.get());
    const Result<std::unique_ptr<Job>> started = backend.start(launch, confinement);
    if (!started)
        return {JobEnd::Kind::Failed, 0, started.error().message()};

    Job &job = **started;
    QTimer::singleShot(trialLimit, &job, [&job] {
        emit job.finished({JobEnd::Kind::Failed, 0, msg("Doctor", "The sandbox did not start in time.")});
    });
    return waitFor(job, &Job::finished);
}

Message trialFailure(const JobEnd &end)
{
    if (!end.backendOutput.isEmpty())
        return msg("Doctor", "The sandbox cannot start (%1).").arg(end.backendOutput);
    if (!end.problem.isEmpty() || (end.kind == JobEnd::Kind::Exited && end.code == 0))
        return end.problem;
    return msg("Doctor", "A shell that does nothing failed in the sandbox.");
}

} // namespace cordon
