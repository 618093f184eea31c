#include "core/doctor/secret_attempts.h"

#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/settings/dangers.h"

namespace cordon {
namespace {

// That is so where opening the path would be a danger, though it is not the whole of HOME.
bool holdsCredentials(const QString &path, const Host &host)
{
    Settings opened;
    opened.sandbox.filesystem.allowRead << Entry{path};
    return !isWithin(host.home, path) && !newDangers({}, opened, host).isEmpty();
}

} // namespace

SecretAttempts findSecretAttempts(const Host &host, const std::optional<AuditSnapshot> &seen)
{
    constexpr size_t mostExamined = 50;
    const Result<AuditSnapshot> logs = seen && !seen->files().isEmpty() ? seen->refreshed() : AuditSnapshot::take(host);
    if (!logs)
        return {};
    SecretAttempts found{*logs};
    if (!seen || !logs->continues(*seen))
        return found;
    std::vector<AuditRow> rows = logs->appendedSince(*seen, {.events = {AuditEvent::Violation}}).rows;
    rows.resize(std::min(rows.size(), mostExamined));
    for (const AuditRow &row : rows) {
        const auto record = readRecordAs<ViolationRecord>(logs->record(row).valueOr(nullptr));
        if (record && record->kind == ViolationKind::Read && holdsCredentials(record->target, host))
            found.attempts.prepend(*record);
    }
    return found;
}

} // namespace cordon
