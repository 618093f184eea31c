#pragma once

#include <QStringList>

namespace cordon {

/// The other paths that may name the same file as `real`, for a check that compares paths as text. A disk may ignore
/// case or Unicode's forms, and a folder may show in two places, as HOME does on macOS. `places` are the real paths
/// that the check knows, and the result also spells the path as the nearest of them does.
[[nodiscard]] QStringList otherNamesOf(const QString &real, const QStringList &places);

} // namespace cordon
