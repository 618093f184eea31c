#pragma once

namespace cordon::center {

/// The agent's name in the questions and records of what a person runs or rehearses from the window.
inline constexpr const char *windowAgentName = "window";

} // namespace cordon::center
