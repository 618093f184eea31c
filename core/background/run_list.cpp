#include "core/background/run_list.h"

#include "core/background/run_output.h"
#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/process/outcome.h"
#include "core/process/signal_catcher.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>
#include <algorithm>
#include <fcntl.h>
#include <mutex>

namespace cordon {
namespace {

// A record is one line of JSON, and a second one with the status of a command whose output is stored.
constexpr QLatin1String recordSuffix(".jsonl");
constexpr qsizetype maxListedCommand = 64 * 1024;
constexpr qint64 maxRecordBytes = 4LL * 1024 * 1024;

QString recordFile(const Host &host, const QString &id)
{
    return runsFolder(host) + u'/' + id + recordSuffix;
}

// A record lock, where the rest of Cordon uses flock: no child inherits it, and the kernel names its holder.
struct flock wholeFileLock()
{
    struct flock lock {};
    lock.l_type = F_WRLCK;
    return lock;
}

// A process loses such a lock when it closes any descriptor of the file, so it reads its own record from here.
struct OwnRecord {
    std::mutex mutex;
    QString file;
    QByteArray content;

    static OwnRecord &instance()
    {
        static OwnRecord own;
        return own;
    }

    static std::optional<QByteArray> at(const QString &path)
    {
        const std::scoped_lock lock(instance().mutex);
        return instance().file == path ? std::optional(instance().content) : std::nullopt;
    }

    static void begin(const QString &path)
    {
        const std::scoped_lock lock(instance().mutex);
        instance().file = path;
        instance().content.clear();
    }

