#pragma once

#include "core/base/message.h"

namespace cordon {

/// The member in which a record keeps the parts of its `reason` or `summary`, so that a reader can translate it.
inline constexpr char sentenceKey[] = "sentence";

/// Writes the reason in English under `key`, and its parts under sentenceKey.
void putReason(nlohmann::json &record, const Message &reason, const char *key = "reason");
/// Why this happened, or an empty message. A record without a sentence gives its English text.
[[nodiscard]] Message reasonOf(const nlohmann::json &record);

} // namespace cordon
