#include "core/sandbox/trial.h"
#include "platform/linux/bubblewrap_job.h"
#include "platform/linux/bubblewrap_overlays.h"
#include "platform/linux/examination.h"
#include "platform/linux/gate/gate_support.h"
#include "platform/linux/programs.h"
#include "platform/linux/run_processes.h"
#include "platform/platform.h"

namespace cordon {
namespace {

class BubblewrapBackend : public Backend {
public:
    explicit BubblewrapBackend(QString helperFolder) : m_helperFolder(std::move(helperFolder)) {}

    [[nodiscard]] QString name() const override { return "bubblewrap"; }

    [[nodiscard]] Result<QStringList> programs(const Host &host, const SandboxSettings &settings,
                                               const QString &workspace) const override
    {
        const Result<BubblewrapPrograms> found = findPrograms(host, settings, workspace);
        if (!found)
            return found.error();
        return QStringList{found->bwrap, found->init};
    }

    [[nodiscard]] Findings examine(const Host &host, const SandboxSettings &settings,
                                   const QString &workspace) const override
    {
        return examineBubblewrap(*this, emptyConfinement(host, settings, workspace), m_helperFolder,
                                 SystemFacts::read());
    }

    Result<std::unique_ptr<Job>> start(const Launch &launch, const Confinement &confinement) const override
    {
        const Result<BubblewrapPrograms> found =
            findPrograms(confinement.host, confinement.settings, confinement.workspace);
        if (!found)
            return found.error();
        auto job = std::make_unique<BubblewrapJob>();
        if (const Result<> started = job->start(*found, launch, confinement); !started)
            return started.error();
        return std::unique_ptr<Job>(std::move(job));
    }

    Result<> checkGate(const Host &host, const SandboxSettings &settings, const QString &workspace) const override
    {
        const Result<QString> bwrap = findBubblewrap(host, settings, workspace);
        return bwrap ? checkGateSupport(*bwrap) : bwrap.error();
    }

    [[nodiscard]] QHash<qint64, QList<RunProcess>> processesOf(const QList<qint64> &supervisors) const override
    {
        return findRunProcesses(supervisors);
    }

    [[nodiscard]] const Overlays *overlays() const override { return &bubblewrapOverlays(); }

private:
    [[nodiscard]] Result<BubblewrapPrograms> findPrograms(const Host &host, const SandboxSettings &settings,
                                                          const QString &workspace) const
    {
        const Result<QString> bwrap = findBubblewrap(host, settings, workspace);
        if (!bwrap)
            return bwrap.error();
        const Result<QString> init = findInit(m_helperFolder);
        if (!init)
            return init.error();
        return BubblewrapPrograms{*bwrap, *init};
    }

    QString m_helperFolder;
};

} // namespace

std::unique_ptr<Backend> createBackend(const QString &helperFolder)
{
    return std::make_unique<BubblewrapBackend>(helperFolder);
}

} // namespace cordon
