#pragma once

#include <nlohmann/json_fwd.hpp>

namespace cordon {

/// A JSON Schema (draft 7) of a settings file, from settingKeys(). Keys that Cordon would warn about are invalid too.
[[nodiscard]] nlohmann::json settingsSchema();

} // namespace cordon
