#pragma once

#include "core/approval/request.h"
#include "core/audit/record_names.h"

namespace cordon {

/// How the audit log names the one who settled a question.
[[nodiscard]] constexpr DecidedBy toDecidedBy(Decider decider)
{
    switch (decider) {
    case Decider::Window:
        return DecidedBy::Window;
    case Decider::Terminal:
        return DecidedBy::Terminal;
    case Decider::Grant:
        return DecidedBy::Grant;
    case Decider::Timeout:
        return DecidedBy::Timeout;
    case Decider::Nobody:
        return DecidedBy::Nobody;
    }
    return DecidedBy::Error;
}

} // namespace cordon
