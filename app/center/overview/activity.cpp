#include "app/center/overview/activity.h"

#include "core/base/json.h"

#include <QDateTime>
#include <QSet>

namespace cordon::center {
namespace {

constexpr qint64 oneHour = 3'600'000;
constexpr size_t blocksExamined = 200;
constexpr qsizetype blocksShown = 5;

QList<RecentBlock> recentBlocks(const AuditSnapshot &logs, qint64 now, const QString &home,
                                const IsCancelled &cancelled)
{
    QList<RecentBlock> blocks;
    QSet<QString> seen;
    const AuditFilter filter{.onlyBlocked = true, .since = now - 7 * 24 * oneHour};
    for (const AuditRow &row : logs.newest(filter, blocksExamined, cancelled).rows) {
        const Result<Json> record = logs.record(row);
        const auto violation = record ? readRecordAs<ViolationRecord>(*record) : std::nullopt;
        // A refused connection has a record of its own, which says more than the violation that repeats it.
        if (!record || (violation && violation->kind == ViolationKind::Network) || seen.contains(summaryOf(*record)))
            continue;
        seen << summaryOf(*record);
        blocks << RecentBlock{std::make_shared<const Json>(*record), proposeRule(*record, home)};
        if (blocks.size() == blocksShown)
            break;
    }
    return blocks;
}

} // namespace

Activity Activity::load(const Host &host, const Activity &known, const IsCancelled &cancelled)
{
    const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
    if (!logs)
        return {.problem = logs.error()};
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    if (*logs == known.snapshot && !known.hours.isEmpty() && now < known.hours.last().start + oneHour)
        return known;
    return {*logs, logs->countsPerHour({}, now, 24, cancelled), recentBlocks(*logs, now, host.home, cancelled)};
}

} // namespace cordon::center
