#include "core/rehearsal/rehearse.h"

#include "core/audit/redact.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/process/captured_stream.h"
#include "core/process/streams.h"
#include "core/rehearsal/layer_reader.h"
#include "core/rehearsal/overlay_plan.h"
#include "core/rehearsal/protection.h"
#include "core/run/execution.h"
#include "core/run/pipeline.h"
#include "core/sandbox/file_blocks.h"
#include "core/sandbox/overlays.h"
#include "core/workspace/context.h"

#include <QDateTime>
#include <QFile>
#include <cstring>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr qsizetype maxChangesElsewhere = 100;

QByteArray upperFolderOf(const Mount &mount)
{
    return QFile::encodeName(mount.layer + "/upper");
}

Result<> createLayer(const Mount &mount)
{
    for (const char *part : {"/upper", "/work"}) {
        if (Result<> made = makePrivateFolder(mount.layer + part); !made)
            return made;
    }
    // The overlay's root takes its mode from the upper folder.
    struct stat real {};
    if (::stat(QFile::encodeName(mount.path), &real) != 0 || ::chmod(upperFolderOf(mount), real.st_mode & 07777) != 0)
        return systemError(msg("Files", "Cannot create the folder: %1"), mount.layer);
    return {};
}

QList<Message> overlayLimitsMet(const QByteArray &errors)
{
    // In the user's language, in English, and as Node and Rust put it.
    const auto mentions = [&](int error, const char *english, const char *name) {
        return errors.contains(std::strerror(error)) || errors.contains(english) || errors.contains(name) ||
               errors.contains("(os error " + QByteArray::number(error) + ')');
    };
    QList<Message> notes;
    if (mentions(EXDEV, "cross-device link", "EXDEV")) {
        notes << msg("Rehearsal", "A rename probably failed only because of the rehearsal: its overlay cannot rename a "
                                  "folder that already exists. A real run can.");
    }
    if (mentions(EOVERFLOW, "too large for defined data type", "EOVERFLOW")) {
        notes << msg("Rehearsal", "A write probably failed only because of the rehearsal: its overlay cannot change a "
                                  "file or folder that has another owner or group than yours.");
    }
    return notes;
}

// The places that a real run could write, and that no overlay stands in for.
QList<Message> differencesFromARun(const MountPlan &plan, const FilePolicy &policy)
{
    QList<Message> notes;
    for (const Mount &mount : plan.mounts) {
        if (mount.path == rehearsalTemporaryFolder || policy.judge(mount.path).access != Access::Write)
            continue;
        if (mount.kind == Mount::Kind::Scratch)
            notes << msg("Rehearsal", "%1 was empty in the rehearsal, because it holds a mount point.").arg(mount.path);
        if (mount.kind == Mount::Kind::ReadOnly)
            notes << msg("Rehearsal", "%1 was read-only in the rehearsal. A real run can write it.").arg(mount.path);
    }
    return notes;
}

/// Takes the place of execute().
class Rehearser {
public:
    Rehearser(const Execution &run, const Overlays &overlays, RehearsalOutput output, RehearsalReport &report)
        : m_run(run), m_overlays(overlays), m_output(output), m_report(report),
          m_store(run.context.host), m_confinement{run.context.host, run.context.settings.sandbox,
                                                   run.context.workspace, run.plan.files, rehearsalTemporaryFolder}
    {
    }

    Result<> rehearse(RunOutcome &outcome)
    {
        const Result<UniqueFd> lock = m_store.create(outcome.run);
        if (!lock)
            return lock.error();
        m_confinement.heldDescriptors << lock->get();
        m_rehearsal = {.id = outcome.run, .folder = m_store.folderOf(outcome.run)};
        m_scratch = m_rehearsal.folder + "/scratch";

        Result<> result = prepare();
        if (result)
            result = runWithStreams(outcome);
        if (result && outcome.kind != RunOutcome::Kind::Failed)
            result = keepResult(outcome);
        if (m_report.rehearsal)
            FolderHandle::open(QFile::encodeName(m_rehearsal.folder)).erase("scratch");
        else
            std::ignore = m_store.remove(m_rehearsal.id);
        m_store.sweep();
        return result;
    }

private:
    Result<> prepare()
    {
        // Even a mount point in the workspace's layer would be a lasting write, so the rehearsal has a layer of its
        // own.
        const HomeLayer lasting = m_confinement.files.home.layer;
        m_confinement.files.home.layer.folder = m_scratch + "/home";
        const Result<MountPlan> plan =
            planOverlays(m_confinement.files, Disk::real(), m_overlays.mountPoints(), m_scratch, lasting);
        if (!plan)
            return plan.error();
        m_confinement.mounts = *plan;
        for (const Mount &mount : plan->mounts) {
            if (mount.kind != Mount::Kind::Overlay)
                continue;
            if (Result<> made = createLayer(mount); !made)
                return made;
            m_layers << mount;
        }
        // By the clock that stamps files, which lags behind the system's.
        struct stat status {};
        if (::mkdir(m_rehearsal.newFiles(), 0700) != 0 || ::stat(m_rehearsal.newFiles(), &status) != 0)
            return systemError(msg("Files", "Cannot create the folder: %1"), m_rehearsal.folder);
        m_started = std::chrono::nanoseconds(FileState::of(status).changed);
        return {};
    }

