#include "app/cli/commands/audit/listing.h"

#include "app/cli/output.h"
#include "core/audit/entries.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"

#include <QDateTime>

#include <deque>

namespace cordon::cli {
namespace {

// Like the log itself, the cells are the same in every language.
QString resultCell(const AuditEntry &entry, const Json &record)
{
    QString result = stringAt(record, "decision");
    if (const std::optional<ExitRecord> end = entry.end())
        result = end->outcome == OutcomeKind::Exited ? "exit " + QString::number(end->status) : end->outcome.name();
    if (entry.findings > 0)
        result += QString(", %1 flagged").arg(entry.findings);
    return entry.blocks > 0 ? result + QString(", %1 blocked").arg(entry.blocks) : result;
}

QString subjectCell(const Json &record)
{
    const std::optional<SettingsRecord> settings = readRecordAs<SettingsRecord>(record);
    const auto *edited = settings ? std::get_if<SettingsRecord::Edited>(&settings->change) : nullptr;
    if (!edited)
        return summaryOf(record);
    QStringList edits;
    for (const SettingsRecord::Edited::Edit &edit : edited->edits)
        edits << edit.action + u' ' + edit.key + u' ' + QString::fromUtf8(edit.value);
    return edits.join("; ") + " in " + edited->file;
}

// Columns of a fixed width, because the rows are printed one by one.
QString listLine(const AuditEntry &entry, const Json &record)
{
    const auto cell = [](const QString &text, qsizetype width) { return visible(text).leftJustified(width) + u' '; };
    const std::optional<CommandRecord> command = readRecordAs<CommandRecord>(record);
    const bool ranOnHost = command && !command->sandboxed && command->decision == AuditDecision::Allow;
    return QDateTime::fromMSecsSinceEpoch(entry.lead.time).toString(u"yyyy-MM-dd HH:mm:ss") + "  " +
           cell(stringAt(record, "session").left(13), 13) + cell(stringAt(record, "agent"), 8) +
           cell(fileNameOf(stringAt(record, "workspace")), 12) +
           cell(ranOnHost ? "ON HOST" : stringAt(record, "event"), 10) + cell(stringAt(record, "decidedBy"), 9) +
           cell(resultCell(entry, record), 8) + u' ' + visible(subjectCell(record));
}

AuditOmissions printEntries(const AuditSnapshot &snapshot, const EntrySearch &search)
{
    const AuditEntries found = findEntries(snapshot, search);
    AuditOmissions omissions{found.damagedLines, found.problems};
    for (const AuditEntry &entry : found.entries) {
        if (const Result<Json> record = snapshot.record(entry.lead))
            printLine(listLine(entry, *record));
        else
            ++omissions.damagedLines;
    }
    if (found.entries.empty())
        printNotice(msg("Audit", "No record matches."));
    return omissions;
}

using LineVisitor = std::function<void(const QByteArray &)>;

AuditOmissions visitNewest(const AuditSnapshot &snapshot, const AuditFilter &filter, size_t count,
                           const LineVisitor &visit)
{
    if (filter.looksAtWholeRuns()) {
        std::deque<QByteArray> last;
        const AuditOmissions omissions = forEachRecord(snapshot, filter, [&](QByteArrayView line, const Json &) {
            last.push_back(line.toByteArray());
            if (last.size() > count)
                last.pop_front();
            return true;
        });
        std::ranges::for_each(last, visit);
        return omissions;
    }
    const AuditRows newest = snapshot.newest(filter, count);
    AuditOmissions omissions{.problems = newest.problems};
    for (auto row = newest.rows.rbegin(); row != newest.rows.rend(); ++row) {
        if (const Result<Json> record = snapshot.record(*row))
            visit(dumpJson(*record));
        else
            ++omissions.damagedLines;
    }
    return omissions;
}

AuditOmissions visitRecords(const AuditSnapshot &snapshot, const AuditFilter &filter, std::optional<size_t> limit,
                            const LineVisitor &visit)
{
    if (limit)
        return visitNewest(snapshot, filter, *limit, visit);
    return forEachRecord(snapshot, filter, [&](QByteArrayView line, const Json &) {
        visit(line.toByteArray());
        return true;
    });
}

void printAsRow(const QByteArray &line)
{
    const Json record = parseJson(line).valueOr(nullptr);
    const QDateTime time = QDateTime::fromString(stringAt(record, "time"), Qt::ISODateWithMs);
    printLine(listLine({.lead = {time.toMSecsSinceEpoch()}}, record));
}

AuditOmissions printRecords(const AuditSnapshot &snapshot, const AuditFilter &filter, std::optional<size_t> limit)
{
    bool isEmpty = true;
    QString held = "["; // A line waits until it is known whether a comma follows.
    const auto print = [&](const QByteArray &line) {
        printLine(std::exchange(held, QString::fromUtf8(line)) + (std::exchange(isEmpty, false) ? "" : ","));
    };
    const AuditOmissions omissions = visitRecords(snapshot, filter, limit, print);
    printLine(held + (isEmpty ? "]" : "\n]"));
    return omissions;
}

} // namespace

int listAudit(const Invocation &invocation, const AuditSnapshot &snapshot, const AuditFilter &filter)
{
    bool isNumber = false;
    const size_t number = invocation.value("limit").toUInt(&isNumber);
    if (invocation.has("limit") && !isNumber)
        return usageError("audit",
                          msg("Audit", "--limit needs a whole number, not “%1”.").arg(invocation.value("limit")));
    const std::optional<size_t> limit = isNumber ? std::optional(number) : std::nullopt;
    if (invocation.wantsJson())
        return reportOmissions(printRecords(snapshot, filter, limit));
    // A run's row would not show the host or the path that was asked for.
    if (!filter.events.isEmpty() || filter.onlyBlocked)
        return reportOmissions(visitRecords(snapshot, filter, limit, printAsRow));
    return reportOmissions(printEntries(snapshot, {filter, limit.value_or(EntrySearch().newest)}));
}

int reportOmissions(const AuditOmissions &omissions)
{
    if (omissions.damagedLines > 0) {
        printNotice(
            plural("Audit", "Left out %n damaged line(s). See “cordon audit verify”.").count(omissions.damagedLines));
    }
    for (const Error &problem : omissions.problems)
        printNotice(problem.message());
    return omissions.problems.isEmpty() ? Success : Failure;
}

} // namespace cordon::cli
