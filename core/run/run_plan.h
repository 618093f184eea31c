#pragma once

#include "core/guard/review.h"
#include "core/run/request.h"
#include "core/sandbox/file_policy.h"

namespace cordon {

class Backend;
struct Context;

/// Where a command runs and, if that is the host, why.
enum class Placement {
    Sandbox,
    Rehearsal, ///< In the sandbox, on overlays.
    SandboxOff,
    Excluded,
    Leaving,     ///< It asked to leave the sandbox, which only a person can allow.
    Unavailable, ///< There is no usable backend, and the sandbox is optional.
    Direct,      ///< The request has RunMode::Direct.
};

/// All that is known about a command before anyone is asked.
struct RunPlan {
    Placement placement = Placement::Sandbox;
    QStringList roots; ///< The workspace and the added folders.
    FilePolicy files;
    ReviewRequest review; ///< Its `mayWrite` holds a copy of the policy.
    Verdict verdict;
    /// Why the sandbox cannot be used. If the plan is sandboxed, the command cannot run.
    std::optional<Error> obstacle;
    Message whyNotExcluded; ///< Set if an exclusion names a part of the command, and does not count.
    Message effect;         ///< If review asks: what a yes would lead to.

    [[nodiscard]] bool isSandboxed() const;
};

/// Claude Code keeps its worktrees inside its protected folder. The one around a real folder, if there is one, is a
/// root of its own.
[[nodiscard]] QStringList agentWorktreeAround(const QString &folder, const QString &workspace);

/// Places and reviews a command. It starts nothing, except to learn whether an optional sandbox works.
[[nodiscard]] RunPlan planRun(const Context &context, const Backend &backend, const RunRequest &request);

/// The file policy of a run in this context, with the programs that run it kept read-only.
[[nodiscard]] Result<FilePolicy> filePolicyFor(const Context &context, const Backend &backend,
                                               const QStringList &addedFolders = {},
                                               const QStringList &openedFolders = {});

} // namespace cordon
