#pragma once

#include "core/base/result.h"

namespace cordon {

struct Preset;

/// Whether a change from one preset to another needs the user's confirmation: it does if it removes the sandbox, or
/// arrives at a danger preset. Null stands for "custom", and for settings that do not load.
[[nodiscard]] bool isDangerousChange(const Preset *before, const Preset *after);

/// Why a dangerous change to this preset was not saved.
[[nodiscard]] Error unconfirmedDanger(const Preset &preset);

} // namespace cordon
