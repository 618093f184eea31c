#pragma once

#include "core/base/result.h"

#include <QString>
#include <nlohmann/json_fwd.hpp>

namespace cordon::agents {

/// The last line of an agent's record of a conversation that is a JSON object with this `type`. Some agents tell a hook
/// their mode in no other way. Null if there is none, and an error if the record cannot be read.
[[nodiscard]] Result<nlohmann::json> lastEntryIn(const QString &transcript, const QByteArray &type);

} // namespace cordon::agents
