#include "core/audit/reader.h"

#include "core/audit/log.h"
#include "core/audit/log_file.h"
#include "core/audit/matcher.h"
#include "core/audit/members.h"
#include "core/base/json.h"
#include "core/session/session.h"

#include <QFile>
#include <QMap>
#include <algorithm>
#include <cerrno>
#include <dirent.h>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr size_t everyRow = std::numeric_limits<size_t>::max();

// Keeps the newest `count` of the rows that it is given.
class NewestRows {
public:
    NewestRows(size_t count, qint64 since) : m_count(count), m_oldestWanted(since) {}

    void add(const AuditRow &row)
    {
        if (row.time >= m_oldestWanted)
            m_rows.push_back(row);
    }

    qint64 oldestWanted()
    {
        if (m_count > 0 && m_rows.size() / 2 >= m_count) {
            std::ranges::nth_element(m_rows, m_rows.begin() + std::ptrdiff_t(m_count) - 1, isNewer);
            m_rows.resize(m_count);
            m_oldestWanted = m_rows.back().time;
        }
        return m_oldestWanted;
    }

    std::vector<AuditRow> take()
    {
        // Each log's rows arrive in order, which a merge sort profits from.
        if (!std::ranges::is_sorted(m_rows, isNewer))
            std::ranges::stable_sort(m_rows, isNewer);
        m_rows.resize(std::min(m_rows.size(), m_count));
        return std::move(m_rows);
    }

private:
    static constexpr auto isNewer = [](const AuditRow &a, const AuditRow &b) {
        return std::tie(a.time, a.file, a.offset) > std::tie(b.time, b.file, b.offset);
    };

    size_t m_count;
    qint64 m_oldestWanted;
    std::vector<AuditRow> m_rows;
};

// Adds the matches whose line break lies in [from, to).
Result<> searchBackward(const QString &path, qint32 index, qint64 from, qint64 to, AuditMatcher &matcher,
                        NewestRows &found, const IsCancelled &cancelled)
{
    Result<LogFile> file = LogFile::open(path);
    if (!file)
        return file.error();
    // Most logs are left after one small block. The largest still fits the processor's cache.
    for (qint64 size = 4096; to > from && !(cancelled && cancelled()); size = std::min<qint64>(size * 4, 128 << 10)) {
        const Result<LogFile::Block> block = file->before(to, size);
        if (!block)
            return block.error();
        const std::vector<AuditMatcher::Match> &matches = matcher.matchesIn(block->text);
        for (auto match = matches.rbegin(); match != matches.rend(); ++match) {
            const qint64 offset = block->offset + (match->line.data() - block->text.data());
            if (offset + std::ssize(match->line) >= from)
                found.add({match->time, offset, qint32(match->line.size()), index});
        }
        if (const std::optional<qint64> latest = latestTimeUpTo(block->text); latest && *latest < found.oldestWanted())
            break;
        to = block->offset;
    }
    return {};
}

qint64 modifiedAt(const struct stat &status)
{
#ifdef Q_OS_MACOS
    const timespec time = status.st_mtimespec;
#else
    const timespec time = status.st_mtim;
#endif
    return time.tv_sec * 1000 + time.tv_nsec / 1'000'000;
}

Result<QMap<QString, AuditSnapshot::File>> logsIn(const QString &folder)
{
    QMap<QString, AuditSnapshot::File> logs;
    DIR *entries = ::opendir(QFile::encodeName(folder));
    if (!entries && errno != ENOENT)
        return systemError(msg("Audit", "Cannot read the audit log: %1"), folder);
    if (!entries)
        return logs;
    while (const dirent *entry = ::readdir(entries)) {
        struct stat status {};
        if (std::string_view(entry->d_name).ends_with(".jsonl") &&
            ::fstatat(::dirfd(entries), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode)) {
            const QString path = folder + u'/' + QFile::decodeName(entry->d_name);
            logs.insert(path, {path, status.st_size, status.st_ino, modifiedAt(status)});
        }
    }
    ::closedir(entries);
    return logs;
}

} // namespace

Result<AuditSnapshot> AuditSnapshot::take(const Host &host)
{
    AuditSnapshot empty;
    empty.m_folder = auditFolder(host);
    return empty.refreshed();
}

