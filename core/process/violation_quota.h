#pragma once

#include "core/base/violation_kind.h"

#include <QMap>

namespace cordon {

/// Shortens a list of violations. Refusals share one limit, and each kind of finding has a limit of its own, so a
/// command cannot hide a finding by causing many violations of another kind.
class ViolationQuota {
public:
    explicit ViolationQuota(qsizetype limit) : m_limit(limit) {}

    /// Counts one more violation, and tells whether it is still within its limit.
    [[nodiscard]] bool admits(ViolationKind kind)
    {
        return ++(isRefusal(kind) ? m_refusals : m_findings[kind]) <= m_limit;
    }

private:
    qsizetype m_limit;
    qsizetype m_refusals = 0;
    QMap<ViolationKind, qsizetype> m_findings;
};

} // namespace cordon
