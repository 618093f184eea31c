#include "core/audit/verify.h"

#include "core/audit/chain.h"
#include "core/audit/log.h"
#include "core/audit/log_file.h"
#include "core/audit/members.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <sys/file.h>

namespace cordon {
namespace {

struct ChainFields {
    std::string_view version;
    QString prev;
    std::optional<QString> prevWhole;
};

std::optional<ChainFields> chainFieldsOf(std::string_view line)
{
    ChainFields fields;
    RecordMembers member(line);
    while (member.next()) {
        if (member.key == "v")
            fields.version = member.value;
        else if (member.key == "prev")
            fields.prev = QString::fromLatin1(member.value);
        else if (member.key == "prevWhole")
            fields.prevWhole = QString::fromLatin1(member.value);
    }
    return member.isComplete() ? std::optional(fields) : std::nullopt;
}

// Takes a log's lines in order and fills in the findings.
class ChainChecker {
public:
    ChainChecker(VerifiedLog &log, std::optional<ChainEnd> end) : m_log(log), m_end(std::move(end)) {}

    void add(std::string_view line)
    {
        ++m_line;
        const QString hash = sha256(line);
        m_endWasSeen |= m_end && m_end->hash == hash;
        if (const std::optional<ChainFields> fields = chainFieldsOf(line)) {
            checkLink(*fields);
            m_recordBefore = std::exchange(m_log.lastHash, hash);
            m_firstDamaged = 0;
            ++m_log.records;
        } else if (m_firstDamaged == 0) {
            m_firstDamaged = m_line;
        }
        m_lineBefore = hash;
    }

    void finish(qint64 size, bool endsWithLineBreak)
    {
        if (m_end && !m_endWasSeen) {
            report(m_log.problems, m_line,
                   size < m_end->size
                       ? msg("Audit", "The log ends too early: this line was edited, or later ones were removed.")
                       : msg("Audit", "The last record that Cordon wrote was edited or replaced."));
        } else if (m_firstDamaged != 0) {
            reportDamaged(!endsWithLineBreak);
        }
        if (!m_end && m_line > 0)
            report(m_log.notes, 0, msg("Audit", "Nothing records where this log ended, so its end cannot be checked."));
    }

private:
    void checkLink(const ChainFields &fields)
    {
        if (fields.version != "1") {
            report(m_log.problems, m_line, msg("Audit", "This record has a version that this Cordon cannot check."));
        } else if (m_firstDamaged != 0) {
            // The record before the last counts too: a line can be torn right before its line break.
            const auto &whole = fields.prevWhole;
            reportDamaged(fields.prev == m_lineBefore && whole &&
                          (whole->isEmpty() || whole == m_log.lastHash || whole == m_recordBefore));
        } else if (fields.prev != m_lineBefore && m_line == 1) {
            report(m_log.problems, 1,
                   msg("Audit", "This is not the log's first record: lines were removed, moved or edited."));
        } else if (fields.prev != m_lineBefore) {
            report(m_log.problems, m_line - 1,
                   msg("Audit", "Line %1 does not follow from this one: one of them was edited, or lines were removed, "
                                "added or reordered here.")
                       .arg(m_line));
        }
    }

    void reportDamaged(bool isTorn)
    {
        if (isTorn)
            report(m_log.notes, m_firstDamaged, msg("Audit", "This line was cut short while it was written."));
        else
            report(m_log.problems, m_firstDamaged,
                   msg("Audit", "This line is not a record, or the one before it was changed."));
    }

    void report(QList<Error> &findings, qint64 line, const Message &finding) const
    {
        if (findings.size() < 100)
            findings << Error{finding, m_log.file, static_cast<int>(line)};
    }