Result<AuditSnapshot> AuditSnapshot::refreshed() const
{
    Result<QMap<QString, File>> logs = logsIn(m_folder);
    if (!logs)
        return logs.error();
    AuditSnapshot now;
    now.m_folder = m_folder;
    for (const File &known : m_files) { // These keep their places, since rows refer to them.
        if (logs->contains(known.path))
            now.m_files << logs->take(known.path);
    }
    now.m_files << logs->values();
    return now;
}

bool AuditSnapshot::continues(const AuditSnapshot &older) const
{
    const auto grew = [](const File &then, const File &now) {
        return then.path == now.path && then.inode == now.inode && then.size <= now.size;
    };
    return older.m_files.size() <= m_files.size() &&
           std::equal(older.m_files.begin(), older.m_files.end(), m_files.begin(), grew);
}

AuditRows AuditSnapshot::newest(const AuditFilter &filter, size_t count, const IsCancelled &cancelled) const
{
    return search(filter, count, {}, cancelled);
}

AuditRows AuditSnapshot::find(const AuditFilter &filter, const IsCancelled &cancelled) const
{
    return search(filter, everyRow, {}, cancelled);
}

AuditRows AuditSnapshot::appendedSince(const AuditSnapshot &older, const AuditFilter &filter,
                                       const IsCancelled &cancelled) const
{
    return search(filter, everyRow, older, cancelled);
}

AuditRows AuditSnapshot::search(const AuditFilter &filter, size_t count, const AuditSnapshot &older,
                                const IsCancelled &cancelled) const
{
    AuditRows result;
    AuditMatcher matcher(filter);
    NewestRows found(count, filter.since);
    for (auto index = qint32(m_files.size()); index-- > 0 && count > 0 && !(cancelled && cancelled());) {
        const File &file = m_files[index];
        const qint64 from = older.m_files.value(index).size;
        if (from >= file.size || !concerns(filter, file.path))
            continue;
        if (const Result<> read = searchBackward(file.path, index, from, file.size, matcher, found, cancelled); !read)
            result.problems << read.error();
    }
    if (!cancelled || !cancelled())
        result.rows = found.take();
    return result;
}

Result<Json> AuditSnapshot::record(const AuditRow &row) const
{
    const QString path = m_files.value(row.file).path;
    Result<LogFile> file = LogFile::open(path);
    const Result<LogFile::Block> line = file ? file->exactly(row.offset, row.length) : file.error();
    if (!line)
        return line.error();
    Result<Json> parsed = parseJson(line->text);
    if (!parsed)
        return Error{parsed.error().cause, path};
    return parsed;
}

AuditRows AuditSnapshot::runOf(const AuditRow &row, const IsCancelled &cancelled) const
{
    const AuditFilter filter{.run = stringAt(record(row).valueOr(nullptr), "run")};
    if (filter.run.isEmpty())
        return {{row}, {}};
    AuditSnapshot others = *this; // A run stays within one log, so the other logs count as read already.
    others.m_files[row.file].size = 0;
    return appendedSince(others, filter, cancelled);
}

QList<AuditHour> AuditSnapshot::countsPerHour(const AuditFilter &filter, qint64 now, int hours,
                                              const IsCancelled &cancelled) const
{
    constexpr qint64 hour = 3'600'000;
    AuditFilter commands = filter;
    commands.until = (now / hour + 1) * hour;
    commands.since = commands.until - hours * hour;
    AuditFilter blocked = commands;
    commands.events = {AuditEvent::Command};
    blocked.onlyBlocked = true;

    QList<AuditHour> counts;
    for (int index = 0; index < hours; ++index)
        counts << AuditHour{commands.since + index * hour};
    for (const AuditRow &row : find(commands, cancelled).rows)
        ++counts[(row.time - commands.since) / hour].commands;
    for (const AuditRow &row : find(blocked, cancelled).rows)
        ++counts[(row.time - commands.since) / hour].blocked;
    return counts;
}

bool concerns(const AuditFilter &filter, const QString &logFile)
{
    return filter.session.isEmpty() || logFile.endsWith(u'/' + sessionFileName(filter.session) + ".jsonl");
}

} // namespace cordon
