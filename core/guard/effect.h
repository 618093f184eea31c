#pragma once

#include "core/guard/review.h"

namespace cordon {

/// One sentence with which a question about the command starts: the gravest thing that a part in question would do, and
/// whether that can be undone. `canUndo` says whether the run would pass the write gate.
[[nodiscard]] Message effectOf(const ReviewRequest &request, const Verdict &verdict, bool canUndo);

} // namespace cordon
