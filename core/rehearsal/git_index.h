#pragma once

#include <QByteArray>

namespace cordon {

/// What a git index stages, without the file times that each `git status` refreshes. Anything but an index of version
/// 2 or 3 with SHA-1 names is returned as it is.
[[nodiscard]] QByteArray stagedContent(const QByteArray &index);

} // namespace cordon
