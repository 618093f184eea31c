#pragma once

#include "core/sandbox/backend.h"

namespace cordon {

/// A sandbox with the real isolation and none of the workspace, so that a repository cannot make it look unavailable.
[[nodiscard]] Confinement emptyConfinement(const Host &host, const SandboxSettings &settings, const QString &workspace);

/// Runs a program in the sandbox with no input or output, and waits for its end.
[[nodiscard]] JobEnd tryInSandbox(const Backend &backend, const Confinement &confinement,
                                  const QByteArrayList &arguments = {"/bin/sh", "-c", ":"});

/// Why a trial's program did not run to a successful end; empty if it did.
[[nodiscard]] Message trialFailure(const JobEnd &end);

} // namespace cordon
