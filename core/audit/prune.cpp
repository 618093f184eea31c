#include "core/audit/prune.h"

#include "core/audit/chain.h"
#include "core/audit/log.h"
#include "core/audit/verify.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/session/session.h"

#include <QFile>
#include <QFileInfo>
#include <QSet>

namespace cordon {
namespace {

// The file with the chain's end is removed first, so that an interruption leaves a log that still verifies.
Result<> removeLog(const AuditSnapshot::File &log)
{
    const Result<UniqueFd> lock = lockFile(log.path, LockMode::Exclusive);
    if (!lock)
        return lock.error();
    if (QFileInfo(log.path).size() != log.size)
        return Error{msg("Audit", "This session became active again, so its log stays."), log.path};
    for (const QString &path : {chainEndFile(log.path), log.path}) {
        if (QFile file(path); file.exists() && !file.remove())
            return Error{msg("Audit", "Cannot remove the log: %1").arg(file.errorString()), path};
    }
    return {};
}

} // namespace

Result<PruneOutcome> pruneAudit(const Host &host, qint64 before, Pruning pruning)
{
    const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
    if (!logs)
        return logs.error();
    const AuditRows recent = logs->find({.since = before});
    QSet<QString> staying{auditFile(host, settingsAuditSession)};
    for (const AuditRow &row : recent.rows)
        staying << logs->files()[row.file].path;
    for (const Session &session : Session::active(host))
        staying << auditFile(host, session.id());

    PruneOutcome outcome;
    QList<AuditSnapshot::File> old;
    QStringList names;
    for (const AuditSnapshot::File &log : logs->files()) {
        if (staying.contains(log.path))
            continue;
        if (const VerifiedLog verified = verifyLog(log.path); !verified.problems.isEmpty()) {
            outcome.kept << Error{msg("Audit", "This log does not verify, so it stays."), log.path};
            continue;
        }
        old << log;
        names << fileNameOf(log.path);
    }
    if (pruning == Pruning::Real && !old.isEmpty()) {
        const SettingsRecord record{SettingsRecord::Pruned{names}};
        if (const Result<> recorded = AuditLog(host, settingsAuditSession, {}).append(record); !recorded)
            return recorded.error();
    }
    for (const AuditSnapshot::File &log : std::as_const(old)) {
        if (const Result<> removed = pruning == Pruning::Real ? removeLog(log) : Result<>(); !removed) {
            outcome.kept << removed.error();
            continue;
        }
        outcome.logs << log.path;
        outcome.bytes += log.size;
    }
    return outcome;
}

} // namespace cordon
