#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace cordon {

class Backend;
struct Context;

/// The entries of `allowRead` whose own path stays unreadable, because a denial of the same path wins.
[[nodiscard]] Result<QStringList> overruledReadExceptions(const Context &context, const Backend &backend);

} // namespace cordon
