#pragma once

#include "app/cli/command.h"
#include "core/audit/filter.h"

namespace cordon::cli {

[[nodiscard]] QList<Option> filterOptions();
[[nodiscard]] Result<AuditFilter> filterOf(const Invocation &invocation);

/// An age such as 90m, "today", "yesterday", or an ISO 8601 date or time, in milliseconds since 1970. A bare date that
/// ends a range includes that whole day.
[[nodiscard]] Result<qint64> parseMoment(const QString &text, bool endsRange);

} // namespace cordon::cli
