#pragma once

#include "core/rehearsal/change.h"
#include "core/sandbox/file_policy.h"

namespace cordon {

/// Gives an obstacle to each change that an apply must not make: one outside the workspace roots, to a path that the
/// policy protects, to a protected name whether or not the user has that tool, or that gives git new code to run.
Result<> markProtectedChanges(RehearsedChanges &changes, const QByteArray &newFiles, const FilePolicy &policy,
                              const Host &host);

} // namespace cordon
