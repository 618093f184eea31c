#pragma once

#include <QString>

namespace cordon {

/// How a run ended.
enum class OutcomeKind { Exited, Signalled, TimedOut, Failed, Refused, NotFound };

/// The `outcome` of a report or an audit record.
[[nodiscard]] inline QString nameOf(OutcomeKind kind)
{
    switch (kind) {
    case OutcomeKind::Exited:
        return "exited";
    case OutcomeKind::Signalled:
        return "signalled";
    case OutcomeKind::TimedOut:
        return "timed-out";
    case OutcomeKind::Failed:
        return "failed";
    case OutcomeKind::Refused:
        return "refused";
    case OutcomeKind::NotFound:
        return "not-found";
    }
    return {};
}

} // namespace cordon
