#include "platform/macos/seatbelt_backend.h"

#include "core/sandbox/trial.h"
#include "platform/macos/seatbelt_job.h"
#include "platform/platform.h"

#include <QFileInfo>

namespace cordon {

Result<QStringList> SeatbeltBackend::programs(const Host &, const SandboxSettings &, const QString &) const
{
    if (!QFileInfo(m_sandboxExec).isExecutable())
        return Error{msg("Backend", "This version of macOS has no sandbox-exec."), m_sandboxExec};
    return QStringList{m_sandboxExec};
}

Findings SeatbeltBackend::examine(const Host &host, const SandboxSettings &settings, const QString &workspace) const
{
    if (const Result<QStringList> found = programs(host, settings, workspace); !found)
        return {{sandboxCheck(), Finding::State::Problem, "sandbox-exec-missing", found.error().message()}};
    const JobEnd trial = tryInSandbox(*this, emptyConfinement(host, settings, workspace));
    if (trial.backendOutput.contains("sandbox_apply")) {
        return {{sandboxCheck(),
                 Finding::State::Problem,
                 "nested",
                 msg("Doctor", "Cordon is already inside a Seatbelt sandbox, and these do not nest."),
                 msg("Doctor", "Switch the agent's own sandbox off, or start Cordon outside it."),
                 {},
                 trial.backendOutput}};
    }
    if (const Message failure = trialFailure(trial); !failure.isEmpty())
        return {{sandboxCheck(), Finding::State::Problem, "unknown", failure}};
    return {{sandboxCheck(), Finding::State::Note, "untested",
             msg("Doctor", "The sandbox starts. Cordon's authors have never run it on a Mac, so check what it "
                           "contains before you rely on it.")}};
}

Result<std::unique_ptr<Job>> SeatbeltBackend::start(const Launch &launch, const Confinement &confinement) const
{
    auto job = std::make_unique<SeatbeltJob>();
    if (const Result<> started = job->start(m_sandboxExec, launch, confinement); !started)
        return started.error();
    return std::unique_ptr<Job>(std::move(job));
}

#ifdef CORDON_BACKEND_SEATBELT
std::unique_ptr<Backend> createBackend(const QString &)
{
    return std::make_unique<SeatbeltBackend>();
}
#endif

} // namespace cordon
