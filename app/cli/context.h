#pragma once

#include "app/cli/command.h"
#include "core/workspace/context.h"

namespace cordon::cli {

/// The workspace that --workspace names, or else the current one. Empty in HOME and above it, unless named.
[[nodiscard]] Result<QString> workspaceFor(const Invocation &invocation);

/// The settings in force for workspaceFor(), with --settings.
[[nodiscard]] Result<Context> contextFor(const Invocation &invocation, const QString &folder = {});

} // namespace cordon::cli
