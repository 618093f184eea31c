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
    SandboxOff,
    Excluded,
    Leaving,     ///< It asked to leave the sandbox, which only a person can allow.
    Unavailable, ///< There is no usable backend, and the sandbox is optional.
};

/// All that is known about a command before anyone is asked.
struct RunPlan {
    Placement placement = Placement::Sandbox;
    QStringList roots; ///< The workspace and the added folders.
    FilePolicy files;
    ReviewRequest review; ///< Its `mayWrite` holds a copy of the policy.
    Verdict verdict;
    /// Why the sandbox cannot be used. With Placement::Sandbox, the command cannot run.
    std::optional<Error> obstacle;

    [[nodiscard]] bool isSandboxed() const { return placement == Placement::Sandbox; }
};

/// Places and reviews a command. Only to learn whether an optional sandbox works does it start anything.
[[nodiscard]] RunPlan planRun(const Context &context, const Backend &backend, const RunRequest &request);

/// The file policy of a run in this context, with the programs that run it kept read-only.
[[nodiscard]] Result<FilePolicy> filePolicyFor(const Context &context, const Backend &backend,
                                               const QStringList &addedFolders = {});

} // namespace cordon
