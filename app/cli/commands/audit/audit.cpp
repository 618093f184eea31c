#include "app/cli/commands/audit/filters.h"
#include "app/cli/commands/audit/listing.h"
#include "app/cli/output.h"
#include "core/audit/export.h"
#include "core/audit/prune.h"
#include "core/audit/verify.h"
#include "core/base/json.h"
#include "core/settings/config_command.h"

#include <QDateTime>
#include <QDir>

namespace cordon::cli {
namespace {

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

int pruneRecords(const Invocation &invocation)
{
    const Result<qint64> before = invocation.has("before") ? parseMoment(invocation.value("before"), false)
                                                           : Error{msg("Audit", "Say how old with --before.")};
    if (!before)
        return usageError("audit", before.error().message());
    const Host &host = invocation.host;
    if (host.environment.contains("CORDON_SANDBOX") || host.environment.contains(reviewedRunVariable))
        return fail({msg("Audit", "Only a person can prune the audit log. Run this in your own terminal.")});
    const bool isDryRun = invocation.has("dry-run");
    const Result<PruneOutcome> pruned = pruneAudit(host, *before, isDryRun ? Pruning::DryRun : Pruning::Real);
    if (!pruned)
        return fail(pruned.error());
    if (invocation.wantsJson()) {
        printJson({{"logs", pruned->logs}, {"bytes", pruned->bytes}, {"removed", !isDryRun}});
    } else {
        printLine((isDryRun ? plural("Audit", "This would remove the logs of %n session(s).")
                            : plural("Audit", "Removed the logs of %n session(s)."))
                      .count(pruned->logs.size()));
    }
    return reportOmissions({.problems = pruned->kept});
}

int runAudit(const Invocation &invocation)
{
    QStringList filters;
    for (const Option &option : filterOptions())
        filters << option.names.first();
    const QHash<QString, QStringList> optionsOf{{"list", filters + QStringList{"json", "limit"}},
                                                {"export", filters + QStringList{"json", "format", "output"}},
                                                {"verify", {"json", "session"}},
                                                {"prune", {"json", "before", "dry-run"}}};
    const QString action = invocation.word(0);
    if (!optionsOf.contains(action) || invocation.positional.size() > 1)
        return usageError("audit", msg("Audit", "Choose one of list, verify, export and prune."));
    for (const QString &option : invocation.options.keys()) {
        if (!optionsOf[action].contains(option))
            return usageError("audit", msg("Audit", "“cordon audit %1” does not take --%2.").arg(action).arg(option));
    }
    if (action == "verify")
        return verifyRecords(invocation);
    if (action == "prune")
        return pruneRecords(invocation);

    const Result<AuditFilter> filter = filterOf(invocation);
    if (!filter)
        return usageError("audit", filter.error().message());
    const Result<AuditSnapshot> snapshot = AuditSnapshot::take(invocation.host);
    if (!snapshot)
        return fail(snapshot.error());
    return (action == "list" ? listAudit : exportRecords)(invocation, *snapshot, *filter);
}

Command auditCommand()
{
    return {"audit",
            msg("Audit", "List, verify, export or prune the record of decisions."),
            {"list [FILTERS] [--limit N] [--json]", "export [FILTERS] [--format jsonl|csv] [--output FILE]",
             "verify [--session ID] [--json]", "prune --before TIME [--dry-run] [--json]"},
            filterOptions() +
                QList<Option>{
                    {{"limit", "n"}, msg("Audit", "Only the newest N rows."), "N"},
                    {{"before"}, msg("Audit", "Prune the sessions that have rested since this date or age."), "TIME"},
                    {{"dry-run"}, msg("Audit", "Only say what pruning would remove."), {}},
                    {{"format"}, msg("Audit", "Export as jsonl, the default, or csv."), "NAME"},
                    {{"output", "o"}, msg("Audit", "Save the export in this file."), "FILE"},
                    jsonOption()},
            runAudit};
}

CORDON_COMMAND(auditCommand)

} // namespace
} // namespace cordon::cli
