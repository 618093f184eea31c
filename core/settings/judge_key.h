#pragma once

#include "core/settings/settings.h"

namespace cordon {

/// The variable that holds the judge's key, which must stay out of the command's environment. Empty if no key is sent.
[[nodiscard]] QString judgeKeyVariable(const JudgeSettings &settings);

} // namespace cordon
