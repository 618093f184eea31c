#pragma once

#include "core/approval/proposal.h"
#include "core/audit/reader.h"

#include <memory>

namespace cordon::center {

struct RecentBlock {
    std::shared_ptr<const nlohmann::json> record;
    RuleProposal proposal;
};

/// What the overview takes from the audit log.
struct Activity {
    AuditSnapshot snapshot;
    QList<AuditHour> hours;    ///< The last 24.
    QList<RecentBlock> blocks; ///< The last few different ones of a week, newest first.
    std::optional<Error> problem;

    /// Reads the logs, unless they and the hour are still those of `known`.
    [[nodiscard]] static Activity load(const Host &host, const Activity &known, const IsCancelled &cancelled);
};

} // namespace cordon::center
