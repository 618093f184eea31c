#pragma once

#include "core/base/message.h"
#include "core/base/violation_kind.h"

#include <QList>

namespace cordon {

/// A restriction that a run met, or a protected thing that changed during it.
struct Violation {
    ViolationKind kind = ViolationKind::Write;
    QString target;      ///< The path or host.
    Message summary;     ///< What happened.
    Message rule;        ///< Why; may be empty.
    bool likely = false; ///< Inferred from the command's output, not observed.
    /// The smallest setting that would allow it: add `value` to the list `key`, or give `key` that value.
    QString key;
    QString value;
    Message advice; ///< What to do where no setting helps.

    /// The summary, the rule and the remedy, one a line.
    [[nodiscard]] QList<Message> lines() const;
    [[nodiscard]] nlohmann::json toJson() const;
};

} // namespace cordon
