#include "core/audit/chain.h"
#include "core/audit/export.h"
#include "core/audit/log.h"
#include "core/audit/redact.h"
#include "core/audit/verify.h"
#include "core/base/json.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/records.h"
#include "tests/support/world.h"

#include <QFile>

namespace cordon::fuzz {
namespace {

AuditLog logHolding(const QByteArray &content)
{
    AuditLog log(world().host(), "s", "/project");
    QFile::remove(chainEndFile(log.file()));
    world().write(log.file(), content, 0600);
    return log;
}

QByteArrayList auditSeeds()
{
    const AuditLog log = logHolding({});
    std::ignore = log.append(test::commandRecord("=x \"é\"\n"));
    const QByteArray first = world().read(log.file());
    std::ignore = log.append(test::refusedConnection("a.example"));
    std::ignore = log.append(ViolationRecord{.run = "r", .kind = ViolationKind::Write, .target = "/x"});
    std::ignore = log.append(test::exitRecord(1));
    return {first, first.chopped(9), world().read(log.file()),
            "TOKEN='a b' curl -H 'Authorization: Bearer x' --password=y https://u:p@a.example/?key=z"};
}

QString checkAudit(const QByteArray &input)
{
    std::ignore = redacted(QString::fromUtf8(input));
    const AuditLog log = logHolding(input);
    const Host host = world().host();
    const QString run = newRunId();
    if (!log.append(test::commandRecord({}, run)))
        return {}; // The log is of a newer format.
    const Result<AuditSnapshot> snapshot = AuditSnapshot::take(host);
    if (snapshot->find({.run = run}).rows.size() != 1)
        return "a record that follows damage is lost";

    for (const AuditFilter &filter : {AuditFilter(), {.onlyBlocked = true}, {.since = 0, .text = "É"}}) {
        const AuditRows found = snapshot->find(filter);
        for (const AuditRow &row : found.rows)
            std::ignore = summaryOf(snapshot->record(row).valueOr(Json::object()));
        if (!found.rows.empty())
            std::ignore = snapshot->runOf(found.rows.back());
        std::ignore = snapshot->newest(filter, 2);
    }
    std::ignore = snapshot->countsPerHour({}, 1'800'000'000'000, 24);
    std::ignore = verifyAudit(host);
    QByteArray csv;
    exportAudit(*snapshot, {}, AuditFormat::Csv, [&](QByteArrayView piece) { return !csv.append(piece).isEmpty(); });
    return csv.contains('\x1b') || csv.contains("\n=") || csv.contains("\n\"=") ? "CSV holds more than text"
                                                                                : QString();
}

} // namespace

Target auditTarget()
{
    return {"audit", auditSeeds, checkAudit};
}

} // namespace cordon::fuzz
