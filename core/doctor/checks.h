#pragma once

#include "core/sandbox/finding.h"

namespace cordon {

class Backend;
struct Context;
struct Error;
struct Host;

// The checks that are the same on every system. diagnose() puts them in order.

[[nodiscard]] Finding unloadableSettings(const Error &error);
[[nodiscard]] Findings checkSettings(const Context &context);
/// What happens to a command under these settings, given whether the sandbox works.
[[nodiscard]] Finding checkProtection(const Context &context, bool sandboxWorks);
/// Nothing unless the mode consults a judge. Sends no request.
[[nodiscard]] Findings checkDangers(const Context &context);
[[nodiscard]] Findings checkJudge(const Context &context);

/// Nothing if the user has no credential that Cordon could lend. Starts no program.
[[nodiscard]] Findings checkCredentials(const Context &context);
/// Starts a sandbox with this workspace's own rules.
[[nodiscard]] Findings checkWorkspaceRules(const Context &context, const Backend &backend);
[[nodiscard]] Findings checkStateFolders(const Host &host);
[[nodiscard]] Findings checkWorkspaceTrust(const Host &host, const QString &workspace);
/// Whether the hook of each agent that this user has would really run in the workspace.
[[nodiscard]] Findings checkAgents(const Host &host, const QString &workspace);

} // namespace cordon