    Result<> runWithStreams(RunOutcome &outcome)
    {
        if (m_output == RehearsalOutput::PassOn)
            return runAndExplain(outcome);
        CapturedStream output(STDOUT_FILENO);
        CapturedStream errors(STDERR_FILENO);
        if (!output.isCapturing() || !errors.isCapturing())
            return systemError(msg("Run", "Cannot connect the command's streams: %1"));
        Result<> result = runAndExplain(outcome);
        m_report.output = output.finish();
        m_report.errorOutput = errors.finish();
        m_report.isOutputTruncated = output.isTruncated() || errors.isTruncated();
        return result;
    }

    Result<> runAndExplain(RunOutcome &outcome)
    {
        const Context &context = m_run.context;
        Streams streams;
        Result<> result = supervise(streams, outcome);
        const QByteArray errors = streams.finish();
        m_report.notes = overlayLimitsMet(errors);
        if (outcome.status() != 0)
            m_report.notes << differencesFromARun(*m_confinement.mounts, m_run.plan.files);
        outcome.violations << findFileBlocks(
            errors, {m_run.plan.files, context.host.home, context.workspace, m_run.plan.review.folder});
        if (outcome.kind == RunOutcome::Kind::Failed && outcome.message.english().contains("overlay")) {
            outcome.message =
                msg("Rehearsal", "A rehearsal needs overlays, and none could be mounted here. %1").arg(outcome.message);
        }
        return result;
    }

    Result<> supervise(Streams &streams, RunOutcome &outcome)
    {
        const Message offline = msg("Rehearsal", "A rehearsal has no network.");
        Result<> supervised = superviseSandbox(m_run, m_confinement, streams, outcome, offline);
        // No setting would have let these through, so they are listed without a remedy.
        for (const Violation &attempt : std::exchange(outcome.violations, {})) {
            if (!attempt.target.isEmpty() && !m_report.connections.contains(attempt.target))
                m_report.connections << attempt.target;
        }
        return supervised;
    }

    Result<> readLayers(LayerReader &reader, bool ofWorkspace) const
    {
        const QStringList roots = workspaceRoots(m_run.plan.files);
        for (const Mount &layer : m_layers) {
            if (isWithinAny(layer.path, roots) != ofWorkspace)
                continue;
            if (Result<> read = reader.read(upperFolderOf(layer), QFile::encodeName(layer.path)); !read)
                return read;
        }
        return {};
    }

    Result<> keepResult(const RunOutcome &outcome)
    {
        LayerReader workspace(m_overlays, FolderHandle::open(m_rehearsal.newFiles()), m_started);
        if (const Result<> read = readLayers(workspace, true); !read)
            return Error{msg("Rehearsal", "The rehearsal was not kept. %1").arg(read.error().message())};
        RehearsedChanges changes = workspace.changes();
        if (Result<> marked =
                markProtectedChanges(changes, m_rehearsal.newFiles(), m_run.plan.files, m_run.context.host);
            !marked)
            return marked;

        LayerReader others(m_overlays, {}, m_started, {.changes = maxChangesElsewhere});
        std::ignore = readLayers(others, false); // It stops at the limit, and these are only named.
        for (const RehearsedChange &change : others.changes().mid(0, maxChangesElsewhere)) {
            if (change.isShown())
                m_report.elsewhere << nameAsText(change.path);
        }

        describe(outcome);
        if (Result<> saved = m_rehearsal.save(changes); !saved)
            return saved;
        m_report.rehearsal = m_rehearsal;
        m_report.changes = changes;
        return {};
    }

    void describe(const RunOutcome &outcome)
    {
        m_rehearsal.started = std::chrono::duration_cast<std::chrono::milliseconds>(m_started).count();
        m_rehearsal.time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
        m_rehearsal.command = redacted(m_run.request.commandText());
        m_rehearsal.status = outcome.status();
        m_rehearsal.session = outcome.session;
        m_rehearsal.workspace = outcome.workspace;
        m_rehearsal.addedFolders = m_run.plan.roots.mid(1);
        m_rehearsal.settingsFile = m_run.context.settingsFile;
    }

    const Execution &m_run;
    const Overlays &m_overlays;
    RehearsalOutput m_output;
    RehearsalReport &m_report;
    RehearsalStore m_store;
    Confinement m_confinement;
    Rehearsal m_rehearsal;
    QString m_scratch;
    QList<Mount> m_layers;
    std::chrono::nanoseconds m_started{};
};

} // namespace

RehearsalReport rehearseCommand(const Host &host, const Backend &backend, RunRequest request, RehearsalOutput output)
{
    RehearsalReport report;
    const Overlays *overlays = backend.overlays();
    if (!overlays) {
        report.outcome.message = msg("Rehearsal", "A rehearsal needs overlays, which only the Linux sandbox has.");
        return report;
    }
    request.leaveSandbox = false;
    request.mode = RunMode::Rehearsal;
    const Executor onOverlays = [&](const Execution &run, RunOutcome &outcome) {
        const Context &context = run.context;
        const Result<> available = overlays->checkAvailable(host, context.settings.sandbox, context.workspace);
        return available ? Rehearser(run, *overlays, output, report).rehearse(outcome) : available;
    };
    report.outcome = runCommand(host, backend, request, onOverlays);
    return report;
}

} // namespace cordon
