#include "app/cli/output.h"
#include "core/audit/export.h"
#include "core/audit/verify.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QDir>

namespace cordon::cli {
namespace {

// An age such as 90m, or an ISO 8601 date or time. A bare date that ends a range includes that whole day.
Result<qint64> parseMoment(const QString &text, bool endsRange)
{
    const QHash<QString, qint64> units{{"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}, {"w", 604'800}};
    bool isNumber = false;
    const qint64 amount = text.left(text.size() - 1).toUInt(&isNumber);
    if (isNumber && units.contains(text.right(1)))
        return QDateTime::currentMSecsSinceEpoch() - amount * units[text.right(1)] * 1000;
    if (const QDate day = QDate::fromString(text, Qt::ISODate); day.isValid() && text.size() == 10)
        return day.addDays(endsRange ? 1 : 0).startOfDay().toMSecsSinceEpoch();
    if (const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs); time.isValid())
        return time.toMSecsSinceEpoch();
    return Error{
        msg("Audit", "“%1” is not a time. Write it like 2026-01-31, 2026-01-31T14:00, 30m, 12h or 7d.").arg(text)};
}

Result<> checkChoice(const QString &option, const QStringList &given, const QStringList &known)
{
    for (const QString &value : given) {
        if (!known.contains(value))
            return Error{
                msg("Audit", "--%1 cannot be “%2”. Choose from: %3.").arg(option).arg(value).arg(known.join(", "))};
    }
    return {};
}

template <typename Enum>
QStringList namesOf()
{
    QStringList names;
    for (const Enum value : allValuesOf<Enum>())
        names << nameOf(value);
    return names;
}

template <typename Enum>
Result<QList<Enum>> parseChoices(const QString &option, const QStringList &given)
{
    const QList<Enum> values = allValuesOf<Enum>();
    const QStringList names = namesOf<Enum>();
    if (const Result<> checked = checkChoice(option, given, names); !checked)
        return checked.error();
    QList<Enum> chosen;
    for (const QString &name : given)
        chosen << values[names.indexOf(name)];
    return chosen;
}

Result<AuditFilter> filterOf(const Invocation &invocation)
{
    AuditFilter filter{.session = invocation.value("session"),
                       .run = invocation.value("run"),
                       .onlyBlocked = invocation.has("blocked"),
                       .text = invocation.value("text")};
    if (invocation.has("workspace"))
        filter.workspace = realPath(joinPath(QDir::currentPath(), invocation.value("workspace")));
    QStringList eventNames;
    for (const QString &names : invocation.values("event"))
        eventNames << names.split(u',');
    const Result<QList<AuditEvent>> events = parseChoices<AuditEvent>("event", eventNames);
    if (!events)
        return events.error();
    filter.events = *events;
    const auto decisions = parseChoices<AuditDecision>("decision", invocation.values("decision"));
    if (!decisions)
        return decisions.error();
    if (!decisions->isEmpty())
        filter.decision = decisions->last();
    if (const Result<> checked = checkChoice("format", invocation.values("format"), {"jsonl", "csv"}); !checked)
        return checked.error();
    for (const auto &[option, bound] : {std::pair{"since", &filter.since}, std::pair{"until", &filter.until}}) {
        if (!invocation.has(option))
            continue;
        const Result<qint64> moment = parseMoment(invocation.value(option), bound == &filter.until);
        if (!moment)
            return moment.error();
        *bound = *moment;
    }
    return filter;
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

// Columns of a fixed width, because the rows are printed as they are found.
QString listLine(const Json &record)
{
    const QDateTime time = QDateTime::fromString(stringAt(record, "time"), Qt::ISODateWithMs).toLocalTime();
    return time.toString(u"yyyy-MM-dd HH:mm:ss") + "  " + visible(stringAt(record, "session")).leftJustified(12) +
           "  " + visible(stringAt(record, "event")).leftJustified(11) +
           visible(stringAt(record, "decision")).leftJustified(7) +
           visible(stringAt(record, "decidedBy")).leftJustified(10) + u' ' + visible(summaryOf(record));
}

AuditOmissions visitNewest(const AuditSnapshot &snapshot, const AuditFilter &filter, size_t count,
                           const RecordVisitor &visit)
{
    const AuditRows newest = snapshot.newest(filter, count);
    AuditOmissions omissions{.problems = newest.problems};
    for (auto row = newest.rows.rbegin(); row != newest.rows.rend(); ++row) {
        if (const Result<Json> record = snapshot.record(*row))
            visit(dumpJson(*record), *record);
        else
            ++omissions.damagedLines;
    }
    return omissions;
}

int listRecords(const Invocation &invocation, const AuditSnapshot &snapshot, const AuditFilter &filter)
{
    bool isNumber = false;
    const size_t limit = invocation.value("limit").toUInt(&isNumber);
    if (invocation.has("limit") && !isNumber)
        return usageError("audit",
                          msg("Audit", "--limit needs a whole number, not “%1”.").arg(invocation.value("limit")));

    bool isEmpty = true;
    QString held = "["; // A line of JSON waits until it is known whether a comma follows.
    const auto print = [&, asJson = invocation.wantsJson()](QByteArrayView line, const Json &record) {
        if (asJson)
            printLine(std::exchange(held, QString::fromUtf8(line)) + (isEmpty ? "" : ","));
        else
            printLine(listLine(record));
        isEmpty = false;
        return true;
    };
    const AuditOmissions omissions =
        isNumber ? visitNewest(snapshot, filter, limit, print) : forEachRecord(snapshot, filter, print);
    if (invocation.wantsJson())
        printLine(held + (isEmpty ? "]" : "\n]"));
    else if (isEmpty)
        printNotice(msg("Audit", "No record matches."));
    return reportOmissions(omissions);
}

int exportRecords(const Invocation &invocation, const AuditSnapshot &snapshot, const AuditFilter &filter)
{
    const QString path = invocation.value("output");
    const bool isCsv = invocation.has("format") ? invocation.value("format") == "csv"
                                                : !invocation.wantsJson() && path.endsWith(".csv", Qt::CaseInsensitive);
    if (isCsv && invocation.wantsJson())
        return usageError("audit", msg("Audit", "Choose either --json or --format csv."));
    const AuditFormat format = isCsv ? AuditFormat::Csv : AuditFormat::JsonLines;
    if (invocation.has("output")) {
        const Result<AuditOmissions> saved = exportAuditToFile(snapshot, filter, format, path);
        return saved ? reportOmissions(*saved) : fail(saved.error());
    }
    return reportOmissions(exportAudit(snapshot, filter, format, [](QByteArrayView bytes) {
        printLine(QString::fromUtf8(bytes.chopped(1)));
        return true;
    }));
}

int verifyRecords(const Invocation &invocation)
{
    const Result<AuditVerification> verification = verifyAudit(invocation.host, invocation.value("session"));
    if (!verification)
        return fail(verification.error());
    if (invocation.wantsJson()) {
        printJson(toJson(*verification));
    } else {
        for (const VerifiedLog &log : verification->logs) {
            for (const Error &finding : log.problems + log.notes)
                printLine(finding.message());
        }
        printLine(verification->isIntact()
                      ? plural("Audit", "The chain of %n record(s) is intact.").count(verification->records())
                      : msg("Audit", "The audit log does not verify."));
    }
    return verification->isIntact() ? Success : Failure;
}

int runAudit(const Invocation &invocation)
{
    const QStringList filters{"session", "workspace", "event", "decision", "blocked", "run", "since", "until", "text"};
    const QHash<QString, QStringList> optionsOf{{"list", filters + QStringList{"json", "limit"}},
                                                {"export", filters + QStringList{"json", "format", "output"}},
                                                {"verify", {"json", "session"}}};
    const QString action = invocation.word(0);
    if (!optionsOf.contains(action) || invocation.positional.size() > 1)
        return usageError("audit", msg("Audit", "Choose one of list, verify and export."));
    for (const QString &option : invocation.options.keys()) {
        if (!optionsOf[action].contains(option))
            return usageError("audit", msg("Audit", "“cordon audit %1” does not take --%2.").arg(action).arg(option));
    }
    if (action == "verify")
        return verifyRecords(invocation);

    const Result<AuditFilter> filter = filterOf(invocation);
    if (!filter)
        return usageError("audit", filter.error().message());
    const Result<AuditSnapshot> snapshot = AuditSnapshot::take(invocation.host);
    if (!snapshot)
        return fail(snapshot.error());
    return (action == "list" ? listRecords : exportRecords)(invocation, *snapshot, *filter);
}

Command auditCommand()
{
    return {"audit",
            msg("Audit", "List, verify or export the record of decisions."),
            {"list [FILTERS] [--limit N] [--json]", "export [FILTERS] [--format jsonl|csv] [--output FILE]",
             "verify [--session ID] [--json]"},
            {{{"session"}, msg("Audit", "Only this session."), "ID"},
             {{"workspace"}, msg("Audit", "Only this workspace."), "DIR"},
             {{"event"},
              msg("Audit", "Only these events: %1. May be repeated.").arg(namesOf<AuditEvent>().join(", ")),
              "NAME"},
             {{"decision"}, msg("Audit", "Only allow or deny."), "NAME"},
             {{"blocked"}, msg("Audit", "Only refusals and violations."), {}},
             {{"run"}, msg("Audit", "Only the records of this run."), "ID"},
             {{"since"}, msg("Audit", "From this date, time or age, such as 2026-01-31 or 12h."), "TIME"},
             {{"until"}, msg("Audit", "Up to this date, time or age."), "TIME"},
             {{"text", "search"}, msg("Audit", "Only records that contain this text, in either case."), "TEXT"},
             {{"limit", "n"}, msg("Audit", "Only the newest N records."), "N"},
             {{"format"}, msg("Audit", "Export as jsonl, the default, or csv."), "NAME"},
             {{"output", "o"}, msg("Audit", "Save the export in this file."), "FILE"},
             jsonOption()},
            runAudit};
}

CORDON_COMMAND(auditCommand)

} // namespace
} // namespace cordon::cli
