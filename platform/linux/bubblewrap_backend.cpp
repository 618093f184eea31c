#include "core/base/paths.h"
#include "core/run/wait_for.h"
#include "core/sandbox/globs.h"
#include "platform/linux/bubblewrap_job.h"
#include "platform/platform.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <algorithm>
#include <fcntl.h>

namespace cordon {
namespace {

bool isProgram(const QString &path)
{
    const QFileInfo file(path);
    return file.isFile() && file.isExecutable();
}

// Where an earlier command could have planted a program.
bool isInWritableRoot(const QString &path, const Host &host, const SandboxSettings &settings, const QString &workspace)
{
    QStringList roots{workspace, "/tmp", host.environment.value("TMPDIR"), host.cacheFolder};
    for (const Entry &entry : settings.filesystem.allowWrite)
        roots << expandGlob(entry.text, host.home, workspace).valueOr({});
    const ResolvedPath resolved = resolvePath(path);
    return std::ranges::any_of(roots, [&](const QString &root) {
        const QString real = root.isEmpty() ? root : realPath(root);
        return std::ranges::any_of(resolved.links + QStringList{resolved.real},
                                   [&](const QString &step) { return isWithin(step, real); });
    });
}

Result<QString> findBubblewrap(const Host &host, const SandboxSettings &settings, const QString &workspace)
{
    if (!settings.bwrapPath.isEmpty()) {
        const QString path = expandPath(settings.bwrapPath, host.home, workspace);
        if (!isProgram(path))
            return Error{msg("Backend", "sandbox.bwrapPath does not name a program."), path};
        if (isInWritableRoot(path, host, settings, workspace))
            return Error{msg("Backend", "sandbox.bwrapPath names a place that commands can write."), path};
        return path;
    }
    // The system's comes first: AppArmor grants user namespaces by its path. PATH may hold another workspace's folders,
    // so a program found there must belong to root.
    for (const QString &folder : ("/usr/bin:/usr/local/bin:" + host.environment.value("PATH")).split(u':')) {
        const QString path = folder + "/bwrap";
        if (folder.startsWith(u'/') && isProgram(path) &&
            (path == u"/usr/bin/bwrap" || QFileInfo(path).ownerId() == 0) &&
            !isInWritableRoot(path, host, settings, workspace))
            return path;
    }
    return Error{msg("Backend", "bubblewrap is not installed. Install the package “bubblewrap”.")};
}

Result<BubblewrapPrograms> findPrograms(const Host &host, const SandboxSettings &settings, const QString &workspace)
{
    const Result<QString> bwrap = findBubblewrap(host, settings, workspace);
    if (!bwrap)
        return bwrap.error();
    const QString init = realPath(QCoreApplication::applicationDirPath() + "/cordon-init");
    if (!isProgram(init))
        return Error{msg("Backend", "This part of Cordon is missing. Build or install Cordon again."), init};
    return BubblewrapPrograms{*bwrap, init};
}

class BubblewrapBackend : public Backend {
public:
    [[nodiscard]] QString name() const override { return "bubblewrap"; }

    [[nodiscard]] Result<QStringList> programs(const Host &host, const SandboxSettings &settings,
                                               const QString &workspace) const override
    {
        const Result<BubblewrapPrograms> found = findPrograms(host, settings, workspace);
        if (!found)
            return found.error();
        return QStringList{found->bwrap, found->init};
    }

    // Nothing of the workspace is mounted, so that a repository cannot make the sandbox look unavailable.
    Result<> probe(const Host &host, const SandboxSettings &settings, const QString &workspace) const override
    {
        const UniqueFd nothing(::open("/dev/null", O_RDWR | O_CLOEXEC));
        Launch launch{{"/bin/sh", "-c", ":"}, {}, {}, "/"};
        launch.streams.fill(nothing.get());
        Confinement confinement{host, {}, workspace, FilePolicy()};
        confinement.settings.bwrapPath = settings.bwrapPath;
        const Result<std::unique_ptr<Job>> job = start(launch, confinement);
        if (!job)
            return job.error();

        const JobEnd end = waitFor(**job, &Job::finished);
        if (!end.problem.isEmpty())
            return Error{end.problem};
        return {};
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
};

} // namespace

const Backend &platformBackend()
{
    static const BubblewrapBackend backend;
    return backend;
}

} // namespace cordon
