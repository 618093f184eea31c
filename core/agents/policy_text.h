#pragma once

#include "core/base/result.h"

#include <optional>

namespace cordon {

class Backend;
struct Context;

/// The restrictions in force, for a model's prompt.
struct PolicyText {
    QString text;                  ///< In English, and a few thousand characters at most.
    std::optional<Error> obstacle; ///< Why commands will be refused, if the sandbox is needed and does not work.
};

/// `agent` (a profile's name, "mcp" or empty) decides how the text says to ask for leaving the sandbox. Tries the
/// sandbox.
[[nodiscard]] PolicyText describePolicy(const Context &context, const Backend &backend, const QString &agent = {});

} // namespace cordon