    VerifiedLog &m_log;
    std::optional<ChainEnd> m_end;
    bool m_endWasSeen = false;
    qint64 m_line = 0;
    qint64 m_firstDamaged = 0; ///< Of the lines since the last record.
    QString m_lineBefore = chainStart();
    QString m_recordBefore;
};

Result<> checkLog(VerifiedLog &log, const IsCancelled &cancelled)
{
    Result<LogFile> file = LogFile::open(log.file);
    if (!file)
        return file.error();
    // The size and the recorded end must be of one moment.
    for (const QDeadlineTimer deadline(10'000); ::flock(file->descriptor(), LOCK_SH | LOCK_NB) != 0;
         QThread::msleep(1)) {
        if (deadline.hasExpired())
            return systemError(msg("Audit", "Cannot read the audit log: %1"), log.file);
    }
    const qint64 size = ::lseek(file->descriptor(), 0, SEEK_END);
    const Result<std::optional<ChainEnd>> end = ChainEnd::read(chainEndFile(log.file));
    ::flock(file->descriptor(), LOCK_UN);
    if (!end)
        return end.error();

    ChainChecker checker(log, *end);
    bool endsWithLineBreak = true;
    for (qint64 offset = 0; offset < size;) {
        if (cancelled && cancelled())
            return Error{msg("Audit", "The check was cancelled."), log.file};
        const Result<LogFile::Block> block = file->after(offset, size, 128 << 10);
        if (!block)
            return block.error();
        offset += std::ssize(block->text);
        // Of an overlong line only the last piece counts, so that the line numbers stay right.
        endsWithLineBreak = block->text.ends_with('\n');
        for (std::string_view rest = block->text; !rest.empty() && (endsWithLineBreak || offset == size);) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            checker.add(line);
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        }
    }
    checker.finish(size, endsWithLineBreak);
    return {};
}

QList<VerifiedLog> removedLogs(const Host &host, const AuditFilter &filter)
{
    QList<VerifiedLog> removed;
    for (const QString &name : QDir(chainEndFolder(auditFolder(host))).entryList({"*.jsonl.end"}, QDir::Files)) {
        const QString file = auditFolder(host) + u'/' + name.chopped(4);
        if (concerns(filter, file) && !QFileInfo(file).isFile()) {
            const Message gone = msg("Audit", "This log was removed. If you removed it yourself, remove %1 too.");
            removed << VerifiedLog{.file = file, .problems = {{gone.arg(chainEndFile(file)), file}}};
        }
    }
    return removed;
}

} // namespace

bool AuditVerification::isIntact() const
{
    return std::ranges::all_of(logs, [](const VerifiedLog &log) { return log.problems.isEmpty(); });
}

qint64 AuditVerification::records() const
{
    return std::accumulate(logs.begin(), logs.end(), qint64(0),
                           [](qint64 sum, const VerifiedLog &log) { return sum + log.records; });
}

VerifiedLog verifyLog(const QString &file, const IsCancelled &cancelled)
{
    VerifiedLog log{file};
    if (const Result<> checked = checkLog(log, cancelled); !checked)
        log.problems << checked.error();
    return log;
}

Result<AuditVerification> verifyAudit(const Host &host, const QString &session, const IsCancelled &cancelled)
{
    const Result<AuditSnapshot> snapshot = AuditSnapshot::take(host);
    if (!snapshot)
        return snapshot.error();
    const AuditFilter filter{.session = session};
    AuditVerification verification{removedLogs(host, filter)};
    for (const AuditSnapshot::File &file : snapshot->files()) {
        if (!concerns(filter, file.path))
            continue;
        verification.logs << verifyLog(file.path, cancelled);
        if (cancelled && cancelled())
            return Error{msg("Audit", "The check was cancelled.")};
    }
    if (!session.isEmpty() && verification.logs.isEmpty())
        return Error{msg("Audit", "There is no log of session “%1”.").arg(session)};
    return verification;
}

Json toJson(const AuditVerification &verification)
{
    Json logs = Json::array();
    Json problems = Json::array();
    Json notes = Json::array();
    const auto add = [](Json &list, const QList<Error> &findings) {
        for (const Error &finding : findings)
            list.push_back({{"file", finding.file}, {"line", finding.line}, {"message", finding.cause.english()}});
    };
    for (const VerifiedLog &log : verification.logs) {
        logs.push_back(
            {{"file", log.file}, {"records", log.records}, {"lastHash", log.lastHash}, {"ok", log.problems.isEmpty()}});
        add(problems, log.problems);
        add(notes, log.notes);
    }
    return {{"ok", verification.isIntact()},
            {"records", verification.records()},
            {"logs", logs},
            {"problems", problems},
            {"notes", notes}};
}

} // namespace cordon
