#pragma once

#include "core/audit/record_names.h"

#include <limits>

#include <QStringList>

namespace cordon {

/// Which records are wanted. All conditions must hold; an empty one always does.
struct AuditFilter {
    QString session;
    QString workspace; ///< A real path.
    QList<AuditEvent> events;
    std::optional<AuditDecision> decision;
    QString run;
    bool onlyBlocked = false;                          ///< Refused commands and connections, and violations.
    qint64 since = std::numeric_limits<qint64>::min(); ///< Milliseconds since 1970, inclusive.
    qint64 until = std::numeric_limits<qint64>::max(); ///< Exclusive.
    QString text;                                      ///< In any value but the chain's hashes, in either case.

    // A run meets each of these if one of its records does.
    QString agent;
    bool onlyOnHost = false; ///< Commands that ran with no sandbox.
    QStringList words;       ///< Each is found like `text`, but not in the names of settings files.

    [[nodiscard]] bool looksAtWholeRuns() const { return !agent.isEmpty() || onlyOnHost || !words.isEmpty(); }
    bool operator==(const AuditFilter &) const = default;
};

} // namespace cordon
