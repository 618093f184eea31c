#pragma once

#include <QString>

namespace cordon {

/// The .gitignore that hides a placeholder folder from git, and tells it from a folder of the user's.
inline constexpr const char *placeholderIgnoreText = "# Cordon reserves this name while a command runs.\n*\n";

/// Whether the path only reserves a protected name for a running sandbox, and so counts as absent.
[[nodiscard]] bool isPlaceholder(const QString &path);

} // namespace cordon
