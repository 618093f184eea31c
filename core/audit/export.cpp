#include "core/audit/export.h"

#include "core/audit/chain.h"
#include "core/audit/entries.h"
#include "core/audit/log_file.h"
#include "core/audit/matcher.h"
#include "core/audit/members.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QSaveFile>
#include <list>
#include <queue>
#include <set>

namespace cordon {
namespace {

// One log's place in the merge. It holds no descriptor, since there can be more logs than descriptors.
struct LogCursor {
    struct Match {
        qint64 time;
        qint64 offset;
        QByteArray line;
    };

    AuditSnapshot::File file;
    qint32 number = 0;
    qint64 offset = 0;
    std::list<Match> matches;

    // Reads one block, and returns a time that no later match of this log is older than.
    Result<qint64> advance(AuditMatcher &matcher)
    {
        Result<LogFile> log = LogFile::open(file.path);
        const Result<LogFile::Block> block =
            log ? log->after(offset, file.size, offset == 0 ? 512 : 32 << 10) : log.error();
        if (!block)
            return block.error();
        offset += std::ssize(block->text);
        for (const auto &[line, time] : matcher.matchesIn(block->text))
            matches.push_back(
                {time, block->offset + (line.data() - block->text.data()), {line.data(), std::ssize(line)}});
        return firstTimeIn(block->text).value_or(0);
    }
};

/// The entries that meet a filter's conditions on whole runs.
class WantedRuns {
public:
    WantedRuns(const AuditSnapshot &snapshot, const AuditFilter &filter, const IsCancelled &cancelled)
        : m_wantsAll(!filter.looksAtWholeRuns())
    {
        if (m_wantsAll)
            return;
        const AuditFilter ofRuns{
            .session = filter.session, .agent = filter.agent, .onlyOnHost = filter.onlyOnHost, .words = filter.words};
        for (const AuditEntry &entry : findEntries(snapshot, {ofRuns}, cancelled).entries)
            m_wanted.insert({entry.lead.file, entry.run, entry.run == 0 ? entry.lead.offset : 0});
    }

    [[nodiscard]] bool hold(const Json &record, qint32 file, qint64 offset) const
    {
        if (m_wantsAll)
            return true;
        const quint64 run = runKey(asWritten(stringAt(record, "run")));
        return m_wanted.contains({file, run, run == 0 ? offset : 0});
    }

private:
    bool m_wantsAll;
    std::set<std::tuple<qint32, quint64, qint64>> m_wanted;
};

constexpr const char *csvColumns[] = {"time", "session", "workspace", "event",   "run",    "decision", "decidedBy",
                                      "rule", "source",  "reason",    "command", "folder", "agent",    "sandboxed",
                                      "host", "port",    "kind",      "target",  "status", "outcome",  "milliseconds"};

QByteArray csvCell(const Json &value)
{
    if (value.is_null())
        return {};
    if (value.is_number() || value.is_boolean())
        return dumpJson(value);
    QString text =
        visible(value.is_string() ? value.get<QString>() : QString::fromUtf8(dumpJson(value)), Layout::KeepLines);
    const QStringView start = QStringView(text).trimmed().left(1);
    if (text.startsWith(u'\t') || (!start.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(start)))
        text.prepend(u'\'');
    return '"' + text.toUtf8().replace('"', "\"\"") + '"';
}

QByteArray csvRow(Json record)
{
    QByteArray row;
    for (const char *column : csvColumns) {
        row += csvCell(memberAt(record, column)) + ',';
        record.erase(column);
    }
    for (auto member = record.begin(); member != record.end();)
        member = isBookkeeping(member.key()) ? record.erase(member) : std::next(member);
    return row + (record.empty() ? QByteArray() : csvCell(record)) + "\r\n";
}

} // namespace

AuditOmissions forEachRecord(const AuditSnapshot &snapshot, const AuditFilter &filter, const RecordVisitor &visit,
                             const IsCancelled &cancelled)
{
    AuditOmissions omissions;
    AuditMatcher matcher(filter);
    std::vector<LogCursor> cursors;
    using Next = std::pair<qint64, size_t>;
    std::priority_queue<Next, std::vector<Next>, std::greater<>> order;
    const WantedRuns wanted(snapshot, filter, cancelled);
    for (qint32 number = 0; number < snapshot.files().size(); ++number) {
        if (const AuditSnapshot::File &file = snapshot.files()[number]; file.size > 0 && concerns(filter, file.path)) {
            order.emplace(std::numeric_limits<qint64>::min(), cursors.size());
            cursors.push_back({file, number});
        }
    }

    while (!order.empty() && !(cancelled && cancelled())) {
        auto [time, index] = order.top();
        order.pop();
        LogCursor &cursor = cursors[index];
        if (!cursor.matches.empty()) {
            const LogCursor::Match match = std::move(cursor.matches.front());
            cursor.matches.pop_front();
            if (const Result<Json> record = parseJson(match.line); !record)
                ++omissions.damagedLines;
            else if (wanted.hold(*record, cursor.number, match.offset) && !visit(match.line, *record))
                break;
        } else if (const Result<qint64> reached = cursor.advance(matcher)) {
            time = *reached;
        } else {
            omissions.problems << reached.error();
            continue;
        }
        if (!cursor.matches.empty() || cursor.offset < cursor.file.size)
            order.emplace(cursor.matches.empty() ? time : cursor.matches.front().time, index);
    }
    omissions.damagedLines += matcher.damagedLines();
    return omissions;
}

AuditOmissions exportAudit(const AuditSnapshot &snapshot, const AuditFilter &filter, AuditFormat format,
                           const std::function<bool(QByteArrayView)> &write, const IsCancelled &cancelled)
{
    QByteArray pending;
    if (format == AuditFormat::Csv) {
        for (const char *column : csvColumns)
            pending += QByteArray(column) + ',';
        pending += "other\r\n";
    }
    const auto add = [&](QByteArrayView line, const Json &record) {
        pending += format == AuditFormat::Csv ? csvRow(record) : line.toByteArray() + '\n';
        return pending.size() < (64 << 10) || write(std::exchange(pending, {}));
    };
    const AuditOmissions omissions = forEachRecord(snapshot, filter, add, cancelled);
    if (!pending.isEmpty())
        write(pending);
    return omissions;
}

Result<AuditOmissions> exportAuditToFile(const AuditSnapshot &snapshot, const AuditFilter &filter, AuditFormat format,
                                         const QString &path, const IsCancelled &cancelled)
{
    const QString real = realPath(QFileInfo(path).absoluteFilePath());
    if (!snapshot.files().isEmpty() && isWithin(real, realPath(parentOf(snapshot.files().first().path))))
        return Error{msg("Audit", "An export cannot be saved among the logs."), path};
    QSaveFile file(real);
    const auto failure = [&] {
        return Error{msg("Audit", "Cannot save the export: %1").arg(file.errorString()), path};
    };
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        return failure();
    if (format == AuditFormat::Csv)
        file.write("\xef\xbb\xbf");
    const auto write = [&](QByteArrayView bytes) { return file.write(bytes.data(), bytes.size()) == bytes.size(); };
    const AuditOmissions omissions = exportAudit(snapshot, filter, format, write, cancelled);
    if (cancelled && cancelled())
        return Error{msg("Audit", "The export was cancelled."), path};
    if (!file.flush() || !file.commit()) // As in saveFile().
        return failure();
    return omissions;
}

} // namespace cordon
