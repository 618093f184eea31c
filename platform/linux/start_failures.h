#pragma once

#include "core/sandbox/finding.h"
#include "platform/linux/system_facts.h"

class QVersionNumber;

namespace cordon {

struct JobEnd;

/// The cause of a sandbox that did not start, from bubblewrap's own words, and the narrowest fix for this system.
[[nodiscard]] Finding explainStartFailure(const JobEnd &trial, const QString &bwrap, const QVersionNumber &version,
                                          const SystemFacts &facts);

/// A null version is not.
[[nodiscard]] bool isTooOld(const QVersionNumber &version);
[[nodiscard]] Finding oldBubblewrap(const SystemFacts &facts, const QVersionNumber &version);

} // namespace cordon
