#pragma once

#include "core/toolchain/last_path.h"
#include "core/toolchain/toolchains.h"

namespace cordon {

struct Context;

/// All that a view of the toolchains shows.
struct ToolchainSurvey {
    QList<Toolchain> toolchains;
    EffectivePath path;
    QList<ExtraPath> extraPaths;
    QStringList offered; ///< The PATH that all this was found on.
    std::optional<LastPath> last;
};

/// Under the file policy of a run in this context.
[[nodiscard]] Result<ToolchainSurvey> surveyToolchains(const Context &context);

/// The same with the PATH of the agent that last ran a command in the workspace, if there is one.
[[nodiscard]] Result<ToolchainSurvey> surveyAgentsToolchains(Context context);

} // namespace cordon
