#pragma once

#include "core/audit/reader.h"

namespace cordon {

struct PruneOutcome {
    QStringList logs; ///< Those that were removed, or would be.
    qint64 bytes = 0;
    QList<Error> kept; ///< Why old logs stay. One that does not verify is evidence.
};

enum class Pruning { DryRun, Real };

/// Removes the logs of the sessions that have rested since `before`, in milliseconds since 1970. The log of the
/// settings always stays, and records what was removed. The other logs verify as they did.
[[nodiscard]] Result<PruneOutcome> pruneAudit(const Host &host, qint64 before, Pruning pruning);

} // namespace cordon
