#pragma once

#include "core/toolchain/toolchains.h"

namespace cordon {

struct Context;

/// All that a view of the toolchains shows.
struct ToolchainSurvey {
    QList<Toolchain> toolchains;
    EffectivePath path;
    QList<ExtraPath> extraPaths;
};

/// Under the file policy of a run in this context.
[[nodiscard]] Result<ToolchainSurvey> surveyToolchains(const Context &context);

} // namespace cordon
