#pragma once

#include "core/base/host.h"
#include "core/settings/settings.h"

namespace cordon {

/// The user's limits for the store of changes. Broken settings must not stand in the way of an undo, so they give the
/// widest limits, under which nothing is removed that the real ones would keep.
[[nodiscard]] UndoSettings undoLimitsOf(const Host &host);

} // namespace cordon
