#pragma once

#include "core/sandbox/finding.h"
#include "platform/linux/system_facts.h"

class QVersionNumber;

namespace cordon {

class Backend;
struct Confinement;

/// Null if the program does not tell.
[[nodiscard]] QVersionNumber bubblewrapVersion(const QString &bwrap);

/// Finds bubblewrap, starts an empty sandbox with it, and tries what else Cordon asks of the kernel.
[[nodiscard]] Findings examineBubblewrap(const Backend &backend, const Confinement &empty, const QString &helperFolder,
                                         const SystemFacts &facts);

} // namespace cordon
