#pragma once

#include "core/base/host.h"

namespace cordon {

/// Sets each package manager's variable to its part of `folder`.
void pointAtPackageCaches(QProcessEnvironment &environment, const QString &folder);

/// Creates a workspace's caches if they are missing. Later they belong to its commands, and Cordon writes there no
/// more: it would follow their links.
Result<> createPackageCaches(const Host &host, const QString &workspace);

} // namespace cordon
