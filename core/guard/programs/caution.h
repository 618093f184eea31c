#pragma once

#include "core/shell/arguments.h"

namespace cordon::guard {

/// How much of a call an allow rule must spell out, rather than leave to a prefix or a `*`.
struct Caution {
    qsizetype spelled = 0;      ///< The number of leading arguments.
    qsizetype goalsSpelled = 0; ///< The same, for a rule that names more than the program.
    bool isHopeless = false;    ///< No rule can cover it, because what matters is computed.
    Message reason;

    void require(qsizetype count, const Message &why);
    void giveUp(const Message &why);
};

[[nodiscard]] Caution cautionFor(const shell::Arguments &call, shell::Budget &budget);

struct Suggestion {
    qsizetype words = 0;
    bool isExact = false; ///< No further arguments.
};

/// How much of the call a new allow rule should keep.
[[nodiscard]] Suggestion suggestionFor(const shell::Arguments &call, const Caution &caution);

} // namespace cordon::guard
