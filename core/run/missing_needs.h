#pragma once

#include "core/run/execution.h"

namespace cordon {

/// For a sandboxed command that failed: hints about the variables and the GPU that it may have lacked.
[[nodiscard]] QList<Violation> findMissingNeeds(const Execution &run, const RunOutcome &outcome,
                                                const QByteArray &errors);

} // namespace cordon
