#pragma once

#include "core/workspace/context.h"

namespace cordon {

class Backend;

/// Switches review on if `guard.off_needs_undo` applies. loadContext() does this, because it knows no backend.
void assumeNoUndo(Context &context);

/// The context with review off again, if it awaited undo and this backend can undo.
[[nodiscard]] Result<Context> withUndoChecked(Result<Context> context, const Backend &backend);

/// Explains a new user's preset and offers the other. Only the first call for a user gives it.
[[nodiscard]] Message takeFirstStartNotice(const Context &context);

} // namespace cordon