    [[nodiscard]] static bool append(int descriptor, const Json &line)
    {
        const std::scoped_lock lock(instance().mutex);
        const QByteArray bytes = dumpJson(line) + '\n';
        instance().content += bytes;
        return writeAll(descriptor, bytes);
    }
};

std::optional<pid_t> lockHolder(const QString &file)
{
    if (OwnRecord::at(file))
        return ::getpid();
    const UniqueFd descriptor(::open(QFile::encodeName(file), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct flock lock = wholeFileLock();
    if (!descriptor || ::fcntl(descriptor.get(), F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return std::nullopt;
    return std::max<pid_t>(lock.l_pid, 0);
}

void removeRun(const Host &host, const QString &id)
{
    removeRunOutput(host, id);
    QFile::remove(recordFile(host, id));
}

std::optional<RunInfo> readRun(const Host &host, const QString &id)
{
    const QString file = recordFile(host, id);
    const auto lines = [&] {
        const std::optional<QByteArray> own = OwnRecord::at(file);
        return (own ? own : readFileIfPresent(file, maxRecordBytes).valueOr({})).value_or("").split('\n');
    };
    // The record is written under the lock. So, in this order, a whole record with no holder has really ended.
    const Json record = parseJson(lines().first()).valueOr({});
    const std::optional<pid_t> holder = lockHolder(file);
    if (integerAt(record, "v") != 1) {
        constexpr int abandonedAfterSeconds = 3600;
        const QDateTime written = QFileInfo(file).lastModified();
        if (record.is_null() && !holder && written.secsTo(QDateTime::currentDateTimeUtc()) > abandonedAfterSeconds)
            removeRun(host, id);
        return std::nullopt;
    }
    RunInfo run = RunInfo::fromJson(record);
    run.id = id;
    run.isRunning = holder.has_value();
    run.supervisor = holder.value_or(0);
    const Json end = parseJson(lines().value(1)).valueOr({});
    const bool leftProcesses = boolAt(end, "survivors");
    run.background = run.background || leftProcesses;
    if (!run.isRunning && !run.background) {
        removeRun(host, id);
        return std::nullopt;
    }
    if (const qint64 status = integerAt(end, "status", -1); status >= 0 && (leftProcesses || !run.isRunning))
        run.status = static_cast<int>(status);
    return run;
}

QStringList recordedIds(const Host &host)
{
    QStringList ids;
    for (const FolderEntry &entry : listFolder(runsFolder(host)).valueOr({})) {
        if (entry.name.endsWith(recordSuffix))
            ids << entry.name.chopped(recordSuffix.size());
    }
    return ids;
}

void forgetOldRuns(const Host &host)
{
    QList<RunInfo> ended = listRuns(host, RunSelection::WithEnded);
    ended.removeIf([](const RunInfo &run) { return run.isRunning; });
    // Runs are sorted by when they ended, so that a server which ran for days is not the first to be removed.
    std::ranges::sort(ended, std::greater(), [&](const RunInfo &run) {
        return QFileInfo(recordFile(host, run.id)).lastModified().toMSecsSinceEpoch();
    });
    for (const RunInfo &run : ended.mid(endedRunsKept))
        removeRun(host, run.id);
}

// The process id is asked from the kernel each time and never stored, so it is never one that was reused since.
Result<bool> signalSupervisor(const Host &host, const QString &id, int signal)
{
    const std::optional<pid_t> holder = lockHolder(recordFile(host, id));
    if (!holder)
        return false;
    if (*holder == 0)
        return Error{msg("Running", "Run %1 belongs to another container. Stop it from there.").arg(id)};
    if (::kill(*holder, signal) != 0 && errno != ESRCH)
        return systemError(msg("Running", "Cannot stop run %1: %2").arg(id));
    return true;
}

} // namespace

RunInfo RunInfo::startedHere(const RunOutcome &run, const QString &command, const QString &agent)
{
    return {.id = run.run,
            .command = command,
            .workspace = run.workspace,
            .session = run.session,
            .agent = agent,
            .started = QDateTime::currentDateTimeUtc(),
            .sandboxed = run.sandboxed,
            .isRunning = true,
            .supervisor = ::getpid()};
}

Json RunInfo::toJson() const
{
    return {{"id", id},
            {"command", command},
            {"workspace", workspace},
            {"session", session},
            {"agent", agent},
            {"started", started.toString(Qt::ISODateWithMs)},
            {"background", background},
            {"sandboxed", sandboxed},
            {"running", isRunning},
            {"pid", supervisor > 0 ? Json(supervisor) : Json()},
            {"status", status ? Json(*status) : Json()}};
}

RunInfo RunInfo::fromJson(const Json &json)
{
    const qint64 status = integerAt(json, "status", -1);
    return {stringAt(json, "id"),
            stringAt(json, "command"),
            stringAt(json, "workspace"),
            stringAt(json, "session"),
            stringAt(json, "agent"),
            QDateTime::fromString(stringAt(json, "started"), Qt::ISODateWithMs),
            boolAt(json, "background"),
            boolAt(json, "sandboxed"),
            boolAt(json, "running"),
            integerAt(json, "pid"),
            status < 0 ? std::nullopt : std::optional(static_cast<int>(status))};
}

QString runsFolder(const Host &host)
{
    return host.dataFolder + "/runs";
}

QList<RunInfo> listRuns(const Host &host, RunSelection selection)
{
    QList<RunInfo> runs;
    for (const QString &id : recordedIds(host)) {
        if (const auto run = readRun(host, id); run && (run->isRunning || selection == RunSelection::WithEnded))
            runs << *run;
    }
    std::ranges::sort(runs, [](const RunInfo &a, const RunInfo &b) {
        return a.started != b.started ? a.started < b.started : a.id < b.id;
    });
    return runs;
}

Result<RunInfo> findRun(const Host &host, const QString &id)
{
    QList<RunInfo> found;
    for (const QString &candidate : id.isEmpty() ? QStringList() : recordedIds(host)) {
        if (const auto run = candidate.startsWith(id) ? readRun(host, candidate) : std::nullopt)
            found << *run;
    }
    return pickRun(found, id);
}

Result<RunInfo> pickRun(QList<RunInfo> runs, const QString &id)
{
    runs.removeIf([&](const RunInfo &run) { return id.isEmpty() || !run.id.startsWith(id); });
    if (runs.size() > 1)
        return Error{msg("Running", "Several runs start with “%1”. Give more of the ID.").arg(id)};
    if (runs.isEmpty())
        return Error{msg("Running", "There is no run “%1”. See “cordon ps --all”.").arg(id)};
    return runs.first();
}

Result<> requestStop(const Host &host, const QString &id)
{
    // SIGCONT wakes a supervisor that Ctrl-Z has suspended.
    for (const int signal : {stopRequestSignal, SIGCONT}) {
        if (const Result<bool> sent = signalSupervisor(host, id, signal); !sent)
            return sent.error();
    }
    return {};
}

Result<> stopRun(const Host &host, const QString &id)
{
    const QDeadlineTimer patience(std::chrono::seconds(8));
    const QDeadlineTimer limit(std::chrono::seconds(12));
    while (lockHolder(recordFile(host, id))) {
        if (limit.hasExpired())
            return Error{msg("Running", "Run %1 did not stop.").arg(id)};
        // Asked again and again, because a supervisor that is still starting does not listen yet.
        if (Result<> asked = requestStop(host, id); !asked)
            return asked;
        // One that is stuck, on a reader that never reads for example, takes the sandbox with it when it is killed.
        if (patience.hasExpired())
            std::ignore = signalSupervisor(host, id, SIGKILL);
        QThread::msleep(10);
    }
    return {};
}

RunListing::~RunListing()
{
    if (m_file)
        OwnRecord::begin({});
    if (!m_removeAtEnd.isEmpty())
        ::unlink(QFile::encodeName(m_removeAtEnd));
}

Result<> RunListing::open(const Host &host, const RunInfo &run)
{
    // One foreground run in 256 tidies up, so that the records of killed ones do not pile up where nobody lists them.
    if (run.background || run.id.endsWith(u"00"))
        forgetOldRuns(host);
    if (Result<> made = makePrivateFolder(runsFolder(host)); !made)
        return made;

    Json record = run.toJson();
    for (const char *observed : {"running", "pid", "status"})
        record.erase(observed);
    record["v"] = 1;
    if (run.command.size() > maxListedCommand)
        record["command"] = QString(run.command.left(maxListedCommand) + u'…');

    const QString file = recordFile(host, run.id);
    m_file.reset(::open(QFile::encodeName(file), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (m_file) {
        m_removeAtEnd = file;
        OwnRecord::begin(file);
    }
    struct flock lock = wholeFileLock();
    if (!m_file || ::fcntl(m_file.get(), F_SETLK, &lock) != 0 || !OwnRecord::append(m_file.get(), record))
        return systemError(msg("Running", "Cannot add the command to the list of runs: %1"), file);
    if (run.background)
        m_removeAtEnd.clear();
    return {};
}

void RunListing::recordEnd(int status)
{
    // Without this line the run reads as killed. The audit log has its status all the same.
    if (m_file && m_removeAtEnd.isEmpty())
        std::ignore = OwnRecord::append(m_file.get(), {{"status", status}});
}

void RunListing::recordSurvivors(const Host &host, int status)
{
    if (OwnRecord::append(m_file.get(), {{"status", status}, {"survivors", true}}))
        m_removeAtEnd.clear();
    forgetOldRuns(host);
}

} // namespace cordon
